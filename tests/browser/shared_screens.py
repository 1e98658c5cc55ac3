"""Checks that a page fits its screen and is accessible."""

from collections.abc import Sequence
from contextlib import suppress

from playwright.sync_api import Page, ViewportSize
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.browser.axe import assert_accessible
from tests.browser.devices import PHONE, PROJECTOR, SMALL_FIELDS, TABLET

SIZES = (PHONE, TABLET, PROJECTOR)


def assert_fits(page: Page, *, whole: str = "", sizes: Sequence[ViewportSize] = SIZES) -> None:
    """Nothing zooms or scrolls sideways. With `whole`, the page never scrolls or cuts that off."""
    before = page.viewport_size
    for size in sizes:
        page.set_viewport_size(size)
        assert page.evaluate(SMALL_FIELDS) == [], size
        # A layout may need a few frames to follow the window. If it never does, the assertion says where.
        with suppress(PlaywrightTimeout):
            page.wait_for_function(f"whole => ({MISFITS})(whole).length === 0", arg=whole)
            continue
        assert page.evaluate(MISFITS, whole) == [], size
    if before:
        page.set_viewport_size(before)


MISFITS = """whole => {
    const all = selector => selector ? [...document.querySelectorAll(selector)] : [];
    const spills = (part, slack) => part.scrollWidth > part.clientWidth + slack;
    const isCutOff = part => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        // Firefox gives the window's own edge as 775.00003, for example.
        return Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 0.001;
    };
    const misfits = [
        ...all("html, main, .table-side").filter(part => spills(part, 0)),
        ...all("header, .now, .card, .notices").filter(part => spills(part, 1)),
        ...all(whole).filter(isCutOff),
    ].map(part => part.outerHTML.slice(0, 120));
    if (whole && all(whole).length === 0) misfits.push(`nothing is ${whole}`);
    if (whole && document.documentElement.scrollHeight > innerHeight) misfits.push("the page scrolls");
    return misfits;
}"""


def assert_accessible_by_day_and_night(page: Page) -> None:
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)
    page.emulate_media(color_scheme="light")
    assert_accessible(page)


def assert_usable(page: Page) -> None:
    """On a phone."""
    assert_fits(page, sizes=[PHONE])
    assert_accessible_by_day_and_night(page)
