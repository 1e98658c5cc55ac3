"""Writing a stored game as files that a spreadsheet or a program can read."""

import csv
import os
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.history.reading import read_game
from imonopoly.reports.event_lines import event_lines
from imonopoly.reports.tables import COLUMNS, tables

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def export(folder: str | os.PathLike[str], *, out: str | os.PathLike[str]) -> list[Path]:
    """Writes the tables and `events.jsonl` into `out`, and gives their paths. The game is only read."""
    record = read_game(folder)
    paths = [Path(out, f"{name}.csv") for name in COLUMNS]
    try:
        Path(out).mkdir(parents=True, exist_ok=True)
        for path, (name, rows) in zip(paths, tables(record).items(), strict=True):
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([COLUMNS[name].split(), *(map(_as_text, row) for row in rows)])
        paths.append(Path(out, "events.jsonl"))
        with paths[-1].open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in event_lines(record))
    except OSError as error:
        raise BadInput(f"{error.filename or out}: {error.strerror}") from None
    return paths


def _as_text(cell: str | int) -> str | int:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
