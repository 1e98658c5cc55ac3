"""A table where everybody moves at once, on a phone, the table's screen and the console."""

from playwright.sync_api import expect

from protos.commands_pb2 import Command
from tests.browser.screens import press, throw
from tests.browser.shared_screens import assert_accessible_by_day_and_night


def test_moves_and_sealed_bids_run_side_by_side(hosted):
    game = hosted("pace=together", "move_gap_seconds=300", "decision_seconds=300", countries="us,uk:quick")
    ada, table = game.join("Ada", "United States"), game.open_table("us")
    table.sit_down("Bo")
    cy = game.seat(us="Cy", uk="Di")["Cy"]
    game.start_as_listed()
    bo = table.card("Now").get_by_role("region", name="Bo")
    expect(table.card("What is different here")).to_contain_text("everybody moves at once")
    press(ada.page, "Got it")

    def for_cy(kind, **fields):
        def offers(picture):
            return [a.command for a in picture.actions if a.command.player == cy and a.command.HasField(kind)]

        command = offers(game.look(offers))[0]
        command.MergeFrom(Command(**{kind: fields}))
        game.give(command)

    throw(bo, 2, 4)
    ada.throw(1, 5)
    expect(ada.now).to_contain_text("Waiting for Bo to decide on Oriental Avenue.")
    for_cy("throw_dice", dice=[1, 2])
    expect(table.now).to_contain_text("Still to move: Ada, Bo, and Cy.")
    expect(ada.page.get_by_role("img", name="You threw 1 + 5")).to_have_count(2)

    press(bo, "Let it go to auction")
    expect(ada.now).to_contain_text("Next round")
    oriental = ada.page.get_by_role("group", name="Your bid for Oriental Avenue")
    places = ada.now.bounding_box(), oriental.bounding_box()
    for_cy("decline")
    baltic = ada.page.get_by_role("group", name="Your bid for Baltic Avenue")
    expect(baltic).to_be_visible()
    assert (ada.now.bounding_box(), oriental.bounding_box()) == places
    assert_accessible_by_day_and_night(ada.page)

    press(oriental, "Another amount")
    oriental.get_by_label("Another amount").fill("77")
    press(oriental, "Bid")
    expect(oriental).to_contain_text("Your bid of $77 is sealed.")
    press(bo, "Bid $75")
    expect(bo).to_contain_text("Baltic Avenue")
    expect(table.now).not_to_contain_text("$75")
    expect(table.page.locator("body")).not_to_contain_text("$77")
    place = baltic.bounding_box()
    for_cy("pass_bid")
    expect(ada.card("Notices")).to_contain_text("You win the auction at Oriental Avenue, with $77.")
    assert baltic.bounding_box() == place
    press(baltic, "Bid $45")

    console = game.open_console()
    press(console.find("United States"), "End the auction")
    ada.has("$1,378")


def test_any_tap_brings_back_a_player_who_is_played_for(hosted):
    game = hosted("pace=together", "decision_seconds=1")
    ada = game.join("Ada", "United States")
    game.seat(us="Bo", uk="Cy")
    game.start_as_listed()
    ada.throw(2, 3)  # she answers neither whether to buy the railroad nor whether to travel
    expect(back := ada.page.get_by_role("button", name="I am back")).to_be_visible()
    expect(game.open_table("us").page.get_by_role("listitem").filter(has_text="Away")).to_contain_text("Ada")
    ada.page.mouse.click(5, 5)
    expect(back).to_be_hidden()
