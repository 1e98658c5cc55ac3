"""How long a student in a class waits for their next move, in Chromium, beside bots that take their time.

    python -m tools.bench_waiting [--minutes 6] [--players 36] [--bot-delay 5] [--set KEY=VALUE]

It needs the test dependencies and an installed Chromium. Exit status 1 if a wait reaches the target, the
student never travelled, or the page logged an error.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Error, Locator, Page, sync_playwright

from tests.browser import chromium
from tests.browser.devices import Devices
from tests.browser.games import Game
from tests.support.hosts import Host

TARGET_SECONDS = 25
TABLE_SIZE = 6
THINKING_SECONDS = 2
MOVE, BID = ".now .prompt.move .button:not(.waits)", ".sealed-bid .button"
ANY_ANSWER = f".now .prompt .button:not(.waits), {BID}"

# The page notes by itself when it has something to press, so the pace of this program does not enter.
_WATCH = """([move, anyAnswer]) => {
    window.seen = [];
    const look = () => {
        const now = [move, anyAnswer].map(selector => document.querySelector(selector) !== null);
        if (String(now) !== String(seen.at(-1)?.slice(1))) seen.push([performance.now() / 1000, ...now]);
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    look();
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how long a student waits for a move.")
    parser.add_argument("--minutes", type=float, default=6)
    parser.add_argument("--players", type=int, default=36, help="the student and the bots")
    parser.add_argument("--bot-delay", type=float, default=5, help="the seconds that a bot takes to act")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change a setting")
    asked = parser.parse_args()
    if not (program := chromium.find()):
        sys.exit(chromium.HOW_TO_GET_ONE)
    options = [
        *("--preset", "classroom", "--countries", max(2, asked.players // TABLE_SIZE), "--seed", asked.seed),
        *("--bots", asked.players - 1, "--bot-delay", asked.bot_delay),
        *(f"--set={setting}" for setting in asked.set),
    ]
    with (
        tempfile.TemporaryDirectory() as folder,
        Host(Path(folder, "game"), *options) as host,  # type: ignore[no-untyped-call]
        sync_playwright() as playwright,
    ):
        devices = Devices(playwright.chromium.launch(executable_path=program, args=chromium.ARGUMENTS))
        figures = _lesson(Game(devices, host), asked.minutes * 60, random.Random(asked.seed))
        figures["page_errors"] = len(devices.errors)
    print(json.dumps(figures, indent=2))
    holds = figures["longest_wait_seconds"] < TARGET_SECONDS and figures["journeys"]
    sys.exit(0 if holds and not figures["page_errors"] else 1)


def _lesson(game: Game, seconds: float, chance: random.Random) -> dict[str, float]:
    page = game.join("Student").page
    game.send(start={})
    page.wait_for_selector(".now")
    page.evaluate(_WATCH, [MOVE, ANY_ANSWER])
    throws, ends = 0, time.monotonic() + seconds
    while time.monotonic() < ends:
        if not next_tap(page, chance):
            page.wait_for_timeout(100)
            continue
        page.wait_for_timeout(THINKING_SECONDS * 1000)
        if button := next_tap(page, chance):
            with suppress(Error):  # its time has run out meanwhile
                is_throw = button.inner_text(timeout=1000).startswith("Throw the dice")
                button.click(timeout=2000)
                throws += is_throw
                page.wait_for_timeout(200)
    seen = page.evaluate("[...seen, [performance.now() / 1000, true, true]]")
    world = game.look().world  # type: ignore[no-untyped-call]
    student = next(player for player in world.players if not player.bot)
    return {
        "players": len(world.players),
        "throws": throws,
        "journeys": student.journey - 1,
        **_figures(seen),
    }


def next_tap(page: Page, chance: random.Random) -> Locator | None:
    """The student takes any journey whenever they may, and otherwise the first answer."""
    departures = page.locator(".now .departures").get_by_role("button")
    if departures.count():
        journeys = departures.and_(page.locator(".button"))
        among = journeys if journeys.count() else departures  # many are folded by country
        return among.nth(chance.randrange(among.count() or 1))
    wanted = (
        page.get_by_role("button", name="Yes, do it"),
        page.locator(MOVE),
        page.locator(BID).first,
        page.locator(ANY_ANSWER),
        page.get_by_role("button", name="Start again"),
        page.locator(".arrival .button"),
    )
    return next((buttons.first for buttons in wanted if buttons.count()), None)


def _figures(seen: list[tuple[float, bool, bool]]) -> dict[str, float]:
    """`seen` has each change: its time, and whether there is then a move, and anything at all, to answer."""
    waits, waiting, busy = [0.0], 0.0, 0.0
    for (began, has_move, has_any), (ended, *_) in pairwise(seen):
        waiting = 0 if has_move else waiting + ended - began
        waits.append(waiting)
        busy += (ended - began) * has_any
    seconds = seen[-1][0] - seen[0][0]
    return {
        "seconds": round(seconds),
        "longest_wait_seconds": round(max(waits), 1),
        "percent_with_something_to_press": round(100 * busy / seconds),
    }


if __name__ == "__main__":
    main()
