from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser import chromium
from tests.browser.devices import TIMEOUT_MS, Devices
from tests.browser.games import Game
from tests.support.hosts import Host

# A test closes its pages before optimized code has repaid the time that it took to compile.
NO_OPTIMIZING = "--js-flags=--max-opt=1"
# Drawing and networking in the browser's own process save about an eighth of its work.
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    """One for each module: while Playwright runs, its event loop keeps other tests from starting theirs."""
    program = chromium.find()
    if program is None:
        pytest.skip(chromium.HOW_TO_GET_ONE)
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        arguments = [*chromium.ARGUMENTS, NO_OPTIMIZING, *FEWER_PROCESSES]
        yield playwright.chromium.launch(executable_path=program, args=arguments)


@pytest.fixture
def devices(browser: Browser, request: pytest.FixtureRequest) -> Iterator[Devices]:
    """With no graphics card, painting animations is a good part of a test's time, so a test asks for them."""
    in_the_room = Devices(browser, moving=request.node.get_closest_marker("moving") is not None)
    yield in_the_room
    in_the_room.switch_off()
    assert in_the_room.errors == []


@pytest.fixture
def hosted(devices: Devices, tmp_path: Path) -> Iterator[Callable[..., Game]]:
    """Hosts a plain game in which the tests type the throws and no auction runs out."""

    def host(*settings: str, countries: str = "us,uk") -> Game:
        options = [f"--set={setting}" for setting in ("dice=real", "auction_seconds=300", *settings)]
        plain = Host(tmp_path / "game", "--preset", "plain", "--countries", countries, *options)
        return Game(devices, hosts.enter_context(plain))

    with ExitStack() as hosts:
        yield host
