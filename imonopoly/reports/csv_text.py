"""Rows as CSV in which text stays text."""

import csv
from collections.abc import Iterable
from io import StringIO
from typing import Any

from imonopoly.reports.columns import Cell, Cells

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_text(rows: Iterable[Cells], **dialect: Any) -> str:
    csv.writer(text := StringIO(), **dialect).writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run a name that begins like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
