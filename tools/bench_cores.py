"""How fast `simulate` and its rules throw, and a stored game is folded, beside a fixed workload.

    python -m tools.bench_cores [--rounds 7]

Exit status 1 if a median misses its target.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from imonopoly import simulate, verify
from imonopoly.storage.folder import GameFolder
from imonopoly.storage.record import core_of
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.writer import Ledger
from tools.recorded_run import RecordedRun
from tools.reference_workload import laps_per_cpu_second

THROWS_A_LAP = 2.0  # monopyly reaches 5.1
EVENTS_A_SECOND = 150_000
GAMES = 30


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure simulation and replay.")
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    _, throws_a_lap = measure("simulate, classic: throws", classic_throws, rounds)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "game"
        simulate(countries=6, players=36, seed=1, out=folder)
        events_a_second, _ = measure("replay, as on resuming: events", lambda: resume(folder), rounds)
        measure("verify: events", lambda: verify(folder).events, rounds)
    measure("the rules alone: throws", partial(decide_again, [*map(RecordedRun, range(GAMES))]), rounds)
    sys.exit(throws_a_lap < THROWS_A_LAP or events_a_second < EVENTS_A_SECOND)


def classic_throws() -> int:
    return simulate(preset="classic", players=4, games=GAMES, seed=0, workers=1).throws


def decide_again(games: list[RecordedRun]) -> int:
    return sum(game.decide_again() for game in games)


def resume(path: Path) -> int:
    """Opens every ledger as its node does: reads it, checks its hashes, folds it and indexes it."""
    folder, events = GameFolder.open(path), 0
    for name in (COORDINATOR, *folder.boards()):
        with closing(folder.open_log(name, writable=False)) as log:
            events += Ledger(name, core_of(name), log, ManualTime(), b"").state.position
    return events


def measure(what: str, work: Callable[[], int], rounds: int) -> tuple[float, float]:
    """The medians of how much is done in a CPU-second, and in the time of a reference lap."""
    speeds, ratios, after = [], [], laps_per_cpu_second()
    for _ in range(rounds):
        before, began = after, time.process_time()
        speeds.append(work() / (time.process_time() - began))
        after = laps_per_cpu_second()
        ratios.append(speeds[-1] / statistics.mean((before, after)))
    speed, ratio = statistics.median(speeds), statistics.median(ratios)
    print(f"{what} per CPU-second {speed:,.0f} ({min(speeds):,.0f} to {max(speeds):,.0f}),", end=" ")
    print(f"per lap {ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f})")
    return speed, ratio


if __name__ == "__main__":
    main()
