"""`imonopoly simulate`."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from typer import Exit, Option

import imonopoly
from imonopoly import BadInput, Comparison, Tally
from imonopoly.cli import options
from imonopoly.setup.plan import split_countries, split_settings
from imonopoly.simulation import workers
from imonopoly.simulation.comparing.chart import chart as drawn
from imonopoly.simulation.comparing.comparison import USUAL_GAMES
from imonopoly.simulation.comparing.table import table
from imonopoly.storage.atomic_files import write_atomically


def simulate(
    preset: options.Preset = None,
    countries: options.Countries = None,
    settings: options.Settings = None,
    players: Annotated[
        int | None, Option(metavar="N", help="How many bots play. The default is four to a country.")
    ] = None,
    games: Annotated[
        int | None,
        Option(metavar="N", help=f"How many games. The default is 1, or {USUAL_GAMES} of each variant."),
    ] = None,
    seed: options.Seed = None,
    out: Annotated[
        str | None, Option(metavar="FOLDER", help="Save a single game there, or at a PostgreSQL URL.")
    ] = None,
    faults: Annotated[
        bool, Option("--faults", help="Crash ledgers, break streams and repeat commands, by the seed.")
    ] = False,
    audit_every_commit: Annotated[
        bool, Option("--audit-every-commit", help="Check each game as it goes, and not only at its end.")
    ] = False,
    compare: Annotated[
        list[str] | None,
        Option(metavar="VARIANTS", help="Compare variants, such as official,quick or start_cash=1000,2000."),
    ] = None,
    chart: Annotated[Path | None, Option(metavar="FILE.svg", help="Draw the comparison there.")] = None,
    cores: Annotated[
        int | None, Option(metavar="N", min=1, help="How many cores to use. The default is all.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Play bot games without a network, checking all that must hold, or compare rules over many.

    A move takes 15 game seconds, and where no ending is set, `rounds` is 200. Each game's seed is one more
    than the last, and each problem names the seed that repeats it. --compare may be repeated.

    With --audit-every-commit, --faults or --out, a game is checked at every commit. That is slower, says
    where a problem arose, and gives the same game.

    It reports games, finished, throws, journeys (those within a country too), citizenships,
    nationalizations, trades, bankruptcies, violations, cpu_seconds, games_with_nationalization, seed,
    problems, faults, and cut_off: the finished games that `rounds` or the bell of `minutes` ended. Without
    --faults, players has moves_a_player, percent_who_travel (abroad), percent_who_gain_citizenship,
    percent_who_go_bankrupt, largest_table, largest_table_median (of each game's largest), and
    largest_table_unforced, which leaves out arrivals that a card or a double brought about.
    """
    requested: dict[str, Any] = {
        "preset": None if preset is None else preset.lower(),
        "countries": () if countries is None else split_countries(countries),
        "settings": split_settings(settings or ()),
        "players": players,
        "games": (USUAL_GAMES if compare else 1) if games is None else games,
        "seed": seed,
        "audit_every_commit": audit_every_commit,
        "workers": cores or workers.cores(),
    }
    if compare and (out is not None or faults):
        raise BadInput(f"--compare does not go with {'--out' if out else '--faults'}")
    if chart:
        _check_chart(chart, bool(compare))
    with _progress_bar() as show:
        played = count(1)
        result = (
            imonopoly.compare(compare, **requested, progress=show)
            if compare
            else imonopoly.simulate(
                **requested, out=out, faults=faults, progress=lambda: show(next(played), requested["games"])
            )
        )
    if isinstance(result, Comparison):
        _print_comparison(result, chart, as_json)
    else:
        _print_tally(result, as_json)
    raise Exit(1 if result.problems else 0)


def _check_chart(file: Path, is_comparison: bool) -> None:
    """This is checked before the games are played, because they may take long."""
    if not is_comparison:
        raise BadInput("--chart draws a comparison; add --compare")
    if file.suffix.lower() != ".svg" or file.is_dir():
        raise BadInput(f"{file}: a chart is written to a file that ends in .svg")
    if not file.parent.is_dir():
        raise BadInput(f"{file}: there is no folder {file.parent}")


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # It uses no thread to refresh itself, so that the workers can be forked.
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("Playing", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def _print_tally(tally: Tally, as_json: bool) -> None:
    figures = asdict(tally)
    if as_json:
        print(json.dumps(figures))
        return
    del figures["problems"], figures["faults"]
    figures |= figures.pop("players") or {}
    figures |= {f"fault: {fault}": times for fault, times in tally.faults.items()}
    lines = (f"{name.replace('_', ' '):<30}{value:>10}" for name, value in figures.items())
    print(*lines, *tally.problems, sep="\n")


def _print_comparison(comparison: Comparison, chart: Path | None, as_json: bool) -> None:
    figures = asdict(comparison)
    print(json.dumps(figures.pop("totals") | figures) if as_json else "\n".join(table(comparison)))
    if chart:
        write_atomically(chart, drawn(comparison).encode())
