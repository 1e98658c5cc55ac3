"""What the tests of the table screen and the projector have in common."""

from playwright.sync_api import Page

from protos.commands_pb2 import Command, Join, Start
from tests.browser.axe import assert_accessible
from tests.browser.devices import PHONE, PROJECTOR, TABLET
from tests.hosts import Host
from tools.take_screenshots import Facilitator

SIZES = (PHONE, TABLET, PROJECTOR)


def facilitator_of(host: Host) -> Facilitator:
    """Does over gRPC what a test is not about."""
    return Facilitator(host.grpc_address, host.facilitator_key)


def seat(facilitator: Facilitator, **tables: str) -> dict[str, str]:
    """`us="Ada Bo"` joins two people to that table. Returns everyone's id, by name."""
    for country, names in tables.items():
        for name in names.split():
            facilitator.give(Command(country=country, join=Join(name=name)))
    return {player.name: player.id for player in facilitator.look().world.players}


def start_as_listed(facilitator: Facilitator) -> None:
    facilitator.give(Command(start=Start(as_listed=True)))


def assert_fits(page: Page, *, whole: str = "") -> None:
    """The page never scrolls sideways. With `whole`, it never scrolls, or cuts off what that selects."""
    before = page.viewport_size
    for size in SIZES:
        page.set_viewport_size(size)
        page.wait_for_function(_FITS, arg=whole)
    if before:
        page.set_viewport_size(before)


_FITS = """whole => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const sideways = [...document.querySelectorAll("main, .table-side")];
    if (scrollWidth > innerWidth || sideways.some(part => part.scrollWidth > part.clientWidth)) return false;
    if (!whole) return true;
    const boxes = [...document.querySelectorAll(whole)].map(part => part.getBoundingClientRect());
    return scrollHeight <= innerHeight && boxes.length > 0 && boxes.every(
        box => box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight);
}"""


def assert_accessible_by_day_and_night(page: Page) -> None:
    page.emulate_media(color_scheme="dark")
    assert_accessible(page)
    page.emulate_media(color_scheme="light")
    assert_accessible(page)
