"""How long the frames of a move take on a phone, in Chromium with its CPU slowed, in a class of bots.

    python -m tools.bench_smoothness [--moves 10] [--slowdown 4]

It needs the test dependencies and an installed Chromium. Exit status 1 if more than one frame in twenty
takes longer than the target, the token never walked, or the page logged an error.
"""

import argparse
import json
import random
import statistics
import sys
import tempfile
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Error, Page, sync_playwright

from tests.browser import chromium
from tests.browser.devices import Devices
from tests.browser.games import Game
from tests.support.hosts import Host
from tools.bench_waiting import next_tap

TARGET_MS = 34  # two refreshes of a display of 60 Hz
MOVE_MS = 3000  # the dice, the longest walk, and the start of what follows
OPTIONS = ("--preset", "classroom", "--countries", 6, "--bots", 35, "--bot-delay", 2, "--seed", 1)

# The page notes its frames by itself, from the tap on, so that this program does no work in it meanwhile.
_WATCH = """milliseconds => {
    window.move = new Promise(done => addEventListener("pointerdown", ({ timeStamp }) => {
        const [frames, squares] = [[timeStamp], new Set()];
        const note = () => {
            frames.push(performance.now());
            squares.add(document.querySelector(".seat-token.mine")?.dataset.square);
            if (frames.at(-1) - timeStamp < milliseconds) requestAnimationFrame(note);
            else done({ frames, steps: squares.size - 1 });
        };
        requestAnimationFrame(note);
    }, { once: true, capture: true }));
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the frames of a move on a slow phone.")
    parser.add_argument("--moves", type=int, default=10)
    parser.add_argument("--slowdown", type=float, default=4, help="how many times slower the page's CPU is")
    asked = parser.parse_args()
    if asked.moves < 1 or asked.slowdown < 1:
        parser.error("--moves and --slowdown take a number of 1 or more")
    if not (program := chromium.find()):
        sys.exit(chromium.HOW_TO_GET_ONE)
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(Path(folder, "game"), *OPTIONS, "--set=move_gap_seconds=6") as host,  # type: ignore[no-untyped-call]
        sync_playwright() as playwright,
    ):
        devices = Devices(playwright.chromium.launch(executable_path=program, args=chromium.ARGUMENTS))
        game = Game(devices, host)
        page = game.join("Student").page
        game.send(start={})
        page.wait_for_selector(".stretch")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": asked.slowdown})
        figures = _play(page, asked.moves) | {"page_errors": len(devices.errors)}
    print(json.dumps(figures, indent=2))
    holds = figures["frame_ms_p95"] <= TARGET_MS and figures["squares_walked"]
    sys.exit(0 if holds and not figures["page_errors"] else 1)


def _play(page: Page, moves: int) -> dict[str, float]:
    chance, throw = random.Random(1), page.locator(".now .prompt.move .button:not(.waits)", has_text="Throw")
    frames: list[float] = []
    steps: list[int] = []
    while len(steps) < moves:
        page.wait_for_timeout(500)  # a button that has just moved takes no tap
        with suppress(Error):  # a question's time has run out meanwhile
            if throw.count() and (box := throw.bounding_box(timeout=1000)):
                page.evaluate(_WATCH, MOVE_MS)
                page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                move = page.evaluate("move")
                frames += (later - earlier for earlier, later in pairwise(move["frames"]))
                steps.append(move["steps"])
            elif button := next_tap(page, chance):
                button.click(timeout=2000)
    return {
        "moves": moves,
        "squares_walked": sum(steps),
        "frames_a_second": round(1000 * len(frames) / sum(frames), 1),
        "frame_ms_median": round(statistics.median(frames), 1),
        "frame_ms_p95": round(statistics.quantiles(frames, n=20)[-1], 1),
        "frame_ms_longest": round(max(frames), 1),
    }


if __name__ == "__main__":
    main()
