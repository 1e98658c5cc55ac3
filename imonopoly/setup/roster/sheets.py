"""From the bytes of a file to rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from imonopoly.setup.roster.remarks import Problem, note
from imonopoly.setup.text_files import LARGEST_FILE, decode
from protos.roster_pb2 import Remark

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

UNCALCULATED = "#FORMULA!"  # in place of a formula whose result was not saved

_MOST_ROWS, _MOST_COLUMNS = 5000, 60
_DELIMITERS = "\t;|,"  # a comma may stand in a name, so it loses a tie
_NO_ROW = re.compile(r"[-=`_*:+|\s]*|```\w+|sep=.?", re.IGNORECASE)  # empty, a ruled line, or Excel's hint
_INVISIBLE = re.compile("[\u200b\u200e\u200f\ufeff\xad]")  # what is copied along from a web page
_BULLET_OR_ADDRESS = re.compile(r"^(\d{1,4}[.)]|[-*•·\u2013])\s+|(?<=\S) <[^<>\s@]+@[^<>\s@]+>$")
_SIGNATURES = {
    b"%PDF": "PDF",
    b"\xd0\xcf\x11\xe0": ".xls",  # also any Office file with a password
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
}
_MEMBERS = {"content.xml": ".ods", "Index/Document.iwa": ".numbers", "word/document.xml": ".docx"}
_MARKUP = {"HTML/XML": r"\s*<(\?xml|!doctype|html|table|meta)", "JSON": r'\s*(\[\s*[\[{"]|\{\s*")'}


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]  # those that hold something
    name: str = ""
    split_at: str = ""  # in a text file; ", " if a space follows the commas
    notes: list[Remark] = field(default_factory=list)


def sheets_in(data: bytes) -> list[Sheet]:
    if data.startswith(b"PK\x03\x04"):
        return [sheet for sheet in _workbook(data) if sheet.rows]
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Problem("format", kind=kind)
    if not (decoded := decode(data)):
        raise Problem("unreadable")
    for kind, opening in _MARKUP.items():
        if re.match(opening, decoded.text, re.IGNORECASE):
            raise Problem("format", kind=kind)
    rows, split_at = _text_rows(decoded.text)
    notes = [note("encoding", encoding=decoded.guessed)] if decoded.guessed else []
    return [Sheet(rows, split_at=split_at, notes=notes)] if rows else []


def _text_rows(text: str) -> tuple[list[Row], str]:
    lines = [line for line in text.split("\n") if not _NO_ROW.fullmatch(line)]
    if len(lines) > _MOST_ROWS:
        raise Problem("too_large")
    delimiter = _delimiter(lines)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, first = [], 1
    try:
        for cells in reader:
            # A quotation mark that is never closed takes every line after it into one cell.
            if reader.line_num > first and _runs_on(text.split("\n")[first - 1 : reader.line_num], delimiter):
                raise Problem("quote", first)
            rows.append(_row(first, cells))
            first = reader.line_num + 1
    except csv.Error:
        raise Problem("quote", first) from None
    spaced = delimiter == "," and sum(", " in line for line in lines) > len(lines) / 2
    return _worth_reading(rows), ", " if spaced else delimiter


def _delimiter(lines: list[str]) -> str:
    """The mark that most lines have, outside quotes and between two values."""
    bare = [re.sub(r'"[^"]*"', "_", line).strip(" \t") for line in lines]
    counts = Counter(mark for line in bare for mark in _DELIMITERS if mark in line)
    best = max(_DELIMITERS, key=counts.__getitem__)
    if best == "," and counts[rival := max(_DELIMITERS[:-1], key=counts.__getitem__)] * 2 >= counts[best]:
        return rival
    return best


def _runs_on(lines: list[str], delimiter: str) -> bool:
    try:
        list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return True
    return False


def _row(number: int, cells: list[str]) -> Row:
    visible = (_INVISIBLE.sub("", cell).strip() for cell in cells)
    return Row(number, tuple(_BULLET_OR_ADDRESS.sub("", cell) for cell in visible))


def _worth_reading(rows: list[Row]) -> list[Row]:
    return [row for row in rows if not _NO_ROW.fullmatch("".join(row.cells))]


def _workbook(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
            results, formulas = (load_workbook(io.BytesIO(data), data_only=only) for only in (True, False))
    except Problem:
        raise
    except Exception:  # a damaged archive fails in whichever parser meets the damage first
        raise Problem("unreadable") from None
    return [
        Sheet(_worksheet_rows(sheet, formulas[sheet.title]), sheet.title)
        for sheet in results.worksheets
        if sheet.sheet_state == "visible"
    ]


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member, kind in _MEMBERS.items():
            if member in archive.namelist():
                raise Problem("format", kind=kind)
        if sum(member.file_size for member in archive.infolist()) > 2 * LARGEST_FILE:
            raise Problem("too_large")


def _worksheet_rows(results: "Worksheet", formulas: "Worksheet") -> list[Row]:
    def text(row: int, column: int) -> str:
        cell = results.cell(row, column)
        if cell.value is None:
            # A formula whose saved result is the empty text keeps the type of text.
            unsaved = formulas.cell(row, column).data_type == "f" and cell.data_type == "n"
            return UNCALCULATED if unsaved else ""
        return str(cell.value)

    height, width = min(results.max_row, _MOST_ROWS), min(results.max_column, _MOST_COLUMNS)
    grid = [[text(row, column) for column in range(1, width + 1)] for row in range(1, height + 1)]
    for merged in results.merged_cells.ranges:
        # A country merged down beside its players is each one's. A title merged across is said once.
        if merged.min_col == merged.max_col <= width:
            for cells in grid[merged.min_row : merged.max_row]:
                cells[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return _worth_reading([_row(number, cells) for number, cells in enumerate(grid, 1)])
