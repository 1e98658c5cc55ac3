"""Runs axe-core, the accessibility checker, on a page as it stands."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page

GRAVE = ("serious", "critical")

# Text that is still fading in would be judged by a colour that it has only for a moment.
_SETTLE_AND_RUN = """() => {
    for (const animation of document.getAnimations()) {
        if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    return axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations);
}"""


def assert_accessible(page: Page) -> None:
    findings = findings_of(page)
    assert not findings, "\n\n".join(findings)


def findings_of(page: Page) -> list[str]:
    # The pages' Content-Security-Policy would refuse a script tag.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    return [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in page.evaluate(_SETTLE_AND_RUN)
        if violation["impact"] in GRAVE
        for node in violation["nodes"]
    ]
