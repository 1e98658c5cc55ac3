import re
import struct
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Locator, Page, expect

from imonopoly.catalogue import languages
from tests.browser.devices import PHONE
from tests.browser.relay import Relay
from tests.browser.screens import Phone, choose, die_face, press
from tests.browser.shared_screens import SIZES, assert_fits, assert_usable

TABS = ["Wallet", "Trade", "Passport", "News"]

COUNT_SIGNALS = """
window.signals = { buzzes: 0, notes: 0 };
navigator.vibrate = () => ++signals.buzzes;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { signals.notes++; start.call(this, when); };
"""

# Notes the squares after GO on which a token is put down.
FOLLOW_TOKENS = """board => {
    window.walked = [];
    new MutationObserver(changes => walked.push(...changes.map(({ target }) => +target.dataset.square)))
        .observe(board, { attributeFilter: ["data-square"], subtree: true });
}"""

# Counts the pixels of one ink in a part of the saved picture: left, top, width and height.
INK = """async (image, [channel, part]) => {
    await image.decode();
    const paper = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
    paper.drawImage(image, 0, 0);
    const { data } = paper.getImageData(...part);
    return data.filter((red, at) => at % 4 === 0 && data[at + channel] > red + 50).length;
}"""
GREEN, BLUE = 1, 2
PORTRAIT, STAMPS = [90, 200, 340, 340], [40, 770, 1000, 540]


def tab_to(page: Page, target: Locator) -> None:
    expect(target).to_be_visible()
    element = target.element_handle()
    for _ in range(40):
        if element.evaluate("target => target === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {target}")


def press_by_keyboard(page: Page, label: str) -> None:
    tab_to(page, button := page.get_by_role("button", name=label))
    expect(button).to_be_enabled()
    page.keyboard.press("Enter")


def throw_by_keyboard(page: Page, *dice: int) -> None:
    for number, face in enumerate(dice, start=1):
        tab_to(page, button := die_face(page, number, face))
        expect(button).to_be_enabled()
        page.keyboard.press("Space")


def test_every_page_fits_every_screen_and_is_accessible_by_day_and_night(hosted, devices):
    game = hosted("deal_home=2", "deal_abroad=2", "minutes=30", countries="us,it")
    console = game.open_console()
    guest = devices.open(game.host.join_url, PHONE)
    expect(guest.get_by_label("Your name")).to_be_visible()
    assert_usable(guest)
    guest.close()
    names = ("Maximiliane Wolkenstein", "Bo")
    phones = [game.join(name, "United States") for name in names]
    assert_usable(phones[0].page)
    console.start(*phones)

    phone = phones[0]
    expect(phone.card("Notices")).to_contain_text("You are dealt")
    assert_usable(phone.page)
    for size in SIZES:
        phone.page.set_viewport_size(size)
        check = assert_usable if size == PHONE else partial(assert_fits, sizes=[size])
        for tab in TABS:
            phone.turn_to(tab)
            if tab == "Trade":
                choose(phone.page.get_by_label("Trade with"), "Bo")
            check(phone.page)
            expect(phone.now).to_be_in_viewport(ratio=1)
        press(phone.page, "Rules and language")
        check(phone.page)
    expect(phone.page.get_by_text("are dealt").and_(phone.card("Notices").locator("p"))).to_have_count(0)
    expect(phone.card("The board of")).to_be_in_viewport(ratio=1)


