"""What befalls a player is staged on their phone by its stakes, and is never in the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import press

pytestmark = pytest.mark.moving

# A moment is soon over, so each is noted as it comes: what it says, and what lies under it.
NOTE_MOMENTS = """
window.staged = [];
new MutationObserver((changes) => {
    for (const moment of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (!moment.matches?.(".moment")) continue;
        const { x, y, width, height, bottom } = moment.getBoundingClientRect();
        staged.push({
            announced: document.querySelector(".moments + [aria-live]").textContent,
            hurts: moment.checkVisibility() && moment.textContent.includes("That hurts!"),
            takesTaps: moment.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
            hidesQuestion: bottom > document.querySelector(".now").getBoundingClientRect().top + 1,
        });
    }
}).observe(document, { childList: true, subtree: true });
"""


def test_a_ruinous_rent_is_staged_once_and_a_small_one_is_only_told(hosted):
    game = hosted()
    ada = game.join("Ada", "United States", script=NOTE_MOMENTS)
    bo = game.seat(us="Bo", uk="Cy")["Bo"]
    game.start_as_listed()
    game.send(player=bo, country="us", set_deed={"square": 6})
    for square in (11, 13, 14):
        game.send(player=bo, country="us", set_deed={"square": square, "houses": 3})

    expect(ada.card("Notices")).to_contain_text("Virginia Avenue")
    press(ada.card("Notices"), "Got it")

    ada.throw(3, 3)
    expect(ada.now).to_contain_text("You pay Bo $6 in rent for Oriental Avenue.")
    ada.throw(4, 4)
    ada.page.wait_for_function("() => staged.length > 0")
    told = "You pay Bo $500 in rent for Virginia Avenue."
    assert ada.page.evaluate("staged") == [
        {"announced": told, "hurts": True, "takesTaps": False, "hidesQuestion": False}
    ]
    worth = ada.page.get_by_role("banner").get_by_role("group", name="Net worth")
    expect(worth).to_contain_text("$994")

    ada.page.reload()
    expect(worth.get_by_role("img")).to_have_accessible_name("Down by $506 of late")
    ada.page.locator(".moments").wait_for(state="attached")  # its code is loaded after the page
    ada.throw(1, 3)
    press(ada.now, "Buy for $180")
    ada.page.wait_for_function("() => staged.length > 0")
    assert [each["announced"] for each in ada.page.evaluate("staged")] == [
        "Tennessee Avenue goes into your wallet."
    ]
