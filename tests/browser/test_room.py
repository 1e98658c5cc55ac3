import re

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE
from tests.browser.screens import Phone, Screen, choose, press, tap, throw


def test_passports_a_table_screen_and_a_latecomer(hosted, devices):
    game = hosted("passports=required")
    console = game.open_console()
    roster = console.unfold("Add a name")
    for name in ("Ada", "Bo"):
        roster.get_by_label("Name").fill(name)
        choose(roster.get_by_label("Table"), "United States")
        press(roster, "Add")
        expect(roster.get_by_label("Name")).to_be_empty()

    ada = Phone(devices.open(game.host.join_url, PHONE), "Ada").tap_name()
    ada.sign_passport()
    press(console.page, "Validate the passport of Ada")
    expect(ada.card("Passport of Ada")).to_contain_text("Valid for all journeys.")
    expect(ada.page.get_by_role("img", name="Portrait").locator("polyline")).to_have_count(1)

    # Bo has no phone.
    link = console.card("United States").get_by_role("link", name="Table screen")
    table = Screen(devices.open(link.get_attribute("href"), LAPTOP))
    expect(console.page.get_by_role("button", name="Start without waiting")).to_be_visible()
    press(table.page.get_by_role("navigation", name="Act for"), "Bo")
    table.sign_passport()
    tap(table.page.get_by_role("button", name="Validate the passport of Bo").first)
    press(console.page, "Start the game")
    press(console.page, "Keep every seat and start")

    throw(table.now, 1, 2)
    press(table.now, "Buy for $60")
    throw(table.now, 2, 4)
    press(table.now, "Buy for $100")
    expect(table.square("Oriental")).to_have_accessible_name(re.compile("Owned by"))
    press(table.card("Deeds and cards"), "Mortgage for")
    expect(table.card("Deeds and cards")).to_contain_text("Mortgaged")

    latecomer = game.join("Cy")
    expect(latecomer.page.get_by_text("ask the facilitator to let you in")).to_be_visible()
    press(console.concern("Cy has come late"), "Admit")
    latecomer.has("£1,500")


def test_the_facilitator_governs_corrects_and_answers_for_a_player(hosted):
    game = hosted("anthem=heard")
    console, first, second = game.start_two_americans()

    console.find("United States")
    throw(console.card("Answer for a player"), 1, 3)
    first.has("$1,300")
    console.undo("United States", f"{first.name} throws")
    first.has("$1,500")

    console.correct("Add a card to a deck", Amount="75")
    console.correct("Choose the next card", Card="Chance: get out of jail")
    first.throw(3, 4)
    console.correct("Move a token", Player=first.name, Square="30")
    expect(first.square("Go To Jail")).to_have_accessible_name(re.compile("Here: you"))
    console.correct("Move a token", Player=second.name, Square="27")
    second.throw(1, 2)
    console.correct("Choose the next card", Card="Community Chest: go to jail")
    first.throw(1, 2)
    press(second.now, "Pay the fine of $50")
    second.throw(4, 6)
    press(first.now, "Use the jail card")
    expect(first.now).to_contain_text("Throw, then enter your dice.")

    console.correct("Correct stamps", table="United Kingdom", Player=first.name, Stamps="1")
    britain = console.unfold("Offices, rate and anthem")
    britain.get_by_text("The anthem of").click()
    britain.get_by_label("Title").fill("<b>Rule</b> the rails")
    press(britain, "Make this the anthem")
    first.turn_to("Passport")
    expect(first.card("United Kingdom")).to_contain_text("<b>Rule</b> the rails")
    press(first.card("United Kingdom"), "Sing the anthem")
    press(console.concern(f"{first.name} sings"), "I heard it")
    expect(britain).to_contain_text(f"Citizens: {first.name}.")

    britain.get_by_label("1 USD = 1 GBP").fill("cheap")
    expect(britain).to_contain_text("That is no number.")
    britain.get_by_label("1 USD = 1 GBP").fill("0")
    press(britain, "Change the rate")
    expect(console.page.get_by_role("alert")).to_contain_text("A rate is a positive number")
    britain.get_by_label("1 USD = 1 GBP").fill("1.5")
    press(britain, "Change the rate")
    expect(britain).to_contain_text("1 USD = 3/2 GBP")

    america = console.find("United States")
    console.unfold("Offices, rate and anthem")
    offices = america.get_by_role("form", name="Appoint").first
    choose(offices.get_by_label("Banker"), second.name)
    press(offices, "Appoint")
    seats = second.page.get_by_role("list", name="Seats in").get_by_role("listitem")
    expect(seats.filter(has_text=second.name)).to_contain_text("Banker")

    press(america, "Call a ballot")
    tap(second.now.get_by_role("button", name="No", exact=True))
    console.turn_to("News")
    expect(console.card("News")).to_contain_text("United States does not nationalize.")
