"""The tables as one xlsx workbook: numbers as numbers, and text as text whatever it begins with."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from imonopoly.reports.columns import GAME, TABLES, WORKBOOK_REMARKS, Cell, Cells, Column
from imonopoly.reports.tables import ExportedRows
from imonopoly.reports.zipping import zipped

MOST_ROWS = 1_048_575  # of an Excel sheet, below its header
EXACT_BELOW = 10**15  # Excel keeps 15 digits of a number
WIDEST = 70
GUIDE = "columns"

_MEASURED_ROWS = 500
# XML has no way to hold these.
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# Excel reads _x0041_ as the letter A, unless the first underscore is written in that way itself.
_READ_AS_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
# openpyxl always notes when a workbook was made and saved. The format asks for neither.
_PROPERTIES, _DATES = "docProps/core.xml", re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")


def workbook(games: Mapping[str, ExportedRows]) -> bytes:
    """`games` are by label, which one alone does not have."""
    book = Workbook(write_only=True)
    book.properties.creator, book.properties.title = "imonopoly", "International Monopoly"
    guide: list[Cells] = []
    # The result is what a reader looks for first.
    for name in sorted(TABLES, key=lambda name: name != "standings"):
        columns, rows = _with_names(name, games)
        guide.append([name, "(a row)", TABLES[name].rows_are])
        guide += [[name, column.name, column.meaning] for column in columns]
        for part, start in enumerate(range(0, len(rows) or 1, MOST_ROWS), 1):
            title = name if part == 1 else f"{name} {part}"
            _add_sheet(book, title, [column.name for column in columns], rows[start : start + MOST_ROWS])
    remarks: list[Cells] = [["(all)", "", remark] for remark in WORKBOOK_REMARKS]
    _add_sheet(book, GUIDE, ["sheet", "column", "meaning"], remarks + guide, index=1)
    book.save(file := BytesIO())
    with ZipFile(file) as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    parts[_PROPERTIES] = _DATES.sub(b"", parts[_PROPERTIES])
    return zipped(parts)


def _with_names(name: str, games: Mapping[str, ExportedRows]) -> tuple[list[Column], list[Cells]]:
    """Adds a column of names for each column of ids, so that nobody has to look an id up."""
    columns = TABLES[name].columns
    ids = [index for index, column in enumerate(columns) if column.holds_player]
    added = [Column(f"{columns[i].name}_name", f'"{columns[i].name}" by name.') for i in ids]
    rows: list[Cells] = [
        [*row, *(tables.names.get(str(row[i]), row[i]) for i in ids), *[label] * bool(label)]
        for label, tables in games.items()
        for row in tables.rows[name]
    ]
    return [*columns, *added, *[GAME] * any(games)], rows


def _add_sheet(
    book: Workbook, title: str, header: list[str], rows: Sequence[Cells], index: int | None = None
) -> None:
    sheet = book.create_sheet(title, index)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{len(rows) + 1}"
    measured = rows[:: len(rows) // _MEASURED_ROWS + 1]
    for index, name in enumerate(header):
        longest = max((_width(row[index]) for row in measured), default=0)
        # The header shares its cell with the filter's button.
        width = min(max(len(name) + 5, longest + 3), WIDEST)
        sheet.column_dimensions[get_column_letter(index + 1)].width = width
    sheet.append([_heading(sheet, name) for name in header])
    for row in rows:
        sheet.append(list(_typed(sheet, row)))


def _width(value: Cell) -> int:
    return len(f"{float(value):.8g}" if isinstance(value, Fraction) else str(value))


def _heading(sheet: Any, name: str) -> Any:
    cell = WriteOnlyCell(sheet, name)
    cell.font, cell.fill = Font(name="Calibri", size=11, bold=True), PatternFill("solid", fgColor="DDE8E0")
    return cell


def _typed(sheet: Any, row: Cells) -> Iterator[Any]:
    for value in row:
        match value:
            case "":
                yield None
            case str():
                yield _text(sheet, value)
            case int() if abs(value) >= EXACT_BELOW:
                yield _text(sheet, str(value))
            case int() if abs(value) >= 10**11:
                cell = WriteOnlyCell(sheet, value)
                cell.number_format = "0"  # or it would be shown as 1E+11
                yield cell
            case Decimal() | Fraction():
                yield float(value)
            case _:
                yield value


def _text(sheet: Any, text: str) -> Any:
    if text.isascii() and text.isalnum() and text[0].isalpha() and len(text) <= WIDEST:
        return text  # most cells, which are much quicker without a style
    cell = WriteOnlyCell(sheet, _READ_AS_ESCAPE.sub("_x005F_", _UNWRITABLE.sub("\ufffd", text)))
    cell.data_type = "s"  # openpyxl takes =1+1 for a formula, and #N/A for an error
    cell.number_format = "@"  # and so would a spreadsheet, once the cell is edited
    if len(text) > WIDEST:
        cell.alignment = Alignment(wrap_text=True, vertical="top")
    return cell
