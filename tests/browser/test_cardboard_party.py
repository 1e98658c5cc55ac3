"""A party of twenty at four cardboard boards. Germany's bank is a phone, and France's a tablet."""

import json
import re

import pytest
from playwright.sync_api import expect

from imonopoly.storage.folder import GameFolder
from imonopoly.storage.record import Record
from tests.browser.devices import PHONE, TABLET
from tests.browser.games import Game
from tests.browser.screens import Console, choose, die_face, press, press_and_confirm, tap, tap_in
from tests.browser.setting_up import choose_game, edit_board
from tests.browser.shared_screens import assert_usable
from tests.support.hosts import Host, imonopoly

STREETS = {"Badstraße": "Lindenweg", "Turmstraße": "Am Markt", "Schlossallee": "Königsallee"}
GUESTS = {
    "de": "Anke Bodo Cem Dilek Emil",
    "us": "Gina Hal Ivy Jon",
    "uk": "Kim Lou Max Nia Oli",
    "fr": "Pia Quentin Rose Sam Théo",
}


@pytest.mark.long
def test_the_cardboard_party(devices, tmp_path):
    with Host(tmp_path) as host:
        console = Console.open(devices, host.console_url)
        choose_game(console, "Cardboard", tables=["Germany", "United States", "United Kingdom", "France"])
        edit_board(console, "Germany", names=STREETS, currency="EUR", symbol="€", scale="1")
        game = Game(devices, host)
        germany = game.open_table("de", PHONE)
        france = game.open_table("fr", TABLET)
        television = game.open_projector()
        fay = game.join("Fay", "United States")
        ids = game.seat(**GUESTS)

        def arrange(name, country, **correction):
            """Stands in for the hours of play between the scenes."""
            game.send(player=ids[name], country=country, **correction)
            if "set_deed" in correction:
                game.send(country=country, tick_off_deeds={})
            if country == "de":
                press(germany.card("Notices"), "Got it")

        draw_portraits_and_pick_an_anthem(fay, germany)
        expect(television.card("Players here: 20")).to_be_visible()
        press(console.page, "Start the game")

        press(germany.now.get_by_role("group", name="Who threw highest?"), "Bodo")
        expect(germany.now).to_contain_text("Waiting for Bodo to throw.")
        undo_a_wrong_throw(germany)
        buy_after_a_slip_of_the_finger(germany)
        tap_in(germany.now, 1, 2)  # Cem lands on Bodo's street, and Bodo does not notice.
        expect(germany.now.get_by_role("button", name="Ask for €4 rent")).to_be_visible()
        name_a_card_and_shout_an_auction(germany)

        arrange("Emil", "de", set_deed={"square": 9, "mortgaged": True})
        arrange("Emil", "de", set_cash={"amount": 1})
        go_bankrupt_over_rent_that_is_asked_for(germany)
        expect(germany.now.get_by_role("button", name="Ask for")).to_be_hidden()
        germany.has("Cem", "€1,500")
        give_a_cards_effect(germany)
        trade_a_deed(germany, game, ids)
        read_the_box_in_french(germany)

        arrange("Fay", "de", set_stamps={"stamps": 4})
        travel_and_sing(fay, germany, television)
        arrange("Kim", "de", set_deed={"square": 1, "houses": 2})
        nationalize(fay, germany, television)
        arrange("Pia", "fr", set_deed={"square": 39})
        resign_in_favour_of_germany(france)

        console.ring_bell()
        for screen in (television, germany, fay):
            expect(screen.page.get_by_role("heading", name="win")).to_be_visible()
        for screen in (germany, france, fay):
            expect(screen.page.locator("summary", has_text="statement")).to_be_visible()

    assert json.loads(imonopoly("verify", tmp_path, "--json").stdout)["ok"]
    events = [event for commit in Record.read(GameFolder.open(tmp_path)).merged() for event in commit.events]
    every_throw = [list(event.dice) for event in events if "dice" in event.DESCRIPTOR.fields_by_name]
    assert every_throw == [[1, 3], [1, 2], [1, 2], [3, 4], [1, 2], [6, 1], [2, 3]]
    named, given = (event for event in events if event.DESCRIPTOR.name == "CardDrawn")
    assert (named.card.target, named.own, given.card.amount, given.own) == (39, False, 77, True)


