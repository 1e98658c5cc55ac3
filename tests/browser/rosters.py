"""What a facilitator does with the class list and the seating, before the start."""

from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from tests.browser.screens import choose, press

_DROP = """(target, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def class_list(page: Page) -> Locator:
    return page.get_by_role("region", name="Class list", exact=True)


def seating(page: Page) -> Locator:
    return page.get_by_role("region", name="Seating", exact=True)


def table(page: Page, country: str) -> Locator:
    return seating(page).get_by_role("region", name=country, exact=True)


def seat(within: Locator, name: str) -> Locator:
    return within.get_by_role("button").filter(has=within.page.locator("bdi").get_by_text(name, exact=True))


def preview_file(page: Page, path: Path) -> None:
    class_list(page).evaluate(_DROP, [path.name, list(path.read_bytes())])


def preview_text(page: Page, text: str) -> None:
    class_list(page).get_by_label("Names, one to a line").fill(text)
    press(class_list(page), "Preview")


def enrol(page: Page) -> None:
    press(class_list(page), "Put them on the roster")
    expect(class_list(page).get_by_role("status")).to_contain_text("Names put on the roster")


def drop_roster(page: Page, path: Path) -> None:
    preview_file(page, path)
    enrol(page)


def paste_roster(page: Page, text: str) -> None:
    preview_text(page, text)
    enrol(page)


def reseat(page: Page, name: str, country: str) -> None:
    seat(seating(page), name).click()
    choose(seating(page).get_by_role("listitem").get_by_label("Table"), country)
    press(seating(page), "Save")
    expect(seat(table(page, country), name)).to_be_visible()


def fill_with_bots(page: Page, seats: int | None = None) -> None:
    """Up to the largest table, unless `seats` says otherwise."""
    seating(page).get_by_text("Fill the tables with bots").click()
    if seats:
        seating(page).get_by_label("Seats at each table").fill(str(seats))
    press(seating(page), "Add the bots")
    expect(seating(page).get_by_role("button", name="Add the bots (0)")).to_be_visible()
