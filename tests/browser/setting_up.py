"""What the facilitator does before the start, and between games."""

import re
from collections.abc import Mapping, Sequence

from playwright.sync_api import Locator, expect

from tests.browser.screens import Screen, choose, enter, press


def choose_game(
    console: Screen, preset: str, *, head_count: int = 0, tables: Sequence[str] = (), **settings: str
) -> None:
    """A keyword is a setting's label, with `_` for each space."""
    form = console.card("The game")
    choose(form.get_by_label("Kind of game"), preset)
    if head_count:
        form.get_by_label("Head count").fill(str(head_count))
    if tables:
        more = len(tables) - form.get_by_label(re.compile(r"^Table \d")).count()
        for _ in range(abs(more)):
            press(form, "Add a table" if more > 0 else "Remove the last table")
    for number, country in enumerate(tables, 1):
        choose(form.get_by_label(f"Table {number}", exact=True), country)
    if settings:
        form.get_by_text("All settings").click()
    for label, value in settings.items():
        enter(form.get_by_label(label.replace("_", " "), exact=True), value)
    press(form, "Save the game")
    expect(form.get_by_role("button", name="Save the game")).to_be_hidden()


def edit_board(console: Screen, country: str, *, names: Mapping[str, str], **money: str) -> None:
    """`names` are the new ones by the old. A keyword is the start of a label, such as `currency`."""
    fold = console.card("The game").get_by_role("group").filter(has_text="Match a cardboard box")
    fold.get_by_text("Match a cardboard box").click()
    choose(fold.get_by_label("Whose box"), country)
    for label, value in money.items():
        fold.get_by_label(label).and_(fold.locator("input")).first.fill(value)
    for old, new in names.items():
        press(fold, f"{old}, ")
        fold.page.keyboard.type(new)
    press(fold, "Save this box")
    expect(fold.get_by_role("status")).to_have_text("Saved.")
    fold.get_by_text("Match a cardboard box").click()


def rehearse(console: Screen) -> None:
    press(console.page, "Rehearse with bots")
    expect(console.card("Rehearsal")).to_be_visible()


def end_rehearsal(console: Screen) -> None:
    press(console.page, "Back to the real game")
    expect(console.card("The game")).to_be_visible()


def stored_game(console: Screen, name: str) -> Locator:
    return console.card("Games on this computer").get_by_role("listitem").filter(has_text=name).first


def resume(console: Screen, name: str) -> None:
    """It is then paused."""
    press(stored_game(console, name), "Go on with it")
    expect(console.page.get_by_role("button", name="Resume").first).to_be_visible()