def draw_portraits_and_pick_an_anthem(fay, germany):
    fay.page.get_by_text("Draw a portrait and sign").click()
    fay.sign_passport()
    expect(fay.card("Passport of").get_by_role("img", name="Portrait").locator("polyline")).to_have_count(1)

    press(germany.page.get_by_role("navigation", name="Act for"), "Anke")
    germany.page.get_by_text("Draw a portrait and sign").click()
    germany.sign_passport()
    germany.put_down()
    press(germany.page, "Validate the passport of Anke")
    germany.page.get_by_text("The anthem of Germany").click()
    germany.page.get_by_label("Title").fill("Hoch die Miete")
    press(germany.page, "Make this the anthem")


def undo_a_wrong_throw(germany):
    tap_in(germany.now, 1, 3)
    germany.has("Bodo", "€1,300")
    press(germany.page, "Undo the last entry")
    expect(question := germany.page.get_by_role("alertdialog")).to_contain_text("Bodo throws 1 + 3.")
    press(question, "Yes, do it")
    germany.has("Bodo", "€1,500")
    expect(germany.now).to_contain_text("Waiting for Bodo to throw.")
    expect(germany.page.get_by_role("button", name="Undo the last entry")).to_be_hidden()


def trade_a_deed(germany, game, ids):
    germany.hand_to("Cem", "Trade")
    offer = {"partner": ids["Cem"], "give": {"deeds": [{"country": "de", "square": 3}]}}
    game.send(player=ids["Bodo"], make_offer=offer)
    press(germany.page, "Accept")
    pile = germany.card("Deeds to hand over").get_by_role("listitem")
    expect(pile).to_have_text(["From Bodo to CemAm Markt Handed over"])
    expect(pile).to_be_in_viewport(ratio=1)
    press(pile, "Handed over")
    germany.put_down()


def buy_after_a_slip_of_the_finger(germany):
    tap(die_face(germany.now, 2, 3))
    tap(die_face(germany.now, 2, 2))
    expect(die_face(germany.now, 2, 2)).to_be_in_viewport(ratio=1)
    tap(die_face(germany.now, 1, 1))
    expect(germany.now).to_contain_text("Am Markt is for sale.")
    expect(germany.now).not_to_contain_text("Who threw highest?")
    press(germany.now, "Buy for €60")
    expect(germany.now).to_contain_text("Waiting for Cem to throw.")


def name_a_card_and_shout_an_auction(germany):
    tap_in(germany.now, 3, 4)
    expect(germany.now).to_contain_text("Draw a card: Chance.")
    card = germany.now.get_by_role("group", name="Move").get_by_role("button", name="advance to Königsallee")
    expect(card).to_be_in_viewport(ratio=1)
    assert_usable(germany.page)
    card.click()

    press(germany.now, "Let it go to auction")
    expect(germany.now.get_by_role("button", name="Nobody bought it")).to_be_visible()
    expect(germany.now.get_by_role("timer")).to_have_count(0)
    germany.now.get_by_role("group", name="Who won").get_by_label("Anke").check()
    germany.now.get_by_label("Price in EUR").fill("1501")
    press(germany.now, "Sold to Anke for €1,501")
    expect(germany.page.get_by_role("alert")).to_contain_text("Anke has €1,500")
    press(germany.page.get_by_role("alert"), "Close")
    germany.now.get_by_label("Price in EUR").fill("450")
    assert_usable(germany.page)
    press(germany.now, "Sold to Anke for €450")
    germany.has("Anke", "€1,050")


