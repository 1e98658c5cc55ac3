"""`imonopoly bench`."""

import json
import math
import sys
from typing import Annotated

from typer import Exit, Option

from coordinator.features.roster import MOST_PLAYERS
from coordinator.features.starting import FEWEST_PLAYERS
from imonopoly.bad_input import BadInput
from imonopoly.cli import options
from imonopoly.setup.plan import MOST_COUNTRIES
from imonopoly.storage.locations import folder_of


def bench(
    tables: Annotated[int, Option(metavar="N", min=1, max=MOST_COUNTRIES, help="How many tables play.")] = 20,
    seats: Annotated[int, Option(metavar="N", min=1, help="How many players sit at each table.")] = 6,
    rate: Annotated[
        float,
        Option(metavar="N", help="Moves a second in the whole room. With 0 it plays as fast as it can."),
    ] = 100,
    seconds: Annotated[float, Option(metavar="N", help="How long to measure.")] = 10,
    warmup: Annotated[float, Option(metavar="SECONDS", help="How long to play before measuring.")] = 5,
    age: Annotated[
        int,
        Option(metavar="MOVES", min=0, help="First play so many at each table, kill the host and resume."),
    ] = 0,
    sync_ms: Annotated[
        float, Option(metavar="MS", help="Make each sync to the disk take so much longer.")
    ] = 0,
    idle: Annotated[bool, Option("--idle", help="After the warm-up, measure a room that rests.")] = False,
    shared_screens: Annotated[
        bool, Option("--shared-screens", help="Add each table's screen, a projector and a console.")
    ] = False,
    folder: Annotated[
        str | None,
        Option("--folder", metavar="FOLDER", help="Keep the game there, or go on with one kept there."),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="Fix the dice, the decks and who travels.")] = 1,
    as_json: options.Json = False,
) -> None:
    """Put a real host under load over WebSockets, and say what it costs."""
    for name, value in (("rate", rate), ("seconds", seconds), ("warmup", warmup), ("sync-ms", sync_ms)):
        if not (math.isfinite(value) and value >= 0):
            raise BadInput(f"--{name} takes a number, 0 or more, not {value}")
    if not seconds:
        raise BadInput("--seconds must be more than 0")
    if not FEWEST_PLAYERS <= (players := tables * seats) <= MOST_PLAYERS:
        raise BadInput(
            f"a game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players; --tables and --seats make {players}"
        )
    kept = None if folder is None else folder_of(folder, "--folder")
    # Here, so that the list of commands need not wait for the host to load.
    from imonopoly.simulation.bench.failure import BenchFailed
    from imonopoly.simulation.bench.measuring import Load, measure

    try:
        figures = measure(
            Load(tables, seats, rate, seconds, warmup, age, idle, shared_screens, seed, kept, sync_ms)
        )
    except BenchFailed as failure:
        print(f"imonopoly: {failure}", file=sys.stderr)
        raise Exit(1) from None
    if as_json:
        print(json.dumps(figures))
        return
    for name, figure in figures.items():
        if figure is not None:
            print(f"{name.replace('_', ' '):<28}{figure:>12}")
