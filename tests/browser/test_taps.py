"""A tap does what its button said, a sum is read as it was meant, and money is exchanged on the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.screens import choose, press

pytestmark = pytest.mark.moving

# It taps whatever lies at a place as soon as the page has changed there, which no finger could do sooner.
TAP_AT_THE_CHANGE = """({ x, y }) => {
    const at = () => document.elementFromPoint(x, y)?.closest("button");
    const before = at().textContent;
    window.tapped = undefined;
    const watcher = new MutationObserver(() => {
        const button = at();
        if (!button || button.textContent === before) return;
        watcher.disconnect();
        window.tapped = button.textContent;
        button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, clientX: x, clientY: y }));
        button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def middle(button, across=0.5):
    expect(button).to_be_enabled()
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}


def test_nothing_changes_under_a_finger(hosted):
    game = hosted("dice=screen", "vote_seconds=600")
    ada = game.join("Ada", "United States")
    ids, page = game.seat(us="Bo", uk="Cy"), ada.page
    game.start_as_listed()

    page.evaluate(TAP_AT_THE_CHANGE, middle(ada.now.get_by_role("button", name="Throw the dice"), 0.2))
    game.send(country="us", call_ballot={})
    assert page.wait_for_function("() => window.tapped").json_value() == "Yes, nationalize"
    expect(ada.now.get_by_role("button", name="Yes, nationalize")).to_be_enabled()
    assert not game.look().world.nations[0].ballot.yes
    game.send(country="us", close_ballot={"cancel": True})

    for square in (1, 3):
        game.send(player=ids["Ada"], country="us", set_deed={"square": square})
    ada.square("Baltic").click()
    build = page.get_by_role("article").get_by_role("button", name="Build for $50")
    page.evaluate(TAP_AT_THE_CHANGE, middle(build, 0.2))
    build.click()
    assert page.wait_for_function("() => window.tapped").json_value().startswith("Sell a building")
    expect(page.get_by_role("article")).to_contain_text("No building yet.")
    expect(page.get_by_role("article").get_by_role("button", name="Sell a building")).to_be_enabled()
    ada.has("$1,450")

    # A touch that is held clicks what lies there when it lifts.
    throw, yes = (ada.now.get_by_role("button", name=name) for name in ("Throw the dice", "Yes, nationalize"))
    throw.dispatch_event("pointerdown")
    game.send(country="us", call_ballot={})
    expect(yes).to_be_enabled()
    yes.dispatch_event("click")
    press(ada.now, "No")  # she still has her vote
    expect(ada.card("Notices").get_by_text("United States does not nationalize.")).to_have_count(2)


def test_a_bid_is_for_the_sum_that_was_pressed_and_is_paid_from_abroad(hosted):
    game = hosted("carry_cash=no", countries="us,de")
    bo = game.seat(us="Bo", de="Cy")["Bo"]
    ada = game.join("Ada", "United States")
    me, page = game.seat()["Ada"], ada.page
    game.start_as_listed()
    game.throw("us", 1, 2)
    game.give(game.offered("us", "decline"))

    def bo_bids(amount):
        auction = game.look().boards[0].auction
        game.send(player=bo, country="us", question=auction.id, bid={"amount": amount})
        expect(ada.now).to_contain_text(f"Bo leads with ${amount}")

    bo_bids(50)
    page.mouse.move(**middle(ada.now.get_by_role("button", name="Bid $60")))
    page.mouse.down()
    bo_bids(150)
    page.mouse.up()
    expect(page.get_by_role("alert")).to_contain_text("$151")
    assert game.look().boards[0].auction.bid == 150

    for country, amount in (("us", 0), ("de", 10_000)):
        game.send(player=me, country=country, set_cash={"amount": amount})
    ada.has("$0and DM 10,000")
    press(ada.now, "Bid $160 Changes DM 3,200")
    expect(ada.now).to_contain_text("You lead with $160")
    game.give(game.offered("us", "pass_bid"))

    game.send(player=me, country="us", set_deed={"square": 1})
    ada.turn_to("Wallet")
    press(ada.card("Deeds and cards").get_by_role("listitem").first, "Build for $50 Changes DM 1,000")
    ada.has("$0and DM 5,800")
    game.send(player=me, country="de", set_cash={"amount": 20})
    expect(ada.card("Deeds and cards")).to_contain_text("No building yet. That takes $50, and you have $0")

    game.send(player=bo, make_offer={"partner": me, "get": {"cash": [{"country": "de", "amount": 20}]}})
    for country, amount in (("us", 5), ("de", 0)):
        game.send(player=me, country=country, set_cash={"amount": amount})
    ada.turn_to("Trade")
    press(ada.card("An offer from Bo"), "Accept Changes $1")
    ada.has("$4")


def test_a_german_types_three_thousand_and_the_offer_outlasts_a_look_at_the_board(hosted, devices):
    game = hosted(countries="de,us")
    ids = game.seat(de="Ada Bo", us="Cy")
    game.start_as_listed()
    page = devices.open(game.seat_url(ids["Ada"]), PHONE, locale="de")
    board, _, trade = (page.locator(".tabs").last.get_by_role("button").nth(place) for place in range(3))
    trade.click()
    choose(page.get_by_role("combobox"), "Bo")
    form = page.get_by_role("form", name="Angebot senden")
    cash = form.get_by_role("textbox").first
    cash.fill("3,000")
    expect(form).to_contain_text("auf zwei Arten lesen")
    form.get_by_role("button").click()
    cash.fill("3.000")
    expect(form).to_contain_text("= 3.000 DM")
    board.click()
    trade.click()
    expect(form).to_contain_text("= 3.000 DM")
    form.get_by_role("button").click()
    expect(page.get_by_role("combobox")).to_have_value("")
    assert [offer.give.cash[0].amount for offer in game.look().world.offers] == [3000]

    game.send(player=ids["Ada"], country="us", set_cash={"amount": 1})
    choose(page.get_by_role("combobox"), "Bo")
    form.get_by_role("group").first.get_by_role("textbox").nth(1).fill("11")  # once she has dollars to give
    press(form, "Angebot senden Wechselt 200")
    expect(page.get_by_role("combobox")).to_have_value("")
