"""How long an export of a long game takes, and a class's debrief after the bell.

    python -m tools.bench_reports export [--events 188000] [--keep FOLDER]
    python -m tools.bench_reports debrief [--preset classroom]

It needs the test dependencies, and `debrief` an installed Chromium. Exit status 1 if a target is missed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from imonopoly import fork, simulate
from imonopoly.storage.fork_points import playable
from imonopoly.storage.reading import read_game
from tests.browser import chromium
from tests.browser.devices import LAPTOP, Devices
from tests.browser.games import Game
from tests.support.hosts import Host

TARGETS = {"export_seconds": 15, "export_mb": 250, "bell_to_debrief_seconds": 2}
# Twelve tables of six bots write a little more than this in a minute.
EVENTS_A_MINUTE = 650


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure an export, or the wait for a debrief.")
    parser.add_argument("what", choices=("export", "debrief"))
    parser.add_argument("--events", type=int, default=188_000, help="the length of the game to export")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="keep that game there, or use the one there"
    )
    parser.add_argument("--preset", default="classroom", help="of the class to debrief")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if asked.what == "export":
            figures = _export(asked.keep or scratch / "game", asked.events, scratch)
        else:
            figures = _debrief(asked.preset, scratch)
    print(json.dumps(figures, indent=2))
    sys.exit(any(figures.get(name, 0) > most for name, most in TARGETS.items()))


def _export(game: Path, events: int, scratch: Path) -> dict[str, float]:
    if not game.exists():
        settings = {"minutes": events // EVENTS_A_MINUTE + 1}
        simulate(preset="party", countries=12, players=72, settings=settings, seed=1, out=scratch / "whole")
        fork(scratch / "whole", at=events, out=game)
    # A child begins with its parent's peak of memory, so the measured one is started by a small process.
    began = time.perf_counter()
    command = [sys.executable, "-m", "imonopoly", "export", str(game), "--out", str(scratch / "files")]
    said = subprocess.check_output([sys.executable, "-c", _MEASURE, *command], text=True)
    seconds, (cpu_seconds, kilobytes) = time.perf_counter() - began, json.loads(said)
    return {
        "events": read_game(game).length,
        "export_seconds": round(seconds, 1),
        "export_cpu_seconds": round(cpu_seconds, 1),
        "export_mb": round(kilobytes / 1024),
    }


_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print([used.ru_utime + used.ru_stime, used.ru_maxrss / (1024 if sys.platform == "darwin" else 1)])
"""


# These are tried at every frame. A locator waits up to half a second between two tries.
_OFFER = "[...document.querySelectorAll('button')].find(one => /present the/i.test(one.innerText))"
_SHOWS_A_CHART = "document.querySelector('section.figure')"


def _debrief(preset: str, scratch: Path) -> dict[str, float]:
    """A class of bots is hosted from just before its end, and the console is tapped as soon as it can be."""
    if not (program := chromium.find()):
        sys.exit(f"This {chromium.HOW_TO_GET_ONE}")
    simulate(preset=preset, countries=6, players=36, seed=1, out=scratch / "whole")
    events = playable(read_game(scratch / "whole")).stop - 100
    fork(scratch / "whole", at=events, out=scratch / "game")
    with (
        Host(scratch / "game", "--bot-delay", 0) as host,  # type: ignore[no-untyped-call]
        sync_playwright() as playwright,
    ):
        devices = Devices(playwright.chromium.launch(executable_path=program, args=chromium.ARGUMENTS))
        game = Game(devices, host)
        page = game.open_console().page
        game.send(resume={})
        rung = time.perf_counter()
        game.send(ring_bell={})
        page.wait_for_function(f"() => {_OFFER}")
        ended = time.perf_counter()
        page.wait_for_function(f"() => ({_OFFER}?.click(), {_SHOWS_A_CHART})")
        shown = time.perf_counter()
        replay = devices.open(f"{host.url}/replay?face=debrief#{host.facilitator_key}", LAPTOP)
        replay.wait_for_function(f"() => {_SHOWS_A_CHART}")
        replayed = time.perf_counter()
    return {
        "events": events,
        "bell_to_end_seconds": round(ended - rung, 2),
        "bell_to_debrief_seconds": round(shown - rung, 2),
        "with_the_replay_seconds": round(replayed - shown, 2),
    }


if __name__ == "__main__":
    main()