def go_bankrupt_over_rent_that_is_asked_for(germany):
    tap_in(germany.now, 1, 2)
    expect(germany.now).to_contain_text("Emil has landed on")
    press(germany.now, "Ask for €4 rent")
    press_and_confirm(germany.now, "Settle the debt")
    pile = germany.card("Deeds to hand over").get_by_role("listitem")
    expect(pile).to_have_text(["From Emil to BodoPoststraße MortgagedHanded over"])


def give_a_cards_effect(germany):
    """The list of deeds is still open, and holds nothing up."""
    tap_in(germany.now, 6, 1)
    germany.now.get_by_text("Our card says something else").click()
    choose(germany.now.get_by_label("Effect"), "Collect from the bank")
    germany.now.get_by_label("Amount in EUR").fill("77")
    press(germany.now, "Play this card")
    germany.has("Anke", "€1,127")
    press(germany.card("Deeds to hand over"), "Handed over")
    expect(germany.card("Deeds to hand over")).to_be_hidden()


def read_the_box_in_french(germany):
    press(germany.page, "Rules")
    rules = germany.page.get_by_role("dialog")
    rules.get_by_label("Language").select_option("fr")
    expect(germany.page.get_by_role("main")).to_contain_text(re.compile(r"Am Markt.*1\s127\s€"))
    rules.get_by_label("Langue").select_option("en")
    press(rules, "Close")


def travel_and_sing(fay, germany, television):
    fay.throw(2, 3)
    press(fay.now, "Buy for $200")
    fay.now.get_by_text("Germany").click()
    press(fay.now, "Hauptbahnhof")
    expect(
        television.page.get_by_role("img", name="A journey from United States to Germany")
    ).to_be_attached()
    expect(germany.page.get_by_text("Fay arrives from United States!")).to_be_visible()
    press(fay.now, "Let it go to auction")
    press(fay.now, "Bid €50")
    press(germany.now, "Sold to Fay for €50")

    press(fay.now, "You have the stamps")
    press(fay.card("Germany"), "Sing the anthem")
    song = germany.card("The anthem of Germany")
    expect(song.get_by_role("heading", name="Hoch die Miete")).to_be_in_viewport()
    press(song, "Fay has sung")
    expect(television.card("World news")).to_contain_text("Germany gains a new citizen.")


def nationalize(fay, germany, television):
    press_and_confirm(fay.card("Germany"), "Propose to nationalize")
    for citizen in ("Anke", "Bodo", "Cem", "Dilek"):
        press(germany.now.get_by_role("group", name=citizen), "Yes")
    expect(television.card("World news")).to_contain_text("Germany nationalizes")
    expect(television.card("The world")).to_contain_text("Nationalized")
    expect(television.card("Exchange rates")).to_contain_text("What €1 buys")

    deeds = germany.card("Deeds to hand over")
    foreigners = deeds.get_by_role("listitem").filter(has_text="From Kim to")
    expect(foreigners).to_contain_text("Kim sits at another table: United Kingdom.")
    expect(foreigners).to_contain_text("Lindenweg 2 houses")
    assert_usable(germany.page)
    while deeds.is_visible():
        piles = deeds.get_by_role("listitem").count()
        press(deeds.get_by_role("listitem").first, "Handed over")
        expect(deeds.get_by_role("listitem")).to_have_count(piles - 1)


def resign_in_favour_of_germany(france):
    france.hand_to("Pia", "Passport")
    france.page.get_by_text("Leave the game").click()
    choose(france.page.get_by_label("My deeds and cards go to"), "Germany")
    press_and_confirm(france.page, "Resign")
    pile = france.card("Deeds to hand over").get_by_role("listitem")
    expect(pile).to_contain_text("From Pia to")
    expect(pile).to_contain_text("sits at another table: Germany.")
    expect(pile).to_contain_text("Rue de la Paix")
