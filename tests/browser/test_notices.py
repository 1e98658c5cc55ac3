"""What the room is told of the facilitator's doings, which are given over gRPC here."""

import re

from playwright.sync_api import expect

from protos.game_pb2 import Card
from tests.browser.devices import PHONE
from tests.browser.screens import Phone, press, tap, tap_in
from tests.browser.shared_screens import assert_accessible_by_day_and_night, assert_fits


def notices(screen):
    return screen.card("Notices")


def test_phones_tables_and_the_projector_are_told_what_the_facilitator_does(hosted):
    game = hosted("minutes=30", countries="us,fr")
    ada = game.join("Ada", "United States")
    remy = game.join("Rémy", "France")
    ids = game.seat(us="Bo", fr="Cléo")
    france = game.open_table("fr")
    projector = game.open_projector()
    game.start_as_listed()

    text = "<b>Cake</b> at {country} & 🍰"
    game.send(country="fr", announce={"text": "Quieter, please"})
    game.send(announce={"text": text})
    for screen in (ada, remy, france, projector):
        expect(notices(screen)).to_contain_text(text)
        expect(screen.page.get_by_text("Quieter, please")).to_be_visible(visible=screen in (remy, france))
    for screen in (remy, france):
        press(notices(screen).get_by_role("group", name="To this table"), "Got it")

    game.send(country="fr", revalue={"percent": -40, "seconds": 600})
    for screen in (ada, remy, france, projector):
        expect(notices(screen)).to_contain_text("France will devalue: FRF loses 40% of its worth.")
        expect(notices(screen).get_by_role("timer")).to_contain_text("9:")
    assert_fits(projector.page, whole="section, .map-country, [role=timer]")
    for screen in (remy, france, projector):
        assert_accessible_by_day_and_night(screen.page)
    for screen in (ada, remy, france):
        press(notices(screen).get_by_role("group", name="To everyone"), "Got it")
    expect(notices(ada).get_by_role("button", name="Exchange")).to_have_count(0)
    expect(notices(france).get_by_role("button", name="Cléo: exchange")).to_be_visible()
    press(notices(remy), "Exchange F")
    assert_fits(remy.page, sizes=[PHONE])
    tap(notices(remy).get_by_role("button", name="Exchange", exact=True))
    remy.has("F 0")

    game.send(country="fr", call_off_revaluation={})
    game.send(country="fr", revalue={"percent": -25, "seconds": 1})
    expect(projector.page.get_by_role("complementary", name="Breaking news")).to_contain_text("25%")
    expect(notices(ada)).to_contain_text("25%")
    expect(notices(projector).get_by_role("timer")).to_have_count(0)

    # Ada sits elsewhere, and is told only what concerns her. A pause gives both the same time.
    game.send(pause={})
    cash, stamps = {"amount": 700}, {"stamps": 1}
    game.send(player=ids["Ada"], country="fr", set_stamps=stamps, reason="Passed GO")
    game.send(player=ids["Cléo"], country="fr", set_cash=cash, reason="<i>Oops")
    game.send(player=ids["Rémy"], country="fr", set_cash=cash)
    for screen, payee in ((remy, "you"), (france, "Rémy")):
        told = notices(screen).get_by_role("group", name="Correction in France").get_by_role("paragraph")
        expect(told).to_contain_text([f"to {payee}.", "from Cléo to the bank. Reason: <i>Oops", "Passed GO"])
        expect(told.first).not_to_contain_text("Reason")
    expect(notices(ada)).to_contain_text("your stamps of France to 1. Reason: Passed GO")
    expect(notices(ada)).not_to_contain_text("Cléo")
    expect(projector.page.locator("body")).not_to_contain_text("Oops")
    press(notices(ada), "Got it")
    ada.page.reload()
    expect(ada.now).to_be_visible()
    expect(notices(ada).get_by_role("group")).to_have_count(0)
    game.send(resume={})

    card = Card(deck="chance", effect="collect", amount=33)
    game.send(country="us", add_card={"card": card, "words": "Best hat"})
    tap_in(ada.now, 3, 4)
    press(ada.now, "Best hat")
    expect(ada.now).to_contain_text("“Best hat” You draw: A windfall of $33.")
    game.send(country="us", undo={}, reason="Wrong card")
    expect(notices(ada)).to_contain_text("took back the last step in United States. Reason: Wrong card")
    expect(ada.now).not_to_contain_text("You draw")
    ada.has("$1,500")

    game.send(add_time={"minutes": 60})
    expect(notices(ada)).to_contain_text("60 minutes are added.")
    expect(projector.page.get_by_role("banner").get_by_role("timer")).to_have_text(
        re.compile(r"8\d:\d\d left")
    )
    game.send(give_warning={})
    for screen in (ada, france, projector):
        expect(screen.page.get_by_text("The bell is about to ring.")).to_be_visible()
        expect(screen.page.get_by_role("banner").get_by_role("timer")).to_contain_text("1:")


def test_a_phone_says_what_has_become_of_its_seat(hosted, devices):
    game = hosted()
    ada = game.join("Ada", "United States")
    bo = game.join("Bo", "United States")
    ids = game.seat(uk="Cy")
    america = game.open_table("us")
    game.start_as_listed()

    game.send(player=ids["Bo"], hand_to_bot={})
    expect(america.now).to_contain_text("A bot is playing for Bo.")
    expect(bo.now).to_contain_text("A bot is playing for you.")
    press(bo.now, "Take the seat back")
    expect(america.now).not_to_contain_text("A bot")

    ada.throw(1, 2)
    expect(ada.now).to_contain_text("is for sale")
    game.send(player=ids["Ada"], country="uk", reseat={})
    expect(ada.now).to_contain_text("The facilitator is moving you to United Kingdom")
    america.has("Ada", "Moving to United Kingdom")
    press(ada.now, "Buy for $60")
    expect(ada.now).to_contain_text("Walk to your new table: United Kingdom The facilitator moves")
    expect(ada.now).to_contain_text("Sit beside Cy.")
    expect(america.page.get_by_text("Ada, walk to your new table")).to_be_visible()

    game.send(player=ids["Bo"], remove={})
    expect(bo.page.get_by_role("alert")).to_have_text("The facilitator has taken you out of the game.")
    game.send(lock_room={"locked": True})
    expect(bo.page.get_by_text("The room is locked.")).to_be_visible()
    expect(bo.page.get_by_label("Your name")).to_be_hidden()
    game.send(lock_room={"locked": False})

    game.send(ring_bell={})
    expect(ada.page.get_by_text("Your statement")).to_be_visible()
    expect(america.page.get_by_text("Statements")).to_be_visible()
    game.send(reopen_names={})
    borrowed = Phone(devices.open(game.host.join_url, PHONE), "Ada")
    expect(borrowed.card("Tap your name")).to_contain_text("get your seat back")
    borrowed.tap_name()
    expect(borrowed.page.get_by_text("Your statement")).to_be_visible()
    expect(ada.page.get_by_role("alert")).to_contain_text("This device no longer plays for Ada.")
