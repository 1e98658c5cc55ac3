"""What the console and a phone show while a part of the game is down, or nothing can be saved."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.games import Game
from tests.browser.screens import Console, Phone, press
from tests.server.test_full_disk import let_files_grow
from tests.support.parts import parts


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file size")
def test_screens_say_which_part_is_missing_and_come_back(devices, tmp_path):
    with parts(tmp_path, ["us", "uk"], "--preset", "plain", "--set", "dice=real") as every:
        gateway, coordinator = every["gateway"], every["coordinator"]
        console = Console.open(devices, gateway.console_url)
        ada = Phone.join(devices, gateway.join_url, "Ada", "United States")
        game = Game(devices, gateway)
        game.seat(us="Bo", uk="Cy")
        expect(console.page.get_by_role("button", name="Start the game")).to_be_visible()
        game.start_as_listed()
        ada.throw(2, 3)
        press(ada.now, "Buy for $200")

        coordinator.kill()
        press(ada.now, "Marylebone")
        expect(ada.now).to_contain_text("You are in transit.")
        expect(console.concern("The coordinator does not answer.")).to_be_visible()
        expect(console.page.get_by_role("button", name="Ada In transit")).to_be_visible()
        console.turn_to("People")
        press(console.page, "In transit: 1")
        traveller = console.page.get_by_role("main").get_by_role("button", name="Ada")
        expect(traveller).to_contain_text("In transit")
        expect(traveller).not_to_contain_text("United States")
        coordinator.launch()
        expect(ada.now).to_contain_text("Walk to your new table: United Kingdom")
        expect(console.page.get_by_role("button", name="In transit: 0")).to_be_visible()
        expect(console.concern("coordinator")).to_have_count(0)

        let_files_grow(every["uk"], may=False)
        press(ada.now, "Buy for")
        expect(ada.page.get_by_role("status").get_by_text("The game cannot be saved")).to_be_visible()
        expect(console.concern("The game cannot be saved")).to_be_visible()
        console.turn_to("Tables")
        let_files_grow(every["uk"], may=True)
        expect(console.page.get_by_text("The game cannot be saved")).to_have_count(0)
        press(console.page, "Resume")
        expect(ada.page.get_by_text("The game is paused.")).to_have_count(0)

        every["us"].kill()
        expect(console.concern("United States does not answer.")).to_be_visible()
        expect(console.card("United States")).to_contain_text("No answer")
        expect(console.concern("United States has waited")).to_have_count(0)
        press(ada.now, "Buy for")
        expect(ada.now).not_to_contain_text("is for sale")
        expect(console.find("United States")).to_contain_text("United States does not answer.")
        # The answer about another table's steps comes after any about this one's.
        expect(console.find("United Kingdom").get_by_role("region", name="Last steps")).to_contain_text(
            "Ada buys"
        )
        assert console.page.get_by_role("alert").count() == 0
        console.correct("Correct cash", Player="Bo", Cash="1")
        expect(console.page.get_by_role("alert")).to_contain_text(
            "The ledger of United States does not answer"
        )
