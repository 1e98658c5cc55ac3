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
_SECOND_LOOK_MS = 300


def layout_faults(page: Page) -> list[str]:
    page.evaluate(_SETTLE)
    if not page.evaluate(_FIND_FAULTS):
        return []
    page.wait_for_timeout(_SECOND_LOOK_MS)
    return page.evaluate(_FIND_FAULTS)
