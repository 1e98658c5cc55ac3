"""The phones and laptops in a room. Each has its own storage, and an error on any of them fails the test."""

import re
from collections import Counter
from contextlib import suppress

from playwright.sync_api import Browser, ConsoleMessage, Error, Page, ViewportSize

from tests.browser.chromium import ROOM_HOST

TIMEOUT_MS = 20_000

PHONE = ViewportSize(width=360, height=700)
TABLET = ViewportSize(width=820, height=1180)
LAPTOP = ViewportSize(width=1280, height=760)
PROJECTOR = ViewportSize(width=1920, height=1080)

# It is logged for each try to reach a host that a test has stopped, be it for code that was still loading.
_HOST_GONE = re.compile(
    "^WebSocket connection to|net::ERR_(CONNECTION_|EMPTY_RESPONSE|CONTENT_LENGTH|SOCKET_NOT_CONNECTED)"
)


# A button that moves just as it is clicked ignores the click, and a person would then tap again.
_TELL_OF_IGNORED_TAPS = """addEventListener("click", click => {
    if (click.defaultPrevented && click.target.closest(".button, .die-face")) console.debug("tap ignored");
})"""
ignored_taps: Counter[Page] = Counter()

# An iPhone zooms in on these when they are tapped.
SMALL_FIELDS = """() => [...document.querySelectorAll("select, textarea, input")]
    .filter(field => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map(field => `under 16 px: ${field.outerHTML.slice(0, 120)}`)"""


class Devices:
    def __init__(self, browser: Browser, *, moving: bool = True) -> None:
        self.moving = moving
        self.errors: list[str] = []
        self._browser = browser
        self._pages: list[Page] = []
        self._refused_codes: set[str] = set()

    def open(self, url: str, size: ViewportSize, *, script: str = "", locale: str | None = None) -> Page:
        """`script` runs before the page's own."""
        motion = "no-preference" if self.moving else "reduce"
        page = self._browser.new_page(viewport=size, locale=locale, reduced_motion=motion)
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.add_init_script(f"{_TELL_OF_IGNORED_TAPS};{script}")
        self._pages.append(page)
        page.goto(url.replace("127.0.0.1", ROOM_HOST))
        return page

    def switch_off(self) -> None:
        for page in self._pages:
            with suppress(Error):  # it is closed, or between two addresses
                self.errors += page.evaluate(SMALL_FIELDS)
                shown = page.evaluate("[...document.images].map(image => image.src)")
                self.errors += [
                    f"a refused QR code is shown ({url})" for url in self._refused_codes & {*shown}
                ]
            page.close()
        self._pages.clear()
        ignored_taps.clear()

    def _note(self, message: ConsoleMessage) -> None:
        if message.text == "tap ignored":
            ignored_taps[message.page] += 1
        url = message.location.get("url", "")
        # The host may turn to another game while a page asks for the last one's code. It must not stay shown.
        if "/qr/" in url and "status of 404" in message.text:
            self._refused_codes.add(url)
            return
        # The browser itself logs a refusal of the HTTP API, which the page shows.
        is_refusal = "/desk/" in url and "status of 5" not in message.text
        if message.type == "error" and not (is_refusal or _HOST_GONE.search(message.text)):
            self.errors.append(f"{message.text[:500]} ({url})")
