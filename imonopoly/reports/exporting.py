"""Writing a stored game as files that a person, a spreadsheet or a program can read."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.reports.columns import GAME, TABLES, Cells
from imonopoly.reports.csv_text import csv_text
from imonopoly.reports.debrief import Analysis
from imonopoly.reports.event_lines import event_lines
from imonopoly.reports.page import page
from imonopoly.reports.tables import ExportedRows, tables
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.atomic_files import atomic_folder, require_outside
from imonopoly.storage.erased import as_shown
from imonopoly.storage.locations import LocationLike, folder_of, is_same, location_of
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.record import Record
from imonopoly.storage.stored_game import Location

WORKBOOK = "game.xlsx"
EVENTS = "events.jsonl"


def export(
    folder: LocationLike | Sequence[LocationLike],
    *,
    out: str | os.PathLike[str],
    anonymous: bool = False,
    excel: bool = False,
) -> list[Path]:
    """Writes the tables, a workbook, a one-file report and `events.jsonl` into `out`, and gives their paths.

    `anonymous` numbers the players at random, and drops drawings, typed text and the time of day. `excel`
    marks the CSV files as UTF-8, which Excel does not assume. The game is only read, and if anything fails,
    `out` stays as it was.

    With a list of several games, each table and event has their `game` too, and each has its own report.
    """
    given = folder if isinstance(folder, Sequence) and not isinstance(folder, str) else [folder]
    locations, out = [location_of(each) for each in given], folder_of(out, "--out")
    games: dict[str, ExportedGame] = {}
    for label, location in _labelled(locations, anonymous).items():
        record = read_game(location)
        require_outside(location, out)
        with damage_as_bad_input(location):
            games[label] = (game := ExportedGame(record, anonymous=anonymous))
            _ = game.tables  # so that damage is told of with its game
    with damage_as_bad_input(locations[0]), atomic_folder(out) as draft:
        made = {**data_files(games, excel=excel), WORKBOOK: [workbook_file(games)]}
        for label, game in games.items():
            del game.tables  # to make room for the report
            made[f"report{label and '-'}{label}.html"] = [game.report()]
        for name, pieces in made.items():
            with (draft / name).open("wb") as file:
                file.writelines(pieces)
    # Programs take the last path for the events.
    return [Path(out, name) for name in sorted(made, key=lambda name: name == EVENTS)]


def _labelled(locations: list[Location], anonymous: bool) -> dict[str, Location]:
    """One game alone has no label. A folder may be named after a class or a person."""
    if not locations:
        raise BadInput("name at least one game to export")
    if len(locations) == 1:
        return {"": locations[0]}
    labelled: dict[str, Location] = {}
    for number, location in enumerate(locations, 1):
        if any(is_same(location, other) for other in labelled.values()):
            raise BadInput(f"{location}: this game is named twice")
        name = location.resolve().name if isinstance(location, Path) else location.game
        label = f"game-{number}" if anonymous else name
        while label.casefold() in map(str.casefold, labelled):
            label += f"-{number}"
        labelled[label] = location
    return labelled


class ExportedGame:
    """For an anonymous export, everything is made from the anonymized record."""

    def __init__(self, record: Record, *, anonymous: bool) -> None:
        self.record = anonymized(record) if anonymous else as_shown(record)

    def report(self) -> bytes:
        return page(self.record, self._analysis).encode()

    @cached_property
    def _analysis(self) -> Analysis:
        return Analysis(self.record)

    @cached_property
    def tables(self) -> ExportedRows:
        return tables(self.record, self._analysis)


def data_files(games: Mapping[str, ExportedGame], *, excel: bool) -> dict[str, Iterable[bytes]]:
    """The tables and the events in pieces, by their files' names. `games` are by label.

    Excel garbles accents without a byte order mark, which some programs take for a part of the header.
    """
    encoding = "utf-8-sig" if excel else "utf-8"
    files = {f"{name}.csv": [_csv(name, games).encode(encoding)] for name in TABLES}
    lines = (line for label, game in games.items() for line in event_lines(game.record, label))
    return {**files, EVENTS: (f"{line}\n".encode() for line in lines)}


def workbook_file(games: Mapping[str, ExportedGame]) -> bytes:
    from imonopoly.reports.workbook import workbook  # no other command should wait for XlsxWriter to load

    return workbook({label: game.tables for label, game in games.items()})


def _csv(table: str, games: Mapping[str, ExportedGame]) -> str:
    header: Cells = [column.name for column in (*TABLES[table].columns, *[GAME] * any(games))]
    rows = (
        [*row, label] if label else row for label, game in games.items() for row in game.tables.rows[table]
    )
    return csv_text([header, *rows])
