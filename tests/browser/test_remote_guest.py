"""A guest who is not in the room plays at a cardboard table."""

from playwright.sync_api import expect

from tests.browser.screens import press, tap_in
from tests.browser.shared_screens import assert_accessible_by_day_and_night, assert_fits

ON_SCREEN = "Not in the room: throw on screen"


def test_a_remote_guest_throws_on_screen_and_bids_by_phone_and_the_table_moves_their_token(hosted):
    game = hosted()
    ids = game.seat(us="Ada Bo")
    guest = game.join("Gus", "United States")
    press(guest.page, ON_SCREEN)
    expect(guest.page.get_by_text("the table moves your token")).to_be_visible()
    game.start_as_listed()
    table = game.open_table("us")
    tokens = table.card("Tokens to move")
    expect(tokens).to_contain_text("Put the token of Gus on GO.")
    expect(table.now).to_contain_text("Throw for Gus too.")
    press(tokens, "Moved")
    expect(tokens).to_be_hidden()

    tap_in(table.now, 1, 2)
    press(table.now, "Let it go to auction")
    expect(guest.now).to_contain_text("Tap your bid, and the table sees it.")
    table.now.get_by_role("radio", name="Bo").check()
    table.now.get_by_label("Price in").fill("40")
    press(table.now, "Sold to Bo for $40")
    expect(table.now).to_contain_text("Last call for Gus, by phone.")
    expect(guest.now).to_contain_text("Last call: the table has finished bidding.")
    press(guest.now, "Bid $50")
    press(table.now, "Sold to Gus for $50")
    guest.has("$1,450")
    expect(table.card("Deeds to hand over")).to_contain_text("Gus plays from elsewhere")

    game.throw("us", 4, 6)
    expect(guest.now.get_by_role("button", name="Throw the dice")).to_be_visible()
    expect(table.now.get_by_role("button")).to_have_count(0)
    press(guest.now, "Throw the dice")
    game.look(lambda seen: any(board.last_thrower == "p3" for board in seen.boards))
    game.send(player="p3", country="us", place_token={"square": 39})
    expect(tokens).to_contain_text("Put the token of Gus on Boardwalk.")
    assert_fits(table.page)
    assert_accessible_by_day_and_night(table.page)

    table.hand_to("Ada", "Passport")
    press(table.page, ON_SCREEN)
    console = game.open_console()
    press(console.find("Gus"), "In the room: throw real dice")
    expect(tokens).to_be_hidden()
    game.look(lambda seen: [player.id for player in seen.world.players if player.remote] == [ids["Ada"]])
