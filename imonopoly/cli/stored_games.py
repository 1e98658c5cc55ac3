"""The commands that verify, export, fork, erase and copy a stored game."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, confirm

import imonopoly
from imonopoly.cli import options
from imonopoly.storage.locations import location_of, open_game

Folder = Annotated[str, Argument(help="A game's folder, or its PostgreSQL URL.")]


def verify(folder: Folder, as_json: options.Json = False) -> None:
    """Check, from its logs alone, that a game's invariants hold.

    It writes nothing, and the game may be running. It reports ok, events, cpu_seconds and problems.
    """
    verdict = imonopoly.verify(location := location_of(folder))
    if as_json:
        print(json.dumps(asdict(verdict)))
    elif verdict.ok:
        print(f"ok  {location}: {verdict.events} events")
    else:
        print(*(f"{location}: {problem}" for problem in verdict.problems), sep="\n", file=sys.stderr)
    raise Exit(0 if verdict.ok else 1)


def export(
    folder: Annotated[list[str], Argument(help="A game's folder or PostgreSQL URL, or several.")],
    out: Annotated[
        Path, Option(metavar="DIR", help="Where the files go. It must lie outside the game's folder.")
    ],
    anonymous: Annotated[
        bool, Option("--anonymous", help="Replace names, and drop drawings and typed text.")
    ] = False,
    excel: Annotated[
        bool, Option("--excel", help="Mark the CSV files as UTF-8, so that Excel reads their accents.")
    ] = False,
) -> None:
    """Write a game as CSV tables, a workbook, a one-file report and JSON lines.

    The game is only read, and may be unfinished or running. All the files are written, or none. Several
    games share their tables, which then have the column `game`.
    """
    print(*imonopoly.export(folder, out=out, anonymous=anonymous, excel=excel), sep="\n")


def fork(
    folder: Folder,
    at: Annotated[int, Option(metavar="SEQ", help="The moment, as the replay and the tables number it.")],
    out: Annotated[str, Option(metavar="FOLDER", help="The new game's folder, or its PostgreSQL URL.")],
    bots: Annotated[bool, Option("--bots", help="Let a bot stand in for every person.")] = False,
) -> None:
    """Copy a game up to a moment into a new folder, to play on from there.

    The fork has the events up to the end of the step that holds that moment. It is paused, and has new keys,
    a new room code, new dice and reshuffled decks.
    """
    print(f"Forked into {imonopoly.fork(folder, at=at, out=out, bots=bots)}. Host it to play on.")


def erase(folder: Folder, yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False) -> None:
    """Erase every name, drawing and typed text from a game itself, for good, and renumber its players.

    Every key and the room code change. While a host has the game open, erase it from that host's console.
    """
    location = location_of(folder)
    if not yes and sys.stdin.isatty():
        open_game(location)
        question = f"Erase every name, drawing and typed text from {location}? This cannot be undone"
        confirm(question, abort=True)
    imonopoly.erase(location)
    print(f"Erased the names, drawings and typed text of {location}.")


def copy(
    source: Folder,
    target: Annotated[str, Argument(help="A new folder, or the PostgreSQL URL of a new game.")],
) -> None:
    """Copy a whole game between folders and databases. Nothing is ever overwritten."""
    print(f"Copied {imonopoly.copy(source, target)} events to {location_of(target)}.")
