"""The console before the start, and between games."""

import re
import tomllib

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.chromium import ROOM_HOST
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.printing import page_count, printed
from tests.browser.rosters import class_list, fill_with_bots, paste_roster
from tests.browser.screens import Console, Phone, choose, press
from tests.browser.setting_up import choose_game, edit_board, end_rehearsal, rehearse, resume, stored_game
from tests.server.test_network import laptop_with
from tests.support.lobbies import ask, host_in
from tests.support.ports import free_ports


def upload(page, label, name, text):
    with page.expect_file_chooser() as chooser:
        press(page, label)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def test_a_game_is_prepared_on_another_machine_from_a_browser_alone(devices, tmp_path):
    [port] = free_ports(1)
    with host_in(tmp_path, "games/first", "--public-url", f"http://{ROOM_HOST}:{port}", port=port) as host:
        console = Console.open(devices, host.console_url)
        page, form = console.page, console.card("The game")
        edit_board(
            console, "Germany", names={"Turmstraße": "Am <b>Markt"}, currency="EUR", symbol="€", scale="1"
        )
        choose_game(console, "Classroom", head_count=20, Minutes="30")
        expect(form.get_by_label(re.compile(r"^Table \d"))).to_have_count(4)
        with page.expect_download() as download:
            press(form, "Download this set-up")
        saved = download.value.path().read_text(encoding="utf-8")
        assert tomllib.loads(saved) == {
            "preset": "classroom",
            "countries": ["us", "uk", "de", "fr"],
            "settings": {"minutes": 30, "head_count": 20},
            "boxes": {"de": {"currency": "EUR", "symbol": "€", "scale": 1, "names": {"3": "Am <b>Markt"}}},
        }

        Phone.join(devices, host.join_url, "Ada")
        press(page, "New game")
        expect(stored_game(console, "first")).to_contain_text("Players: 1 · Not started")
        page.reload()
        upload(page, "Load a set-up", "mine.toml", saved.replace("minutes", "minuts"))
        expect(form.get_by_role("alert")).to_contain_text('unknown setting "minuts"; did you mean "minutes"')
        upload(page, "Load a set-up", "mine.toml", saved)
        expect(form.get_by_label("Kind of game")).to_have_value("classroom")

        page.get_by_text("A starting position").click()
        page.get_by_label("Game script").fill("player Bo de\nplayer Cy de\ndeed Bo de 4")
        press(page, "Check and use it")
        expect(page.get_by_role("alert")).to_contain_text("position.game:3: deed Bo de 4: refused")
        upload(
            page, "Load a script", "rich.game", "player Bo de\nplayer Cy de\ndeed Bo de 3\ncash Bo de 9000"
        )
        expect(page.get_by_text("Every line can be played.")).to_be_visible()

        wifi = console.card("Wi-Fi check")
        expect(wifi).to_contain_text("No phone has got through yet")
        join_url = console.card("Scan to join").get_by_role("link").inner_text()
        phone = Phone(devices.open("about:blank", PHONE), "Bo")
        phone.page.set_extra_http_headers({"User-Agent": "a phone"})
        phone.page.goto(join_url)
        phone.tap_name()
        expect(wifi).to_contain_text("Devices that have got through: 1")
        wifi.get_by_text("If no phone gets through").click()
        form.get_by_text("Match a cardboard box").click()
        assert_accessible(page)
        assert page_count(printed(page, wifi.get_by_role("button", name="Print a note"))) == 1

        projector = devices.open(
            page.get_by_role("link", name="Open the projector").get_attribute("href"), LAPTOP
        )
        rehearse(console)
        expect(projector.get_by_text("Rehearsal")).to_be_visible()
        end_rehearsal(console)
        expect(projector.get_by_text("Rehearsal")).to_be_hidden()

        press(page, "Start the game")
        press(page, "Keep every seat and start")
        expect(page.get_by_role("button", name="Resume")).to_be_visible()
        phone.has("€9,000")
        phone.turn_to("Wallet")
        expect(phone.card("Deeds and cards")).to_contain_text("Am <b>Markt")
        devices.switch_off()  # before the host stops: the phone is still fetching its other pages


def test_nothing_that_was_typed_is_lost_to_a_preset_a_reload_a_rehearsal_or_another_game(devices, tmp_path):
    options = ("--countries", "fr,it,nl", "--set", "minutes=33", "--set", "rate.nl=7")
    with host_in(tmp_path, "games/first", *options) as host:
        console = Console.open(devices, host.console_url)
        page, form = console.page, console.card("The game")
        form.get_by_label("Head count").press_sequentially("18")
        choose(form.get_by_label("Kind of game"), "Classroom")
        paste_roster(page, "Ada\nBo")
        fill_with_bots(page, 2)
        form.get_by_text("Match a cardboard box").click()
        form.get_by_label("Name of the square").fill("Rue du Lycée")
        page.keyboard.press("Enter")
        expect(form.get_by_label("Name of the square")).to_have_value("Rue Lecourbe")
        choose(form.get_by_label("Whose box"), "Italy")
        class_list(page).get_by_label("Names, one to a line").fill("Cy")

        page.reload()
        press(form, "Save the game")
        rehearse(console)
        end_rehearsal(console)
        press(page, "New game")
        expect(form.get_by_label("Head count")).to_have_value("")
        press(stored_game(console, "first"), "Open")

        expect(form.get_by_label("Head count")).to_have_value("18")
        expect(
            page.get_by_text("not yet part of the game: Match a cardboard box, Class list")
        ).to_be_visible()
        form.get_by_text("Match a cardboard box").click()
        press(form, "Save this box")
        expect(form.get_by_text("Saved.")).to_be_visible()
        assert tomllib.loads(ask(host, "SaveSetUp").toml) == {
            "preset": "classroom",
            "countries": ["fr", "it", "nl"],
            "bots": 4,
            "settings": {"minutes": 33, "head_count": 18, "rate": {"nl": 7}},
            "boxes": {"fr": {"names": {"1": "Rue du Lycée"}}},
        }
        press(form, "Remove the last table")
        expect(form.get_by_text("Saving takes away")).to_contain_text("Netherlands")
        devices.switch_off()


def test_after_a_crash_phones_come_back_by_themselves_and_at_a_new_address_by_name(devices, tmp_path):
    with host_in(tmp_path, "games/monday", "--preset", "plain", "--countries", "us") as host:
        ada, bo = (Phone.join(devices, host.join_url, name) for name in ("Ada", "Bo"))
        Console.open(devices, host.console_url).start(ada, bo)
        host.kill()

    moved = laptop_with(wlan0="192.0.2.7")
    with host_in(tmp_path, "--bot-delay=1", before=moved, port=host.port) as again:  # with no folder
        expect(ada.page.get_by_role("alert")).to_contain_text("Your game is not open just now.")
        console = Console.open(devices, again.console_url)
        expect(stored_game(console, "monday").get_by_role("link", name="Replay")).to_be_visible()
        resume(console, "monday")
        ada.has("$1,500")

        notice = console.card("A new address")
        expect(notice).to_contain_text(f"from {host.url} to http://192.0.2.7:{host.port}")
        press(notice, "Reopen the names")
        expect(notice).to_be_hidden()
        anew = Phone(devices.open(host.join_url, PHONE), "Bo")
        anew.tap_name()
        anew.has("$1,500")
