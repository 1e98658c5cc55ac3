"""Tables that play by rules of their own, on every kind of screen."""

import re

from playwright.sync_api import Locator, Page, expect

from imonopoly.catalogue import catalogue
from imonopoly.reports.page import page as one_file
from imonopoly.storage.reading import read_game
from tests.browser.devices import LAPTOP, PHONE, PROJECTOR
from tests.browser.screens import Phone, choose, press, throw
from tests.browser.shared_screens import assert_fits, assert_usable
from tests.support.games import stored

USUAL_RULES = catalogue()["ui.rules.imoc"]


def differences(page: Page) -> Locator:
    return page.get_by_role("region", name="What is different here")


def read_differences(phone: Phone, rules: str, line: str) -> None:
    told = differences(phone.page)
    expect(told.get_by_role("heading")).to_have_text(f"Played here: {rules}")
    expect(told.get_by_role("listitem")).to_have_count(3)
    expect(told).to_contain_text(line)
    press(told, "Got it")
    expect(told).to_be_hidden()


def fetched(page: Page, pattern: str) -> set[str]:
    addresses = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {found[0] for address in addresses if (found := re.search(pattern, address))}


def test_a_traveller_plays_bertonopoly_then_newopoly_then_at_an_american_table(hosted, devices):
    game = hosted("carry_cash=yes", countries="uk:bertonopoly,de:newopoly,us")
    ada = game.join("Ada", "United Kingdom")
    ids = game.seat(de="Cem", us="Di")
    germany = game.open_table("de")
    expect(differences(ada.page)).to_contain_text("£75 for each whole colour")
    game.start_as_listed()
    read_differences(ada, "Bertonopoly", "half of it")
    assert fetched(ada.page, r"\w+-rules-.*") == {
        "en-rules-bertonopoly.ftl",
        "en-rules-newopoly.ftl",
    }

    # Half a throw or all of it. The card is kept, and spent before the next throw.
    game.send(player=ids["Ada"], country="uk", place_token={"square": 20})
    expect(ada.square("Free Parking")).to_have_accessible_name(re.compile("Here: you"))
    ada.throw(1, 1)
    expect(ada.square("Can be chosen")).to_have_count(2)
    expect(ada.square("Strand, Can be chosen")).to_be_visible()
    expect(ada.square("GO, Hotels beside GO: 0")).to_be_visible()
    assert_usable(ada.page)
    press(ada.now, "2: to Chance")
    press(ada.now.get_by_role("group", name="may also do"), "on the half after GO")
    expect(ada.now).to_contain_text("Throw for your Chance card.")
    ada.throw(3, 4)
    expect(ada.now).to_contain_text("Electric Company is for sale.")
    press(ada.now, "Leave it to the bank")

    # A marked square answers too.
    ada.throw(1, 2)
    ada.square("Fenchurch").click()
    press(ada.page.get_by_role("dialog", name="Fenchurch"), "3: to Fenchurch")
    press(ada.now, "Leave it to the bank")
    departures = ada.now.get_by_role("group", name="Departures")
    expect(departures.get_by_role("button", name="United States")).to_contain_text(USUAL_RULES)
    press(departures, "Germany Newopoly")
    press(departures, "Westbahnhof")
    read_differences(ada, "Newopoly", "Each turn begins with a card.")
    welcome = germany.page.get_by_role("list", name="What is different here")
    expect(welcome.get_by_role("listitem")).to_have_count(3)
    press(ada.now, "Buy for")

    # 35 squares and a line, a card before the throw, and a third die.
    expect(germany.card("The board of").get_by_role("button")).to_have_count(36)
    expect(germany.square("Internet")).to_be_visible()
    on_top = {"deck": "chance", "card": "collect-150"}
    game.send(country="de", put_card_on_top=on_top)
    germany.now.get_by_label("We draw the cards from the box").uncheck()
    press(germany.now, "Draw a card")
    third = germany.now.get_by_role("group", name="Die 3").get_by_role("button")
    expect(third).to_have_count(5)
    assert [face.get_attribute("aria-label") for face in third.all()] == ["1", "2", "3", "OR", "tycoon"]
    assert_fits(germany.page)
    throw(germany.now, 1, 6, "OR")
    expect(germany.card("The board of").get_by_role("img", name="Cem threw 1 + 6 + OR")).to_be_visible()
    press(germany.now, "6: to Gas Company")
    press(germany.now, "Buy for")

    # The help page is that of the reader's table.
    press(ada.page, "Rules and language")
    rules = ada.page.get_by_role("article", name="The rules of this game")
    expect(rules).to_contain_text("GO is a line that no throw counts.")
    expect(rules).to_contain_text("A Community Chest card is kept.")
    expect(rules).not_to_contain_text("You still collect rent in jail.")
    ada.turn_to("Board")

    # She draws from the box, and says what she drew.
    press(ada.now, "Draw a card")
    expect(ada.now).to_contain_text("Draw a card. What does it say?")
    press(ada.now, "Advance to Südbahnhof")
    press(ada.now, "Buy for")
    press(departures, "United States")
    press(departures, "Short Line")
    read_differences(ada, USUAL_RULES, "Free Parking wins it")
    ada.page.reload()
    expect(ada.now).to_contain_text("Short Line is for sale.")
    expect(differences(ada.page)).to_have_count(0)

    projector = devices.open(game.look().viewer.projector_url, PROJECTOR)
    countries = projector.get_by_role("listitem").filter(has=projector.get_by_role("heading"))
    expect(countries).to_contain_text(["Bertonopoly", "Newopoly", USUAL_RULES])


