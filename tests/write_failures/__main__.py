"""Kills each command that writes, and fills its disk, at every one of its writes."""

import argparse
import sys
import tempfile
import traceback
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from random import Random

from imonopoly.cli.main import COMMANDS
from imonopoly.setup.roster.grid import decode
from tests.write_failures.cases import CASES, GAME
from tests.write_failures.trials import Trials
from tests.write_failures.writes import Failure

# What the commands load only when they need it, and every fork would load again.
_LOADED_LATE = (
    "server.host.main",
    "server.parts.coordinator",
    "server.parts.node",
    "server.parts.new_credentials",
    "reports.workbook",
)
_NEW_SERVER = "new"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of: {', '.join(CASES)}")
    parser.add_argument("--database", nargs="?", const=_NEW_SERVER, metavar="URL", help="in PostgreSQL")
    parser.add_argument(
        "--sample", type=int, metavar="N", help="only N writes of each, and one failure at each"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for module in (*(f"cli.{name}" for name in COMMANDS.values()), *_LOADED_LATE):
        import_module(f"imonopoly.{module}")
    decode(b"name")  # likewise what the first decoding loads
    with ExitStack() as stack:
        if options.database == _NEW_SERVER:
            server = stack.enter_context(import_module("tests.support.postgres").Postgres())
            options.database = server.new_url()
        trials = Trials(Path(stack.enter_context(tempfile.TemporaryDirectory())), options.database)
        possible = [name for name, case in CASES.items() if not options.database or GAME in case.command]
        names = options.cases or possible
        failed = [_try_case(trials, name, options.sample, Random(f"{options.seed} {name}")) for name in names]
    sys.exit(1 if any(failed) else 0)


def _try_case(trials, name, sample, random):
    writes, failed = trials.writes_of(name), 0
    chosen = [(failure, at) for failure in Failure for at in range(1, writes + 1)]
    if sample and writes:  # one from each stretch of the writes, the failures in turn
        failures = random.sample(list(Failure), len(Failure))
        chosen = [
            (failures[n % len(failures)], 1 + int((n + random.random()) * writes / sample))
            for n in range(sample)
        ]
    for failure, at in chosen:
        try:
            trials.try_one(name, failure, at)
        except Exception:
            failed += 1
            print(f"{name}: {failure} at write {at}:\n{traceback.format_exc()}", flush=True)
    print(f"{name}: {writes} writes, {len(chosen)} trials, {failed} failed", flush=True)
    return failed


if __name__ == "__main__":
    main()
