from playwright.sync_api import Page, expect

from imonopoly.catalogue import catalogue
from tests.browser.devices import PHONE
from tests.browser.screens import press
from tests.browser.setting_up import choose_game
from tests.browser.test_coming_back import NO_STORAGE

GERMAN, FRENCH, SPANISH = (catalogue(language) for language in ("de", "fr", "es"))


def pick(page: Page, language: str) -> None:
    page.locator(".language-picker select").select_option(label=language)


def speaks(page: Page, language: str) -> None:
    expect(page.locator("html")).to_have_attribute("lang", language)


def catalogues_fetched(page: Page) -> list[str]:
    addresses = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return [address.rpartition("/")[2] for address in addresses if address.endswith(".ftl")]


def test_two_phones_play_one_game_in_two_languages(hosted, devices):
    game = hosted("dice=screen", countries="us")
    ada = devices.open(game.host.join_url, PHONE, locale="de-CH")
    ada.get_by_role("textbox", name="Dein Name").fill("Ada")
    assert sorted(catalogues_fetched(ada)) == ["de-game.ftl", "de-play.ftl", "de-you.ftl"]
    with ada.expect_request_finished(lambda request: request.url.endswith("/de-tokens.ftl")):
        press(ada, "Mitspielen")
    expect(ada.get_by_role("heading", name="Dein Tisch: USA")).to_be_visible()
    speaks(ada, "de")
    assert {*catalogues_fetched(ada)} - {"de-tokens.ftl"} == {"de-game.ftl", "de-play.ftl", "de-you.ftl"}

    bo = devices.open(game.host.join_url, PHONE, locale="ja-JP")
    bo.get_by_role("textbox", name="Your name").fill("Bo")
    speaks(bo, "en")
    assert sorted(catalogues_fetched(bo)) == ["en-game.ftl", "en-play.ftl", "en-you.ftl"]
    pick(bo, "Français")
    expect(bo.get_by_role("textbox", name="Ton nom")).to_have_value("Bo")
    press(bo, "Rejoindre")
    expect(bo.get_by_role("heading", name="États-Unis").first).to_be_visible()

    press(game.open_console().page, "Start the game")
    expect(ada.get_by_role("banner")).to_contain_text("1.500 $")
    bo.reload()
    expect(bo.get_by_role("banner")).to_contain_text("1 500 $")
    speaks(bo, "fr")

    # A choice outweighs the browser's own language, also after a reload.
    press(ada, GERMAN["ui.helpPage"])
    pick(ada, "Español")
    expect(ada.get_by_role("article", name=SPANISH["rules.title"])).to_be_visible()
    ada.reload()
    press(ada, SPANISH["ui.tab.news"])
    press(bo, FRENCH["ui.tab.news"])
    expect(ada.get_by_text("Empiezas con la ciudadanía de Estados Unidos.")).to_be_visible()
    expect(bo.get_by_text("Ton passeport est valide.")).to_be_visible()


def test_a_language_is_chosen_outside_a_room_without_storage_and_after_a_failure(hosted, devices):
    game = hosted()
    page = devices.open(game.host.url, PHONE, locale="es-MX", script=NO_STORAGE)
    expect(page.get_by_label(SPANISH["ui.roomCode"])).to_be_visible()

    page.route("**/de-game.ftl", lambda route: route.fulfill(body="<p>Sign in to this Wi-Fi"), times=1)
    pick(page, "Deutsch")
    expect(page.get_by_role("alert")).to_have_text(SPANISH["ui.language.failed"])
    expect(page.get_by_label("Idioma")).to_have_value("es")

    pick(page, "Deutsch")
    expect(page.get_by_label(GERMAN["ui.roomCode"])).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_page_whose_sentences_do_not_come_at_first_asks_for_them_again(hosted, devices):
    game = hosted()
    page = devices.open(game.host.url, PHONE)
    expect(page.get_by_label("Room code")).to_be_visible()
    page.route("**/en-play.ftl", lambda route: route.fulfill(body="<p>Sign in to this Wi-Fi"), times=1)
    page.reload()
    expect(page.get_by_label("Room code")).to_be_visible()
    assert catalogues_fetched(page).count("en-play.ftl") == 2


def test_the_rules_page_follows_the_settings(hosted):
    game = hosted("rent=silent", "pace=baton", countries="us,de:official")
    page = game.join("Ada", "Germany").page
    page.get_by_text("How to play").click()
    rules = page.get_by_role("article", name="The rules of this game")
    for said in ("DM 4,000", "real dice", "nobody tells you", "tables take turns", "no time limit"):
        expect(rules).to_contain_text(said)
    expect(rules.locator("section", has_text="32 houses")).to_contain_text("Germany")

    # What was set by hand outlasts a change of preset, so it is set back by hand.
    console = game.open_console()
    choose_game(console, "Classic", Dice="On the screen", Rent="Automatic")
    for said in ("Everyone starts with $1,500.", "dice on the screen", "pay its rent at once"):
        expect(rules).to_contain_text(said)
    for unsaid in ("Travel", "stamp", "tables take turns", "Free Parking"):
        expect(rules).not_to_contain_text(unsaid)