def test_a_triple_is_answered_from_a_list_of_every_square(hosted, devices):
    game = hosted(countries="us:speed-die")
    ids = game.seat(us="Ada Bo")
    game.start_as_listed()
    page = devices.open(game.seat_url(ids["Ada"]), PHONE)
    ada = Phone(page, "Ada")
    read_differences(ada, "Speed die", "third die")

    game.send(player=ids["Ada"], country="us", place_token={"square": 38})
    expect(ada.square("Luxury Tax")).to_have_accessible_name(re.compile("Here: you"))
    ada.throw(1, 1)
    ada.throw(2, 2, 2)
    expect(ada.square("Can be chosen")).to_have_count(40)
    choose(ada.now.get_by_label("Tap a marked square"), "Boardwalk")
    assert_usable(page)
    press(ada.now, "to Boardwalk")
    expect(ada.now).to_contain_text("Boardwalk is for sale.")


def test_each_rule_set_s_slide_fits_the_projector_and_rates_are_for_a_dollar_s_worth(hosted, devices):
    game = hosted(countries="ru:bertonopoly,us:newopoly,de:speed-die,uk:sore-losers")
    projector = devices.open(game.look().viewer.projector_url, PROJECTOR, locale="de")
    press(projector, "Folie anhalten")
    for rules in ("Bertonopoly", "Newopoly", "Tempowürfel", "Schlechte Verlierer"):
        press(projector, rules)
        expect(projector.locator(".slide").get_by_role("heading")).to_have_text(rules)
        expect(projector.locator(".slide").get_by_role("listitem")).to_have_count(3)
        words = projector.locator(".slide-words")
        assert words.evaluate("words => words.scrollHeight <= words.clientHeight"), rules

    game.seat(ru="Ada", us="Bo")
    game.start_as_listed()
    expect(projector.locator(".rates .amount")).to_have_text(["1 $", "20 DM", "1 £"])
    expect(projector.get_by_role("heading", name="Das gibt es für 1.000 ₽")).to_be_visible()


def test_an_exported_page_brings_the_sentences_of_its_own_rule_sets_and_no_others(devices, tmp_path):
    script = "game plain us:newopoly de\nplayer Ada us\nplayer Cem de\nstart"
    html = one_file(read_game(stored(tmp_path / "game", script)))
    assert "Bertonopoly" not in html
    (file := tmp_path / "replay.html").write_text(html, encoding="utf-8")
    page = devices.open(file.as_uri(), LAPTOP, locale="de")
    page.get_by_role("slider").press("End")
    press(page, "USA")
    expect(page.get_by_role("region", name="Was hier anders ist")).to_contain_text("Hier gilt: Newopoly")


def test_the_console_gives_each_table_its_edition_and_rules_and_takes_a_board_of_one_s_own(hosted, tmp_path):
    game = hosted()
    console = game.open_console()
    form = console.card("The game")
    choose(form.get_by_label("Table 2"), "Lithuania")
    expect(form.locator(".caveat").first).to_contain_text("source")
    choose(form.get_by_label("Rules in Lithuania"), "Bertonopoly")
    expect(differences(console.page)).to_contain_text("half of it")
    assert_fits(console.page)
    press(form, "Save the game")
    expect(form.get_by_role("button", name="Save the game")).to_be_hidden()

    own = console.unfold("A board of your own")
    with console.page.expect_download() as download:
        press(own, "Download a starter board")
    starter = download.value.path().read_text(encoding="utf-8")
    board = tmp_path / "campus.toml"
    board.write_text(re.sub(r'(?m)^name = ".*?"', 'name = "Campus <b>"', starter, count=1), encoding="utf-8")
    own.locator("input[type=file]").set_input_files(board)
    expect(form.get_by_label("Rules in Campus <b>")).to_be_visible()
    tables = game.look().countries
    assert [(table.name, table.rules) for table in tables] == [
        ("United States", "imoc"),
        ("Lithuania", "bertonopoly"),
        ("Campus <b>", "imoc"),
    ]