@pytest.mark.moving
def test_a_traveller_is_seated_exchanges_and_buys_and_saves_a_stamped_passport(hosted):
    name = "李雷 مريم 👩‍🚀 <b>&amp;"
    game = hosted("carry_cash=no", "stamps_needed=2", countries="us,de")
    console = game.open_console()
    traveller = game.join(name, "United States")
    game.join("Bo", "Germany").page.close()
    page = traveller.page
    page.get_by_text("Draw a portrait and sign").click()
    traveller.sign_passport()
    expect(traveller.card("Passport of").get_by_role("img", name="Portrait")).to_be_visible()
    console.start(traveller)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)

    traveller.throw(2, 3)
    press(traveller.now, "Buy for $200")
    departures = traveller.now.get_by_role("group", name="Departures")
    expect(departures).to_contain_text(
        re.compile(r"Germany\s+Players there: 1 .* Stamps 0/2, citizen in 2 laps")
    )
    assert_usable(page)
    press(departures, "Hauptbahnhof For sale at DM 4,000 ≈ $200")
    expect(traveller.now).to_contain_text("Walk to your new table: Germany Sit beside Bo.")

    both = traveller.now.get_by_role("button", name="Exchange and buy for DM 4,000 Changes $200")
    both.dblclick()
    expect(traveller.square("Hauptbahnhof")).to_have_accessible_name(re.compile("Owned by you"))
    traveller.turn_to("Wallet")
    expect(traveller.card("Cash").get_by_role("listitem").first).to_have_text("United States$1,100")

    page.reload()
    traveller.turn_to("News")
    history = traveller.card("News")
    expect(history).to_contain_text("You buy Reading Railroad for $200.")
    expect(history).to_contain_text("You buy Hauptbahnhof for DM 4,000.")

    page.evaluate(
        """() => new MutationObserver((_, __, text = document.body.textContent) => {
            window.stamped ||= text.includes("Your passport has a new stamp of Germany.");
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    console.correct("Correct stamps", table="Germany", Player=name, Stamps="1")
    press(traveller.now, "there")
    traveller.turn_to("Passport")
    press(page.get_by_role("navigation", name="Thumb index"), "Germany")
    expect(traveller.card("Germany").get_by_text("Entry no. 1")).to_be_in_viewport()
    assert page.evaluate("stamped")

    assert not page.evaluate("isSecureContext")
    with page.expect_download() as download:
        press(page, "Save as a picture")
    assert download.value.suggested_filename == "passport.png"
    png = download.value.path().read_bytes()
    width, height = struct.unpack(">II", png[16:24])
    assert png.startswith(b"\x89PNG")
    assert height > width > 1000
    picture = page.get_by_role("img", name=f"Passport of {name}")
    assert picture.evaluate(INK, [BLUE, PORTRAIT]) > 100
    assert picture.evaluate(INK, [GREEN, STAMPS]) > 100  # Germany's ink
    expect(page.locator("b")).to_have_count(0)


@pytest.mark.moving
def test_a_move_is_seen_heard_and_felt_but_silent_rent_is_not(hosted):
    game = hosted("rent=silent")
    console, tenant, owner = game.start_two_americans(script=COUNT_SIGNALS)
    console.correct("Correct a deed", Deed="Oriental", Owner=tenant.name)
    tenant.page.emulate_media(reduced_motion="reduce")
    for phone in (tenant, owner):
        phone.card("The board of").evaluate(FOLLOW_TOKENS)
    tenant.throw(1, 2)
    for phone in (tenant, owner):
        expect(phone.card("The board of").locator("[data-square='3'] .token")).to_be_attached()
    expect(tenant.square("Baltic")).to_be_in_viewport(ratio=1)
    assert owner.page.evaluate("walked") == [1, 2, 3]
    assert tenant.page.evaluate("walked") == [3]
    assert tenant.page.evaluate("document.getAnimations().length") == 0

    press(owner.page, "Sound")
    assert owner.page.evaluate("signals") == {"buzzes": 0, "notes": 0}
    press(tenant.now, "Buy for $60")
    expect(owner.now).to_contain_text("Throw, then enter your dice.")
    owner.page.wait_for_function("() => signals.buzzes === 1")
    assert owner.page.evaluate("signals.notes") == 0

    # Now the first player is the one owed rent. Their turn calls them once, as any turn would.
    owner, tenant = tenant, owner
    expect(owner.now).to_contain_text("You throw next.")
    before = owner.page.evaluate("signals")
    words_of_rent = re.compile(r"\bask|\bclaim|\bowe", re.IGNORECASE)
    ask = owner.page.get_by_role("button", name="Ask for any rent in United States", exact=True)
    shown_when_ready = "button => button.ariaDisabled === 'false' && button.outerHTML"  # not just after a tap
    unowed = owner.page.wait_for_function(shown_when_ready, arg=ask.element_handle()).json_value()
    tenant.throw(2, 4)
    expect(owner.now).to_contain_text("Throw, then enter your dice.")
    owner.page.wait_for_function("notes => signals.notes > notes", arg=before["notes"])
    assert owner.page.evaluate("signals.buzzes") == before["buzzes"] + 1
    assert owner.page.wait_for_function(shown_when_ready, arg=ask.element_handle()).json_value() == unowed
    expect(owner.now).not_to_contain_text(words_of_rent)
    expect(owner.page.locator(".badge")).to_have_count(0)
    owner.turn_to("News")
    for news, latest in (("My history", "You buy Baltic"), ("Everything", "lands on Oriental")):
        press(owner.card("News"), news)
        expect(owner.card("News")).to_contain_text(latest)
        expect(owner.card("News")).not_to_contain_text(words_of_rent)

    owner.turn_to("Board")
    ask.click()
    owner.has("$1,446")


def test_the_first_load_is_under_250_kb_in_every_language(hosted, devices):
    game = hosted(countries="12")
    for language in languages():
        with Relay(game.host.port) as wifi:
            page = devices.open(wifi.to(game.host.join_url), PHONE, locale=language)
            expect(page.get_by_role("textbox")).to_be_visible()
            expect(page.locator("html")).to_have_attribute("lang", language)
            print(f"{language}: {wifi.bytes_to_phone} bytes")
            assert wifi.bytes_to_phone < 250_000
            page.close()


def test_a_page_from_one_origin_is_played_by_keyboard_alone(hosted, devices):
    game = hosted(countries="12")
    with Relay(game.host.port) as wifi:
        console = game.open_console()
        page = devices.open("about:blank", PHONE)
        addresses: list[str] = []
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda websocket: addresses.append(websocket.url))
        page.goto(wifi.to(game.host.join_url))
        tab_to(page, page.get_by_label("Your name"))
        page.keyboard.type("Ada")
        page.keyboard.press("Enter")
        expect(page.get_by_text("Your table: United States")).to_be_visible()
        game.join("Bo", "United Kingdom").page.close()
        (ada,) = console.start(Phone(page, "Ada"))

        throw_by_keyboard(page, 2, 3)
        expect(page.locator("[aria-live=assertive]")).to_have_text("Reading Railroad is for sale.")
        press_by_keyboard(page, "Buy for $200")
        expect(ada.now.get_by_role("group", name="Departures")).to_be_visible()
        assert_fits(page, sizes=[PHONE])
        press_by_keyboard(page, "Stay here")
        expect(ada.now).to_contain_text("Throw, then enter your dice.")

        tab_to(page, ada.square("Reading Railroad"))
        page.keyboard.press("ArrowRight")
        expect(ada.square("Oriental Avenue")).to_be_focused()
        for key in ("ArrowLeft", "Enter"):
            page.keyboard.press(key)
        assert_usable(page)
        press_by_keyboard(page, "Mortgage for $100")
        ada.has("$1,400")
        press_by_keyboard(page, "Close")
        expect(ada.square("Reading Railroad")).to_be_focused()

        assert {urlsplit(address).netloc for address in addresses} == {urlsplit(page.url).netloc}
