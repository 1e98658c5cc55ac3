from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser import chromium
from tests.browser.devices import TIMEOUT_MS, Devices


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    """One for each module: while Playwright runs, its event loop keeps other tests from starting theirs."""
    program = chromium.find()
    if program is None:
        pytest.skip(chromium.HOW_TO_GET_ONE)
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=chromium.ARGUMENTS)


@pytest.fixture
def devices(browser: Browser) -> Iterator[Devices]:
    in_the_room = Devices(browser)
    yield in_the_room
    in_the_room.switch_off()
    assert in_the_room.errors == []
