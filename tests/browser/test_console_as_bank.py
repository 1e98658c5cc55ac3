"""A host runs a cardboard table from the console alone, and erases what guests should not have written."""

import re

from playwright.sync_api import expect

from protos.game_pb2 import Drawing
from tests.browser.screens import fill_in, press, press_and_confirm, tap, tap_in

SETTINGS = ("deal_home=1", "approval=yes")


def test_the_console_answers_for_a_cardboard_table_and_erases(hosted):
    game = hosted(*SETTINGS)
    ids = game.seat(us="Ada Bo", uk="Rudeword")
    scrawl = Drawing(strokes=[bytes([10, 10, 90, 90])])
    game.send(player=ids["Bo"], sign_passport={"signature": scrawl, "portrait": scrawl})
    game.send(country="us", choose_anthem={"title": "Rude song"})
    game.send(start={})
    console = game.open_console()
    table, steps = console.card("Answer for a player"), console.card("Last steps")

    def land(name, square):
        game.send(player=ids[name], country="us", place_token={"square": square - 3})
        expect(table).to_contain_text(f"Waiting for {name} to throw.")
        tap_in(table, 1, 2)

    expect(console.card("United States")).to_be_visible()
    expect(console.page.get_by_role("main")).not_to_be_focused()
    console.find("United States")
    expect(console.card("Deeds to hand over").get_by_role("listitem")).to_have_count(2)
    expect(table.get_by_role("button", name="Throw for them")).to_have_count(0)
    press(console.card("Deeds to hand over"), "All are handed over")
    expect(console.card("Deeds to hand over")).to_be_hidden()
    press(console.page.get_by_role("group", name="Who threw highest?"), "Ada")

    dealt = {deed.square for deed in game.look().boards[0].deeds}
    street = min({11, 13, 14} - dealt)
    land("Ada", street)
    press(table, "Decline for them")
    expect(table.get_by_role("button", name="Nobody bought it")).to_be_visible()
    press(table, "Nobody bought it")
    land("Bo", street)
    press(table, "Let it go to auction")
    press(table, "End the auction")
    land("Ada", street)
    press(table, "Let it go to auction")
    table.get_by_role("group", name="Who won").get_by_label("Bo").check()
    fill_in(table, Price="70")
    press(table, "Sold to Bo for $70")
    expect(steps.get_by_role("listitem").first).to_contain_text("$70")

    console.correct("Add a card", says="Best hat", Deck="Chance", Effect="Collect from the bank", Amount="33")
    land("Bo", 7)
    expect(table.get_by_role("button", name="Best hat")).to_be_visible()
    press(table, "Best hat")
    expect(steps).to_contain_text("“Best hat” Bo draws: A windfall of $33.")
    console.correct("Choose the next card", Card="Chance: collect $50")
    land("Ada", 7)
    press(table, "Let the bank draw")
    expect(steps).to_contain_text("Ada draws: A windfall of $50.")

    game.send(player=ids["Bo"], country="us", set_cash={"amount": 199})
    land("Bo", 4)
    tap(table.locator("header").get_by_role("button", name="Settle the debt"))
    expect(table).to_contain_text("Waiting for Ada to throw.")

    press(console.unfold("Offices, rate and anthem"), "Erase the anthem")
    press(console.page, "Yes, do it")
    expect(console.page.get_by_role("button", name="Erase the anthem")).to_be_hidden()
    assert game.look().world.nations[0].anthem_title == ""

    console.find("Bo")
    press(console.unfold("Reopen, erase or remove"), "Erase the drawings")
    press(console.page, "Yes, do it")
    press(console.concern("A new name for the shared screens: Ada"), "Look")
    personal_data = console.card("Waiting for your approval").get_by_role("listitem")
    expect(personal_data).to_have_text([re.compile("A new player.s name")] * len(ids))
    rude = personal_data.filter(has_text="Rudeword")
    press_and_confirm(rude, "Erase the name")
    expect(console.page.get_by_text("Rudeword")).to_have_count(0)
