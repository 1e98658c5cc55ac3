"""A lecturer takes one Canvas export to three games, one debrief of them all, and one file of grades."""

import csv

from playwright.sync_api import expect

from tests.browser.devices import TIMEOUT_MS
from tests.browser.games import Game
from tests.browser.screens import choose, press
from tests.browser.setting_up import stored_game
from tests.gallery.layout import layout_faults
from tests.support.gateway_api import offered
from tests.support.lobbies import host_in

SECTIONS = {"A": ("Ada", "Ben", "Cleo"), "B": ("Dan", "Eve", "Finn"), "C": ("Gus", "Hana", "Ivo")}
ABSENT, LATE = "Cleo", "Finn"
MOVES = ("throw_dice", "buy", "claim_rent")


def canvas_export():
    people = [(name, section) for section, names in SECTIONS.items() for name in names]
    rows = [
        f'"Okoro, {name}",{100 + n},S{n},{name.lower()},ECON 101-{section},8'
        for n, (name, section) in enumerate(people)
    ]
    return "\n".join(
        ["Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (901)", "    Points Possible,,,,,10", *rows]
    )


def play(game, names):
    """Everybody who is there makes their own moves, and the latecomer types their name after the start."""
    game.api.code = game.look().viewer.room_code
    keys = dict(game.api.join(f"{name} Okoro") for name in names if name not in (ABSENT, LATE))
    game.send(start={"absentees": "drop"})
    if LATE in names:
        player, key = game.api.join(f"{LATE} Okoro")
        game.send(player=player, admit={})
        keys[player] = key
    for _ in range(6):
        command = game.offered("us", *MOVES)
        assert not game.api.submit(keys[command.player], command).answer.HasField("refusal")
    game.send(ring_bell={})
    while (picture := game.look()).world.phase != "ended":
        # Hurrying would cost somebody credit if the board had yet to hear of the bell.
        for command in (one for kind in MOVES for one in offered(picture, kind)):
            game.api.submit(keys[command.player], command)
    return picture


def test_three_sections_are_played_compared_and_graded(devices, tmp_path):
    options = (
        "--preset",
        "plain",
        "--countries",
        "us",
        "--seed",
        3,
        "--set=minutes=20",
        "--set=latecomers=wait",
    )
    with host_in(tmp_path, "lesson", *options) as host:
        game = Game(devices, host)
        console = game.open_console()
        page = console.page
        file = {"name": "grades.csv", "mimeType": "text/csv", "buffer": canvas_export().encode()}
        console.card("Class list").locator("input[type=file]").set_input_files(file)
        expect(console.card("Class list").get_by_label("Course")).to_have_value("ECON 101")
        assert layout_faults(page) == []
        press(page, "Make a game for each (3)")
        expect(page.get_by_label("Title of this game")).to_have_value("ECON 101-A")

        for section, names in SECTIONS.items():
            if section != "A":
                press(stored_game(console, f"ECON 101-{section}"), "Open")
            expect(console.card("The game").get_by_label("Title of this game")).to_have_value(
                f"ECON 101-{section}"
            )
            assert play(game, names).world.settings.minutes == 20
            expect(page.get_by_role("button", name="Open the debrief")).to_be_visible()

        with page.context.expect_page() as opened:
            press(page, "Open the debrief")
        debrief = opened.value
        choose(debrief.get_by_label("More charts"), "Other games")
        chart = debrief.get_by_role("region", name="Was our class unusual?")
        expect(chart).to_contain_text("of 2.")
        assert sorted(chart.locator("text.name").all_text_contents()) == [
            f"ECON 101-{one}" for one in SECTIONS
        ]
        choose(chart.get_by_label("Compare with"), "100 bot games, as a band")
        # They are played at a low priority, behind whatever else the machine is doing.
        expect(chart).to_contain_text("of 100.", timeout=6 * TIMEOUT_MS)
        expect(chart.locator("path.band")).to_have_count(1)
        debrief.close()

        console.turn_to("Credit")
        page.get_by_label("Late after minute").fill("0")
        expect(page.get_by_role("row", name=f"{LATE} Okoro")).to_contain_text("Late")
        expect(page.get_by_role("row", name=f"{ABSENT} Okoro")).to_contain_text("Did not come")
        with page.expect_download() as download:
            press(page, "Download for Canvas")
        with download.value.path().open(encoding="utf-8", newline="") as grades:
            possible, *rows = csv.DictReader(grades)
        assert possible["International Monopoly"] == "10"
        everybody = {name.lower(): "10" for names in SECTIONS.values() for name in names}
        expected = everybody | {ABSENT.lower(): "0", LATE.lower(): "8"}
        assert {row["SIS Login ID"]: row["International Monopoly"] for row in rows} == expected

        console.turn_to("Standings")
        press(console.card("Games on this computer").locator("> .controls").first, "Play this again")
        expect(console.card("The game").get_by_label("Course")).to_have_value("ECON 101")
        again = game.look().world
        assert (again.phase, again.settings.minutes, list(again.players)) == ("lobby", 20, [])
