"""What a scene is given: games to host, screens to open, and a way to take their pictures."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, ViewportSize, expect

from tests.browser.axe import findings_of
from tests.browser.devices import Devices
from tests.browser.games import Game
from tests.browser.printing import put_on_paper
from tests.gallery.layout import layout_faults
from tests.support.lobbies import host_in

SIZES = {
    "phone": ViewportSize(width=390, height=760),
    "small-phone": ViewportSize(width=320, height=568),
    "phone-on-its-side": ViewportSize(width=740, height=360),
    "tablet": ViewportSize(width=1180, height=820),
    "upright-tablet": ViewportSize(width=820, height=1180),
    "laptop": ViewportSize(width=1280, height=720),
    "projector": ViewportSize(width=1920, height=1080),
    "old-projector": ViewportSize(width=1024, height=768),
    "paper": ViewportSize(width=720, height=960),
}
PHONES = ("phone", "small-phone", "phone-on-its-side")
TABLETS = ("tablet", "upright-tablet")
PROJECTORS = ("projector", "old-projector")
CONSOLES = ("laptop", "upright-tablet", "phone")

TABLES = {
    "us": "Ada Mateo Noor Kenji",
    "uk": "Priya Tom Zofia Idris",
    "de": "Lena Omar Mei Jonas",
    "fr": "Inès Kofi Sara Hugo",
    "nl": "Daan Amara Yuki Bram",
    "it": "Giulia Ravi Elif Marco",
}
# Nothing happens by itself, and a scene types the throws.
STILL = ("decision_seconds=none", "move_gap_seconds=0", "approval=no", "auction_seconds=300")

# The page follows the browser's language, and `window.fetching` says when all its sentences have come.
_SPEAK = """language => {
    if (!window.fetching) {
        const fetchItself = window.fetch;
        window.fetching = new Set();
        window.fetch = (...request) => {
            const response = fetchItself(...request);
            const read = response.then(answer => answer.clone().blob()).catch(() => {});
            if (String(request[0]).endsWith(".ftl")) fetching.add(read);
            read.then(() => fetching.delete(read));
            return response;
        };
    }
    Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
    dispatchEvent(new Event("languagechange"));
}"""
_AWAIT_SENTENCES = """async () => {
    do {
        await Promise.all(fetching);
        await new Promise(requestAnimationFrame);
    } while (fetching.size);
}"""


@dataclass(frozen=True)
class Picture:
    name: str
    size: str
    variant: str  # en, de or dark
    faults: Sequence[str]

    @property
    def file_name(self) -> str:
        return f"{self.name}.{self.size}.{self.variant}.png"


class Studio:
    """Without a `folder` it saves nothing, and checks German alone, which is the longest."""

    def __init__(self, browser: Browser, folder: Path | None = None, *, with_axe: bool = False) -> None:
        self.browser = browser
        self.devices = Devices(browser, moving=False)
        self.folder = folder
        self.pictures: list[Picture] = []
        self._with_axe = with_axe

    @contextmanager
    def hosted(
        self, *settings: str, countries=tuple(TABLES), preset="classroom", options=()
    ) -> Iterator[Game]:
        """A seeded game in its lobby. `settings` come after STILL."""
        options = [
            "--preset",
            preset,
            "--seed",
            7,
            "--countries",
            ",".join(countries),
            "--bot-delay",
            0.02,
            *options,
        ]
        options += [f"--set={setting}" for setting in (*STILL, *settings)]
        with tempfile.TemporaryDirectory() as folder, host_in(Path(folder), "lesson", *options) as host:
            game = Game(self.devices, host)
            try:
                yield game
            finally:
                self.devices.switch_off()
                game.close()

    def open(self, url: str, size: str = "phone") -> Page:
        """In English, with reduced motion."""
        return self.devices.open(url, SIZES[size])

    def shoot(
        self,
        page: Page,
        name: str,
        sizes: Sequence[str],
        *,
        whole_page: bool = False,
        at: Locator | None = None,
    ) -> None:
        """In German at each size, and at the first in English by day and night. `at` is scrolled to."""
        before = page.viewport_size
        _speak(page, "de")
        for size in reversed(sizes):
            page.set_viewport_size(SIZES[size])
            self._take(page, name, size, "de", whole_page, at)
        _speak(page, "en")
        if self.folder:
            for variant, scheme in (("dark", "dark"), ("en", "light")):
                page.emulate_media(color_scheme=scheme)
                self._take(page, name, sizes[0], variant, whole_page, at)
        page.set_viewport_size(before)

    def print(self, button: Locator, name: str) -> None:
        """The first page of what a print button puts on paper."""
        page, before = button.page, button.page.viewport_size
        handle = button.element_handle()
        for language in ("de", "en") if self.folder else ("de",):
            _speak(page, language)
            put_on_paper(page, handle)
            page.emulate_media(media="print")
            page.set_viewport_size(SIZES["paper"])
            self._take(page, name, "paper", language, False, page.locator("body"))
            page.emulate_media(media="screen")
            page.set_viewport_size(before)
        _speak(page, "en")

    def _take(
        self, page: Page, name: str, size: str, variant: str, whole_page: bool, at: Locator | None
    ) -> None:
        if at:
            at.evaluate("element => element.scrollIntoView()")
        picture = Picture(name, size, variant, faults := layout_faults(page))
        if self.folder:
            page.screenshot(path=self.folder / picture.file_name, full_page=whole_page)
        if self._with_axe and variant != "de":
            faults += findings_of(page)
        self.pictures.append(picture)

    @property
    def faults(self) -> list[str]:
        """Each with the first picture that has it."""
        first = {fault: each.file_name for each in reversed(self.pictures) for fault in each.faults}
        return sorted(f"{file_name}: {fault}" for fault, file_name in first.items()) + self.devices.errors


def _speak(page: Page, language: str) -> None:
    page.evaluate(_SPEAK, language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    page.evaluate(_AWAIT_SENTENCES)
