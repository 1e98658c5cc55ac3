"""The class list, the seating and what is printed, on the console before the start."""

from playwright.sync_api import expect

from imonopoly.catalogue import catalogue, languages
from imonopoly.setup.settings import PRESETS
from protos.gateway_pb2 import DrawCodeRequest, SetUpRequest
from tests.browser import rosters
from tests.browser.axe import assert_accessible
from tests.browser.devices import LAPTOP
from tests.browser.printing import page_count, printed, put_on_paper
from tests.browser.screens import choose, press, press_and_confirm
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, Host

CLASS = "Klasse 9b\nName;Vorname;Land\nMüller;Zoë;Deutschland\nLi;Bo;Spanien\nMüller;Zoë;USA\n"
# Every paragraph that a setting can add to the rules.
WORDIEST = {"rounds": "9", "passports": "required", "extra_cards": "full", "nationalizations": "2"}


def names_at(page, country):
    return expect(rosters.table(page, country).locator("bdi"))


def test_a_class_list_is_previewed_enrolled_and_seated(tmp_path, devices):
    (old := tmp_path / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    (saved := tmp_path / "class.csv").write_bytes(CLASS.encode("cp1252"))
    with Host(tmp_path / "game", "--preset", "plain", "--countries", "us,de") as host, api_of(host) as api:
        page = devices.open(host.console_url, LAPTOP)
        preview, seating = rosters.class_list(page), rosters.seating(page)
        rosters.preview_file(page, old)
        expect(preview.get_by_role("alert")).to_contain_text("save the list as CSV or .xlsx")
        press(preview, "Cancel")
        preview.locator("input[type=file]").set_input_files(saved)
        expect(preview.locator("bdi")).to_have_text(["Zoë Müller", "Bo Li", "Zoë Müller (2)"])
        preview.get_by_text("What was left out or assumed").click()
        expect(preview).to_contain_text('Row 1: "Klasse 9b" is not taken for a name')
        expect(preview.get_by_role("button", name="Put them")).to_be_disabled()
        expect(seating.locator("bdi")).to_have_count(0)
        assert_accessible(page)
        choose(preview.get_by_label("no country “Spanien” (row 4)"), "Germany")
        rosters.enrol(page)
        names_at(page, "Germany").to_contain_text(["Bo Li", "Zoë Müller"])  # which is the second goes by lot

        rosters.seat(seating, "Bo Li").drag_to(rosters.table(page, "United States"))
        names_at(page, "United States").to_contain_text(["Bo Li", "Zoë Müller"])

        # By keyboard: open the name, choose the next table, type another name.
        rosters.seat(seating, "Bo Li").press("Enter")
        for key in ("Tab", "ArrowDown", "Tab", "End", "n", "Enter"):
            page.keyboard.press(key)
        expect(rosters.seat(rosters.table(page, "Germany"), "Bo Lin")).to_be_focused()

        rosters.table(page, "United States").get_by_role("button", name="Zoë Müller").click()
        assert_accessible(page)
        press_and_confirm(seating, "Remove")
        names_at(page, "United States").to_have_count(0)
        press(seating, "Seat evenly")
        names_at(page, "United States").to_have_count(1)

        rosters.preview_text(page, "Okoro\tTunde\nSato\tHaru")
        choose(preview.get_by_label("Column 1"), "Last name")
        expect(preview.locator("bdi")).to_have_text(["Tunde Okoro", "Haru Sato"])
        rosters.enrol(page)
        expect(seating.locator("bdi")).to_have_count(4)

        # A corrected list takes the place of the first, and whoever has joined stays as they are.
        api.join("Haru Sato")
        expect(rosters.seat(seating, "Haru Sato")).to_contain_text("Joined")
        rosters.paste_roster(page, "Haru Sato\nTunde Okoro\nAda")
        expect(rosters.seat(seating, "Ada")).to_be_visible()
        assert sorted(seating.locator("bdi").all_text_contents()) == ["Ada", "Haru Sato", "Tunde Okoro"]
        rosters.reseat(page, "Haru Sato", "United States")
        rosters.fill_with_bots(page, 3)
        names_at(page, "Germany").to_have_count(3)


def test_each_handout_takes_its_pages_and_a_sign_gives_no_key_away(tmp_path, devices):
    (roster := tmp_path / "class.txt").write_text("Ada\nBo\n" + "W" * 60, encoding="utf-8")
    with Host(tmp_path / "game", "--countries", "5", "--roster", roster) as host, api_of(host) as api:
        page = devices.open(host.console_url, LAPTOP)

        def code(text):
            return api.stub.DrawCode(DrawCodeRequest(key=api.facilitator, text=text), timeout=TIMEOUT).image

        def codes_on(label):
            put_on_paper(page, page.get_by_role("button", name=label))
            return set(
                page.locator(".printout img:not(.flag)").evaluate_all(
                    "images => images.map(({ src }) => src)"
                )
            )

        viewer = api.picture(api.facilitator).viewer
        assert codes_on("Codes for table screens") == set(map(code, viewer.table_urls.values()))
        assert codes_on("Table signs") == {code(viewer.join_url)}
        assert "#" not in page.locator(".printout").text_content()

        pages = {
            "Table signs": 5,
            "Codes for table": 2,
            "Passports with names": 2,
            "Blank pass": 1,
            "Rates card": 1,
        }
        for label, count in pages.items():
            assert page_count(printed(page, page.get_by_role("button", name=label), "Letter")) == count, label


def test_the_rules_fit_one_page_in_every_language_and_preset(tmp_path, devices):
    games = [SetUpRequest(preset=preset) for preset in PRESETS]
    games.append(SetUpRequest(preset="party", countries=["us", "de:official"], settings=WORDIEST))
    with Host(tmp_path, "--countries", "1") as host, api_of(host) as api:
        pages = {
            language: devices.open(host.console_url, LAPTOP, locale=language) for language in languages()
        }
        for bots, game in enumerate(games, 1):
            game.key, game.bots = api.facilitator, bots
            assert not api.stub.SetUp(game, timeout=TIMEOUT).HasField("refusal")
            for language, page in pages.items():
                expect(page.locator(".seating bdi")).to_have_count(bots)  # so it has this game
                put_on_paper(page, page.get_by_role("button", name=catalogue(language)["print.rules"]))
                fit = "s => [s.scrollHeight <= s.clientHeight, parseFloat(s.style.fontSize) >= 7]"
                assert page.locator(".sheet").evaluate(fit) == [True, True], (language, game.preset)
        # A sheet is of one height whatever is on it, so the fullest stands for all.
        for language, page in pages.items():
            button = page.get_by_role("button", name=catalogue(language)["print.rules"])
            assert [page_count(printed(page, button, paper)) for paper in ("A4", "Letter")] == [1, 1], (
                language
            )
