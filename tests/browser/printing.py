"""What a print button puts on paper."""

import re

from playwright.sync_api import ElementHandle, Locator, Page, expect

from tests.browser.screens import tap


def put_on_paper(page: Page, button: Locator | ElementHandle) -> None:
    """Presses it, and waits until it asks for the print dialog, which a headless browser does not have."""
    page.evaluate("() => { window.print = () => document.body.setAttribute('data-printing', '') }")
    tap(button)
    expect(page.locator("body")).to_have_attribute("data-printing", "")
    page.evaluate("document.body.removeAttribute('data-printing')")


def printed(page: Page, button: Locator, paper: str = "A4") -> bytes:
    """The PDF."""
    put_on_paper(page, button)
    return page.pdf(format=paper)


def page_count(pdf: bytes) -> int:
    return len(re.findall(rb"/Type\s*/Page\b", pdf))
