"""Writing a stored game as files that a person, a spreadsheet or a program can read."""

import os
from functools import cached_property
from pathlib import Path

from imonopoly.reports.columns import TABLES, Cells
from imonopoly.reports.csv_text import csv_text
from imonopoly.reports.event_lines import event_lines
from imonopoly.reports.page import page
from imonopoly.reports.tables import ExportedRows, tables
from imonopoly.storage.anonymizing import anonymized
from imonopoly.storage.atomic_files import atomic_folder, require_outside
from imonopoly.storage.erased import as_shown
from imonopoly.storage.locations import LocationLike, folder_of, location_of
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.record import Record

WORKBOOK = "game.xlsx"
REPORT = "report.html"
EVENTS = "events.jsonl"


def export(
    folder: LocationLike, *, out: str | os.PathLike[str], anonymous: bool = False, excel: bool = False
) -> list[Path]:
    """Writes the tables, a workbook, a one-file report and `events.jsonl` into `out`, and gives their paths.

    `anonymous` numbers the players at random, and drops drawings, typed text and the time of day. `excel`
    marks the CSV files as UTF-8, which Excel does not assume. The game is only read, and if anything fails,
    `out` stays as it was.
    """
    folder, out = location_of(folder), folder_of(out, "--out")
    record = read_game(folder)
    require_outside(folder, out)
    with damage_as_bad_input(folder), atomic_folder(out) as draft:
        files = ExportFiles(record, anonymous=anonymous)
        made = {**files.data(excel=excel), WORKBOOK: files.workbook(), REPORT: files.report()}
        for name, content in made.items():
            (draft / name).write_bytes(content)
    # Programs take the last path for the events.
    return [Path(out, name) for name in sorted(made, key=lambda name: name == EVENTS)]


class ExportFiles:
    """The files of an export. For an anonymous one, they are all made from the anonymized record."""

    def __init__(self, record: Record, *, anonymous: bool) -> None:
        self._record = anonymized(record) if anonymous else as_shown(record)

    def data(self, *, excel: bool) -> dict[str, bytes]:
        """The tables and the events, by their files' names.

        Excel garbles accents without a byte order mark, which some programs take for a part of the header.
        """
        encoding = "utf-8-sig" if excel else "utf-8"
        files = {f"{name}.csv": _csv(name, rows).encode(encoding) for name, rows in self._tables.rows.items()}
        return files | {EVENTS: b"".join(f"{line}\n".encode() for line in event_lines(self._record))}

    def workbook(self) -> bytes:
        from imonopoly.reports.workbook import workbook  # no other command should wait for openpyxl to load

        return workbook(self._tables)

    def report(self) -> bytes:
        return page(self._record).encode()

    @cached_property
    def _tables(self) -> ExportedRows:
        return tables(self._record)


def _csv(table: str, rows: list[Cells]) -> str:
    return csv_text([[column.name for column in TABLES[table].columns], *rows])
