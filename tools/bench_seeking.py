"""How long a seek takes in the replay of a long game, in Chromium, up to the painted frame.

    python -m tools.bench_seeking [--events 200000] [--keep FOLDER]

It needs the test dependencies and an installed Chromium. Exit status 1 if the slowest seek misses the target.
"""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from imonopoly import simulate
from imonopoly.reports.page import page
from imonopoly.storage.reading import read_game
from tests.browser import chromium

TARGET_MS = 200
SEEKS = 100
VIEWS = {"world": "", "table": "?table=us", "player": "?player=p1"}
# Twelve tables of six bots write a little more than this in a minute, over a game of this length.
EVENTS_A_MINUTE = 650

# It moves the scrubber as a hand would. A message posted in an animation frame arrives once that is painted.
_SEEK = """async (seq) => {
    const scrubber = document.querySelector("[type=range]");
    const began = performance.now();
    scrubber.value = seq;
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    const shown = () => document.querySelector(".replay-time small").textContent.replaceAll(",", "");
    do await new Promise(requestAnimationFrame);
    while (!shown().startsWith(`event ${seq} `));
    await new Promise((painted) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = painted;
        port2.postMessage(null);
    });
    return performance.now() - began;
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure seeking in the replay of a long game.")
    parser.add_argument("--events", type=int, default=200_000, help="the least length of the game")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="keep the game there, or use the one there"
    )
    options = parser.parse_args()
    if not (program := chromium.find()):
        sys.exit(f"This {chromium.HOW_TO_GET_ONE}")

    with tempfile.TemporaryDirectory() as scratch:
        folder, file = options.keep or Path(scratch, "game"), Path(scratch, "replay.html")
        if not folder.exists():
            minutes = options.events // EVENTS_A_MINUTE + 1
            simulate(
                preset="party", countries=12, players=72, settings={"minutes": minutes}, seed=1, out=folder
            )
        began = time.process_time()
        record = read_game(folder)
        if record.length < options.events:
            sys.exit(f"The game has only {record.length} events.")
        file.write_text(page(record), encoding="utf-8")
        figures: dict[str, object] = {
            "events": record.length,
            "build_cpu_seconds": round(time.process_time() - began, 1),
            "file_mb": round(file.stat().st_size / 1e6, 1),
        }
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=program, args=chromium.ARGUMENTS)
            tab = browser.new_page(viewport={"width": 1920, "height": 1080}, locale="en")
            views = {
                view: _measure(tab, file.as_uri() + query, record.length) for view, query in VIEWS.items()
            }
    print(json.dumps(figures | views, indent=2))
    sys.exit(any(view["slowest_ms"] >= TARGET_MS for view in views.values()))


def _measure(tab: Page, url: str, events: int) -> dict[str, float]:
    tab.goto(url, timeout=0)
    tab.wait_for_selector("[type=range]", timeout=0)
    loaded: float = tab.evaluate("performance.now()")
    seqs = [events, 1, *random.Random(url.partition("?")[2]).sample(range(1, events), SEEKS - 2)]
    took: list[float] = [tab.evaluate(_SEEK, seq) for seq in seqs]
    return {
        "load_ms": round(loaded),
        "median_ms": round(statistics.median(took)),
        "slowest_ms": round(max(took)),
    }


if __name__ == "__main__":
    main()
