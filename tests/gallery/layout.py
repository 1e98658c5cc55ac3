"""Finds overlap and cut text on a page as it stands."""

from pathlib import Path

from playwright.sync_api import Page

_FIND_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")

# A layout that measures itself follows the window a frame late.
_SETTLE = """async () => {
    await document.fonts.ready;
    await Promise.allSettled([...document.images].map(image => image.decode()));
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
}"""
_FURTHER_LOOKS_MS = (200, 600, 1800)  # a busy machine may take that long


def layout_faults(page: Page) -> list[str]:
    page.evaluate(_SETTLE)
    for wait_ms in _FURTHER_LOOKS_MS:
        if not page.evaluate(_FIND_FAULTS):
            return []
        page.wait_for_timeout(wait_ms)
    return page.evaluate(_FIND_FAULTS)
