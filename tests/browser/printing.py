"""What a print button puts on paper."""

import re

from playwright.sync_api import Locator, Page, expect


def printed(page: Page, button: Locator, paper: str = "A4") -> bytes:
    """The PDF. A headless browser has no print dialog, so this stands in for it."""
    page.evaluate("() => { window.print = () => document.body.setAttribute('data-printing', '') }")
    button.click()
    expect(page.locator("body")).to_have_attribute("data-printing", "")
    page.evaluate("document.body.removeAttribute('data-printing')")
    return page.pdf(format=paper)


def page_count(pdf: bytes) -> int:
    return len(re.findall(rb"/Type\s*/Page\b", pdf))
