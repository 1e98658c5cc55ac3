"""A phone is sent only its own table, and must still show every other that its player turns to."""

import re

from playwright.sync_api import expect

from tests.browser.screens import choose, press


def test_a_phone_catches_up_with_another_table_when_it_looks(hosted):
    game = hosted()
    console = game.open_console()
    ada = game.join("Ada", "United States")
    bo = game.join("Bo", "United Kingdom")
    console.start(ada)

    ada.throw(1, 2)
    press(ada.now, "Buy for $60")
    ada.has("$1,440")
    press(bo.page.get_by_role("navigation", name="Look at"), "United States")
    expect(bo.square("Baltic")).to_have_accessible_name(re.compile("Owned by Ada"))

    # It keeps up for as long as it looks.
    ada.throw(1, 2)
    press(ada.now, "Buy for $100")
    expect(bo.square("Oriental")).to_have_accessible_name(re.compile("Owned by Ada"))

    bo.turn_to("Wallet")
    ada.throw(1, 2)
    press(ada.now, "Buy for $120")
    ada.has("$1,220")
    bo.turn_to("News")
    press(bo.card("News"), "Everything")
    expect(bo.card("News")).to_contain_text("Connecticut")

    bo.turn_to("Wallet")
    ada.throw(2, 3)
    press(ada.now, "Buy for $160")
    ada.has("$1,060")
    bo.turn_to("Trade")
    choose(bo.page.get_by_label("Trade with"), "Ada")
    expect(bo.page.get_by_role("group", name="You get").get_by_label("Virginia")).to_be_visible()
