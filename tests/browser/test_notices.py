"""What the room is told of the facilitator's doings, which are given over gRPC here."""

import re

from playwright.sync_api import expect

from protos import commands_pb2 as commands
from protos.commands_pb2 import Command
from protos.game_pb2 import Card
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.screens import Phone, Screen, hosted, press, tap
from tests.browser.shared_screens import (
    assert_accessible_by_day_and_night,
    assert_fits,
    facilitator_of,
    seat,
    start_as_listed,
)
from tests.browser.tables import Table, tap_in


def notices(screen):
    return screen.card("Notices")


def test_phones_tables_and_the_projector_are_told_what_the_facilitator_does(devices, tmp_path):
    with hosted(tmp_path, "minutes=30", countries="us,fr") as host:
        facilitator = facilitator_of(host)
        ada = Phone.join(devices, host.join_url, "Ada", "United States")
        remy = Phone.join(devices, host.join_url, "Rémy", "France")
        ids = seat(facilitator, us="Bo", fr="Cléo")
        viewer = facilitator.look().viewer
        france = Table(devices.open(viewer.table_urls["fr"], LAPTOP))
        projector = Screen(devices.open(viewer.projector_url, LAPTOP))
        start_as_listed(facilitator)

        text = "<b>Cake</b> at {country} & 🍰"
        facilitator.give(Command(country="fr", announce=commands.Announce(text="Quieter, please")))
        facilitator.give(Command(announce=commands.Announce(text=text)))
        for screen in (ada, remy, france, projector):
            expect(notices(screen)).to_contain_text(text)
            expect(screen.page.get_by_text("Quieter, please")).to_be_visible(visible=screen in (remy, france))
        for screen in (remy, france):
            press(notices(screen).get_by_role("group", name="To this table"), "Got it")

        facilitator.give(Command(country="fr", revalue=commands.Revalue(percent=-40, seconds=600)))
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

        facilitator.give(Command(country="fr", call_off_revaluation=commands.CallOffRevaluation()))
        facilitator.give(Command(country="fr", revalue=commands.Revalue(percent=-25, seconds=1)))
        expect(projector.page.get_by_role("complementary", name="Breaking news")).to_contain_text("25%")
        expect(notices(ada)).to_contain_text("25%")
        expect(notices(projector).get_by_role("timer")).to_have_count(0)

        # Ada sits elsewhere, and is told only what concerns her. A pause gives both the same time.
        facilitator.give(Command(pause=commands.Pause()))
        cash, stamps = commands.SetCash(amount=700), commands.SetStamps(stamps=1)
        facilitator.give(Command(player=ids["Ada"], country="fr", set_stamps=stamps, reason="Passed GO"))
        facilitator.give(Command(player=ids["Cléo"], country="fr", set_cash=cash, reason="<i>Oops"))
        facilitator.give(Command(player=ids["Rémy"], country="fr", set_cash=cash))
        for screen in (remy, france):
            told = notices(screen).get_by_role("group", name="Correction in France").get_by_role("paragraph")
            expect(told).to_contain_text(["to Rémy.", "from Cléo to the bank. Reason: <i>Oops", "Passed GO"])
            expect(told.first).not_to_contain_text("Reason")
        expect(notices(ada)).to_contain_text("for Ada to 1. Reason: Passed GO")
        expect(notices(ada)).not_to_contain_text("Cléo")
        expect(projector.page.locator("body")).not_to_contain_text("Oops")
        press(notices(ada), "Got it")
        ada.page.reload()
        expect(ada.now).to_be_visible()
        expect(notices(ada).get_by_role("group")).to_have_count(0)
        facilitator.give(Command(resume=commands.Resume()))

        card = Card(deck="chance", effect="collect", amount=33)
        facilitator.give(Command(country="us", add_card=commands.AddCard(card=card, words="Best hat")))
        tap_in(ada.now, 3, 4)
        press(ada.now, "Best hat")
        expect(ada.now).to_contain_text("“Best hat” Ada draws: A windfall of $33.")
        facilitator.give(Command(country="us", undo=commands.Undo(), reason="Wrong card"))
        expect(notices(ada)).to_contain_text("took back the last step in United States. Reason: Wrong card")
        expect(ada.now).not_to_contain_text("Ada draws")
        ada.has("$1,500")

        facilitator.give(Command(add_time=commands.AddTime(minutes=60)))
        expect(notices(ada)).to_contain_text("60 minutes are added.")
        expect(projector.page.get_by_role("banner").get_by_role("timer")).to_have_text(
            re.compile(r"8\d:\d\d left")
        )
        facilitator.give(Command(give_warning=commands.GiveWarning()))
        for screen in (ada, france, projector):
            expect(screen.page.get_by_text("The bell is about to ring.")).to_be_visible()
            expect(screen.page.get_by_role("banner").get_by_role("timer")).to_contain_text("1:")


def test_a_phone_says_what_has_become_of_its_seat(devices, tmp_path):
    with hosted(tmp_path) as host:
        facilitator = facilitator_of(host)
        ada = Phone.join(devices, host.join_url, "Ada", "United States")
        bo = Phone.join(devices, host.join_url, "Bo", "United States")
        ids = seat(facilitator, uk="Cy")
        america = Table(devices.open(facilitator.look().viewer.table_urls["us"], LAPTOP))
        start_as_listed(facilitator)

        facilitator.give(Command(player=ids["Bo"], hand_to_bot=commands.HandToBot()))
        expect(america.now).to_contain_text("A bot is playing for Bo.")
        expect(bo.now).to_contain_text("A bot is playing for you.")
        press(bo.now, "Take the seat back")
        expect(america.now).not_to_contain_text("A bot")

        ada.throw(1, 2)
        expect(ada.now).to_contain_text("is for sale")
        facilitator.give(Command(player=ids["Ada"], country="uk", reseat=commands.Reseat()))
        expect(ada.now).to_contain_text("The facilitator is moving you to United Kingdom")
        america.has("Ada", "Moving to United Kingdom")
        press(ada.now, "Buy for $60")
        expect(ada.now).to_contain_text("Walk to your new table: 🇬🇧 United Kingdom The facilitator moves")
        expect(ada.now).to_contain_text("Sit beside Cy.")
        expect(america.page.get_by_text("Ada, walk to your new table")).to_be_visible()

        facilitator.give(Command(player=ids["Bo"], remove=commands.Remove()))
        expect(bo.page.get_by_role("alert")).to_have_text("The facilitator has taken you out of the game.")
        facilitator.give(Command(lock_room=commands.LockRoom(locked=True)))
        expect(bo.page.get_by_text("The room is locked.")).to_be_visible()
        expect(bo.page.get_by_label("Your name")).to_be_hidden()
        facilitator.give(Command(lock_room=commands.LockRoom(locked=False)))

        facilitator.give(Command(ring_bell=commands.RingBell()))
        expect(ada.page.get_by_text("Your statement")).to_be_visible()
        expect(america.page.get_by_text("Statements")).to_be_visible()
        facilitator.give(Command(reopen_names=commands.ReopenNames()))
        borrowed = Phone(devices.open(host.join_url, PHONE), "Ada")
        expect(borrowed.card("Tap your name")).to_contain_text("get your seat back")
        borrowed.tap_name()
        expect(borrowed.page.get_by_text("Your statement")).to_be_visible()
        expect(ada.page.get_by_role("alert")).to_contain_text("This device no longer plays for Ada.")
