"""The tables as one xlsx workbook: numbers as numbers, and text as text whatever it begins with."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from xlsxwriter import Workbook

from imonopoly.reports.columns import GAME, TABLES, WORKBOOK_REMARKS, Cell, Cells, Column
from imonopoly.reports.tables import ExportedRows
from imonopoly.reports.zipping import zipped

MOST_ROWS = 1_048_575  # of an Excel sheet, below its header
EXACT_BELOW = 10**15  # Excel keeps 15 digits of a number
WIDEST = 70
GUIDE = "columns"

_MEASURED_ROWS = 500
# XlsxWriter always notes when a workbook was made and saved. The format asks for neither.
_PROPERTIES, _DATES = "docProps/core.xml", re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")


def workbook(games: Mapping[str, ExportedRows]) -> bytes:
    """`games` are by label, which one alone does not have."""
    # The result is what a reader looks for first.
    names = sorted(TABLES, key=lambda name: name != "standings")
    guide: list[Cells] = [["(all)", "", remark] for remark in WORKBOOK_REMARKS]
    for name in names:
        guide.append([name, "(a row)", TABLES[name].rows_are])
        guide += [[name, column.name, column.meaning] for column in _columns(name, games)]
    # Temporary files would hold the names, and on Windows a virus scanner may keep them from being removed.
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"author": "imonopoly", "title": "International Monopoly"})
        sheets = _Sheets(book)
        for name in names:
            header, rows = [column.name for column in _columns(name, games)], _rows(name, games)
            for part, start in enumerate(range(0, len(rows) or 1, MOST_ROWS), 1):
                sheets.add(name if part == 1 else f"{name} {part}", header, rows[start : start + MOST_ROWS])
            if name == names[0]:
                sheets.add(GUIDE, ["sheet", "column", "meaning"], guide)
    with ZipFile(file) as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    parts[_PROPERTIES] = _DATES.sub(b"", parts[_PROPERTIES])
    return zipped(parts)


def _columns(name: str, games: Mapping[str, ExportedRows]) -> list[Column]:
    """Adds a column of names for each column of ids, so that nobody has to look an id up."""
    columns = TABLES[name].columns
    added = [Column(f"{each.name}_name", f'"{each.name}" by name.') for each in columns if each.holds_player]
    return [*columns, *added, *[GAME] * any(games)]


def _rows(name: str, games: Mapping[str, ExportedRows]) -> list[Cells]:
    ids = [index for index, column in enumerate(TABLES[name].columns) if column.holds_player]
    return [
        [*row, *(tables.names.get(str(row[i]), row[i]) for i in ids), *[label] * bool(label)]
        for label, tables in games.items()
        for row in tables.rows[name]
    ]


class _Sheets:
    def __init__(self, book: Workbook) -> None:
        self._book = book
        self._heading = book.add_format({"bold": True, "bg_color": "#DDE8E0"})
        self._whole = book.add_format({"num_format": "0"})  # or a large sum would be shown as 1E+11
        # Or a spreadsheet would take =1+1 for a formula, once the cell is edited.
        self._text = book.add_format({"num_format": "@"})
        self._long_text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})

    def add(self, title: str, header: list[str], rows: Sequence[Cells]) -> None:
        sheet = self._book.add_worksheet(title)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(header) - 1)
        measured = rows[:: len(rows) // _MEASURED_ROWS + 1]
        for column, name in enumerate(header):
            longest = max((_width(row[column]) for row in measured), default=0)
            # The header shares its cell with the filter's button.
            sheet.set_column(column, column, min(max(len(name) + 5, longest + 3), WIDEST))
            sheet.write_string(0, column, name, self._heading)
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row):
                if isinstance(value, str):
                    self._write_text(sheet, number, column, value)
                elif not isinstance(value, int):
                    sheet.write_number(number, column, float(value))
                elif abs(value) < EXACT_BELOW:
                    sheet.write_number(number, column, value, self._whole if abs(value) >= 10**11 else None)
                else:
                    self._write_text(sheet, number, column, str(value))

    def _write_text(self, sheet: Any, row: int, column: int, text: str) -> None:
        look = self._long_text if len(text) > WIDEST else self._text
        if text.startswith("<r>"):  # XlsxWriter would take it for its own markup
            sheet.write_rich_string(row, column, text[0], text[1], text[2:], look)
        elif text:
            sheet.write_string(row, column, text, look)


def _width(value: Cell) -> int:
    return len(f"{float(value):.8g}" if isinstance(value, Fraction) else str(value))
