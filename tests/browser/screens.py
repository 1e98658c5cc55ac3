"""What people do on each screen, by the labels that they see."""

import re
from typing import Self

from playwright.sync_api import ElementHandle, Locator, Page, expect

from tests.browser.devices import LAPTOP, PHONE, Devices, ignored_taps

MOST_TAPS = 5
SETTLING_MS = 400


def press(within: Page | Locator, label: str) -> None:
    tap(within.get_by_role("button", name=label))


def press_and_confirm(within: Page | Locator, label: str) -> None:
    press(within, label)
    press(within, "Yes, do it")


def tap(button: Locator | ElementHandle) -> None:
    page = button.page if isinstance(button, Locator) else button.owner_frame().page
    for _ in range(MOST_TAPS):
        before = ignored_taps[page]
        button.click()
        if ignored_taps[page] == before:
            return
        page.wait_for_timeout(SETTLING_MS)
    raise AssertionError(f"{button} ignores every tap")


def choose(select: Locator, text: str) -> None:
    """Picks the option that contains `text`; many also bear a number."""
    select.select_option(select.locator("option", has_text=text).first.get_attribute("value"))


def enter(field: Locator, value: str) -> None:
    if field.evaluate("field => field.tagName") == "SELECT":
        choose(field, value)
    else:
        field.fill(value)


def fill_in(form: Locator, **fields: str) -> None:
    """A keyword is a part of a field's label."""
    for label, value in fields.items():
        enter(form.locator("select, input").and_(form.get_by_label(label)), value)


def throw(prompt: Locator, *dice: int | str) -> None:
    expect(die_face(prompt, 1, dice[0])).to_be_visible()
    # The product's decks are the ones that a test can stack.
    for own_cards in prompt.get_by_label("We draw the cards from the box").all():
        own_cards.uncheck()
    tap_in(prompt, *dice)


def tap_in(prompt: Locator, *dice: int | str) -> None:
    """A throw at a table that draws its cards from the box, as it does unless it says otherwise."""
    for number, face in enumerate(dice, start=1):
        tap(die_face(prompt, number, face))


def die_face(prompt: Page | Locator, die: int, face: int | str) -> Locator:
    return prompt.get_by_role("group", name=f"Die {die}").get_by_role("button", name=str(face), exact=True)


class Screen:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.now = self.card("Now")

    def card(self, title: str) -> Locator:
        return self.page.get_by_role("region", name=title, exact=title == "Now")

    def turn_to(self, tab: str) -> None:
        press(self.page.get_by_role("navigation", name="Pages"), tab)

    def square(self, name: str) -> Locator:
        return self.card("The board of").get_by_role("button", name=name)

    def sign_passport(self) -> None:
        for pad in ("Portrait", "Signature"):
            paper = self.page.get_by_role("application", name=pad)
            paper.drag_to(paper, source_position={"x": 20, "y": 30}, target_position={"x": 120, "y": 90})
        press(self.page, "Sign the passport")


class Phone(Screen):
    def __init__(self, page: Page, name: str) -> None:
        super().__init__(page)
        self.name = name

    @classmethod
    def join(cls, devices: Devices, url: str, name: str, table: str = "", *, script: str = "") -> Self:
        page = devices.open(url, PHONE, script=script)
        page.get_by_role("textbox", name="Your name").fill(name)
        if table:
            choose(page.get_by_label("Table"), table)
        press(page, "Join")
        expect(page.get_by_text(f"Welcome, {name}.")).to_be_visible()
        return cls(page, name)

    def tap_name(self) -> Self:
        press(self.card("Tap your name"), self.name)
        press(self.page.get_by_role("dialog", name="Is this you?"), "Yes, that is me")
        expect(self.card("Tap your name")).to_be_hidden()
        return self

    def learn_seat_code(self) -> list[str]:
        lesson = self.page.get_by_label("Your seat code")
        pictures = lesson.locator(".seat-code").inner_text().split()
        press(lesson, "Hide them and test me")
        for picture in pictures:
            press(lesson, picture)
        expect(lesson).to_be_hidden()
        return pictures

    def give_seat_code(self, pictures: list[str]) -> None:
        self.page.get_by_label("Your first name").fill(self.name)
        for picture in pictures:
            press(self.page, picture)
        press(self.page, "Back to my seat")

    def throw(self, *dice: int) -> None:
        throw(self.now, *dice)

    def has(self, cash: str) -> None:
        """In the currency of the table where the player sits."""
        expect(self.page.get_by_role("banner").get_by_role("group", name="In hand")).to_contain_text(cash)


class Console(Screen):
    @classmethod
    def open(cls, devices: Devices, url: str) -> Self:
        return cls(devices.open(url, LAPTOP))

    def start(self, *phones: Phone) -> list[Phone]:
        """Returns the phones of one table in the order that the opening throws gave them."""
        press(self.page, "Start the game")
        seats = phones[0].page.get_by_role("list", name="Seats in")
        expect(seats.locator("bdi")).to_have_count(len(phones))
        order = seats.locator("bdi").all_text_contents()
        return sorted(phones, key=lambda phone: order.index(phone.name))

    def find(self, name: str) -> Locator:
        """Opens the page of a table or a player."""
        search = self.page.get_by_role("searchbox", name="Find a player or table")
        search.fill(name)
        search.press("Enter")
        main = self.page.get_by_role("main")
        expect(main.get_by_role("heading").first).to_contain_text(name)
        return main

    def concern(self, text: str | re.Pattern[str]) -> Locator:
        return self.card("Needs attention").get_by_role("listitem").filter(has_text=text)

    def unfold(self, title: str) -> Locator:
        fold = self.page.get_by_role("group").filter(has=self.page.locator("summary", has_text=title))
        fold.locator("summary").first.click()
        return fold

    def correct(self, what: str, *, table: str = "United States", **fields: str) -> None:
        """Fills in and sends one of a table's corrections."""
        self.find(table)
        fold = self.unfold(what)
        fill_in(fold, **fields)
        send = fold.locator("button[type=submit]")
        tap(send)
        expect(send).to_be_enabled()
        self.unfold(what)

    def undo(self, table: str, told: str) -> None:
        """Takes back a table's last step, which the console must show as `told`."""
        self.find(table)
        press(self.card("Last steps").get_by_role("listitem").filter(has_text=told).first, "Undo")
        chosen = self.card("This will be taken back")
        expect(chosen).to_contain_text(told)
        press(chosen, "Undo this step")
        expect(chosen).to_be_hidden()

    def new_phone(self, name: str) -> str:
        """The address in the code that the console shows for a seat."""
        press(self.find(name), "Show a code for a new phone")
        code = self.page.get_by_role("dialog")
        expect(code.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
        url = code.get_by_role("link").get_attribute("href")
        press(code, "Close")
        assert url
        return url

    def ring_bell(self) -> None:
        press_and_confirm(self.page, "Ring the bell")
