"""The debrief of a class of bots with a currency market."""

import tempfile
from pathlib import Path

from imonopoly import simulate
from tests.gallery.scenes.debrief import SHOWN_AT
from tests.support.hosts import Host

READING_MS = 120_000  # the host reads 27,000 steps, perhaps beside other work


def draw_market_charts(studio):
    with tempfile.TemporaryDirectory() as folder:
        # With so few reserves, the bots' own selling breaks the peg.
        settings = {"reserves_percent": 1}
        simulate(
            preset="market", countries=6, players=36, settings=settings, seed=3, out=Path(folder, "game")
        )
        with Host(Path(folder, "game")) as host:
            page = studio.open(f"{host.url}/replay?face=debrief#{host.facilitator_key}", "laptop")
            page.get_by_label("More charts").wait_for(timeout=READING_MS)
            for number, chart in enumerate(page.locator(".chart-picker .chips button").all(), 1):
                chart.click()
                studio.shoot(page, f"debrief-market-{number}", SHOWN_AT)
            page.get_by_role("button", name="Trading").click()
            page.get_by_role("button", name="By player").click()
            studio.shoot(page, "debrief-market-gains-by-player", SHOWN_AT)
            page.get_by_role("button", name="Show the figures").click()
            studio.shoot(page, "debrief-market-figures-by-player", SHOWN_AT)
            page.get_by_label("More charts").select_option("statements")
            page.get_by_label("Player").select_option(index=2)
            studio.shoot(page, "debrief-market-statement", SHOWN_AT)
            page = studio.open(f"{host.url}/replay#{host.facilitator_key}", "laptop")
            page.locator(".market-prices").wait_for(timeout=READING_MS)
            for _ in range(8):
                page.keyboard.press("PageDown")
            studio.shoot(page, "replay-market", ("laptop", *SHOWN_AT))
            studio.devices.switch_off()
