"""From the bytes of a file to rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from imonopoly.setup.roster.decoding import decode
from imonopoly.setup.roster.remarks import Problem
from imonopoly.setup.roster.words import share
from imonopoly.setup.text_files import LARGEST_FILE

Columns = dict[int, list[str]]  # by number, the cells that hold something

UNCALCULATED = "#FORMULA!"  # in place of a formula whose result was not saved
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " ", "none": "\0"}

MOST_ROWS, _LONGEST_CELL = 10_000, 250
_MOST_COLUMNS, _MOST_CELLS = 2000, 600_000  # far to the right of a long list there are only marks
_MARKS = "\t;|\uff1b、\uff0c,"  # a comma may stand in a name, so it comes last
_NO_ROW = re.compile(r"[-=`_*:+|\s]*|```\w+|sep=.?", re.IGNORECASE)  # empty, a ruled line, or Excel's hint
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\xad\x1a]")  # copied from a page, or a DOS file's end
_SYMBOL = r"([-•·@\u2013-\u2015←-➿\uf000-\uf8ff]|\*(?!.*\*))\ufe0f?( \[.\])?"  # not the first of *bold*
_COUNTER = r"(\(?#?\d{1,4}(\.-|[-:.)、]| [-\u2013]| )|[\dA-Z]*\d{3} |[a-z]\)|[>\U0001f300-\U0001faff] )"
_BULLET = re.compile(rf"^({_COUNTER}|{_SYMBOL}|[a-z]\. (?=[A-Z])){{1,2}}\s*(?=[^\W\d]\D|$)")
# What parts the cells of lines with no separator: spaces, a dash, a colon, a chat's @, or as in "Ada us".
_GAP = re.compile(
    r"(?m)(?<=[^\s.)*•-])   +(?=\S)| [-\u2013\u2014/•·](?: |$)|(?<=\w): @?|(?<=\w) @(?=[A-ZÀ-Ý])"
    r"|(?<=[a-z]) (?=(?:[a-z]{2}|US|UK|GB|DE|FR|ES|IT|NL)$)"
)
# In "Table 1: Ada, Bo and Cy." these are the label and the end of the line.
_LABEL = re.compile(r"(?m)^([^,;:\n]{0,60}\w)(?::|(?:(?<=\d)|(?<= [A-Z])) [-\u2013]) (?=\D)")
_END = re.compile(
    r"(?m)(?:,? (?:and|&|und|et|y(?= \S+ ))|(, \w+) y) (?=[^,;\n]{1,60}$)|(?<=\w\w)(?<![JS]r)\.$"
)
_ADDRESSED = re.compile(r"^<(\S+@\S+)>$|^'?(.+?)'?(?: -)? ?[<( ][^\s<(]+@\S+$")  # Ada Li <ada@example.org>
_IN_MAIL = re.compile(r"(?m)^(?:To|Cc|An|À|Para) ?: (?=.*[<;,])|(>[,;] [^<>@\n;]+)\n(?!\w+: )|\n(?=<\S+@)")
_FORMATS = {
    "PDF": b"%PDF",
    ".xls": b"\xd0\xcf\x11\xe0",  # also any Office file with a password
    ".ods": rb"(?s)PK\x03.*content\.xml",
    ".numbers": rb"(?s)PK\x03.*Index/Document",
    ".docx": rb"(?s)PK\x03.*word/document",
    "RTF": rb"\{\\rtf",
    "HTML/XML": rb"(?i)(\xef\xbb\xbf|\xff\xfe)?\s*<(\?xml|!doctype|html|table|meta)",
    "JSON": rb'(\xef\xbb\xbf|\xff\xfe)?\s*(\[\s*[\[{"]|\{\s*")',
}


class Row:
    def __init__(self, number: int, cells: list[str]) -> None:
        self.number, self.is_item = number, bool(cells and _BULLET.match(cells[0]))
        cells = [_BULLET.sub("", cell) for cell in cells[:1]] + cells[1:]
        self.cells = [_ADDRESSED.sub(r"\1\2", cell) if "@" in cell else cell for cell in cells]
        self.filled, mails = [*filter(None, self.cells)], [cell.lower() for cell in cells if "@" in cell]
        self.is_wide, self.is_addressees = len(self.filled) > 1, len(mails) == len(self.filled)
        self.mail, self.paragraph = "".join(mails[:1]), 0

    def __getitem__(self, column: int) -> str:
        """The first column is 1."""
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]  # those that hold something
    name: str = ""
    encoding: str = ""
    separator: str = ""
    is_prose: bool = False  # typed by a person, with a space after each separator
    question: Problem | None = None  # about its accents


def sheets_in(data: bytes, encoding: str = "", separator: str = "") -> list[Sheet]:
    if kinds := [kind for kind, opening in _FORMATS.items() if re.match(opening, data.replace(b"\0", b""))]:
        raise Problem("format", kind=kinds[0])
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    text, encoding, question = decode(data, encoding)
    text = _IN_MAIL.sub(r"\1 ", text.replace("\v", "\n").replace("\xa0", " "))
    if len(lines := text.split("\n")) > 10 * MOST_ROWS:
        raise Problem("too_large")
    bare = [re.sub('"[^"]*"', "_", line[:2000]).strip(" \t") for line in lines if not _NO_ROW.fullmatch(line)]
    if len(mark := SEPARATORS.get(separator.lower(), separator) or _separator(bare)) > 1 or mark in '"\r\n':
        raise Problem("choice", choice=separator)
    parted = [line for line in bare if mark in line]
    is_typed = not parted[1:] or ": " in parted[0] or share(lambda line: f"{mark} " in line, parted) >= 0.5
    if (is_prose := mark in "\uff1b、\uff0c \0" or (mark in ",;" and is_typed)) and mark in ",;":
        text = _LABEL.sub(rf"\1:{mark}", text) if any(map(_LABEL.match, parted)) else text
        is_pairs = parted[2:] and all(line.count(mark) == 1 for line in parted)  # as in "Ada Li, Li & Sons"
        text = text if is_pairs else _END.sub(rf"\1{mark}", text)
    text = _GAP.sub(mark, text) if mark == "\t" and mark not in text else text
    width = min(_MOST_COLUMNS, _MOST_CELLS // (len(bare) + 1))
    reader, rows, first = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True), {}, 1
    try:
        for cells in reader:
            if reader.line_num > first:  # a quotation mark that is never closed takes in every later line
                list(csv.reader(lines[first - 1 : reader.line_num], reader.dialect, strict=True))
            rows[first], first = cells[:width], reader.line_num + 1
    except csv.Error:
        raise Problem("quote", [first]) if '"' in lines[first - 1] else Problem("too_large") from None
    named = next((name for name in SEPARATORS if SEPARATORS[name] == mark), mark)
    return [Sheet(_tidy(rows), "", encoding, named, is_prose, question)]


def columns_of(rows: list[Row]) -> Columns:
    across = zip_longest(*(row.cells for row in rows))
    return {at: list(filter(None, cells)) for at, cells in enumerate(across, 1) if any(cells)}


def _separator(lines: list[str]) -> str:
    counts = Counter(mark for line in lines for mark in _MARKS if mark in line)
    mark = next((mark for mark in _MARKS if 2 * counts[mark] >= max(counts.values(), default=1)), "")
    # One comma to a line may be that of "Turing, Alan", if the others have none or something else parts them.
    if mark not in ("", ",") or re.search(r"(?m),\S|^(?>.*?(,|:|[\dA-Z] [-\u2013])).*,", "\n".join(lines)):
        return mark
    is_spaced = any(re.fullmatch("([一-鿿]{2,4} +){2,}[一-鿿]{2,4}", line) for line in lines)
    plain = "," if share(re.compile(",| & ").search, lines) > 0.5 else " " if is_spaced else "\0"
    return "\t" if share(_GAP.search, lines) > 0.5 else plain


def _tidy(typed: dict[int, list[str]]) -> list[Row]:
    rows = {at: [_INVISIBLE.sub("", cell[:_LONGEST_CELL]).strip() for cell in typed[at]] for at in typed}
    if len(rows := {at: rows[at] for at in rows if not _NO_ROW.fullmatch("".join(rows[at]))}) > MOST_ROWS:
        raise Problem("too_large")
    for above, row in pairwise(found := [row for at in rows if (row := Row(at, rows[at])).filled]):
        row.paragraph = above.paragraph + (row.number > above.number + 1)
    return found


def _workbook(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > 2 * LARGEST_FILE:
                raise Problem("too_large")
            results, formulas = (load_workbook(io.BytesIO(data), data_only=is_) for is_ in (True, False))
    except Exception as error:  # a damaged archive fails in whichever parser meets the damage first
        raise error if isinstance(error, Problem) else Problem("unreadable") from None
    shown = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
    return [Sheet(rows, one.title) for one in shown if (rows := _worksheet_rows(one, formulas[one.title]))]


def _worksheet_rows(results: Any, formulas: Any) -> list[Row]:
    def text(cell: Any) -> str:
        if cell.value is None and cell.data_type == "n":  # a result that is the empty text has another type
            return UNCALCULATED if formulas.cell(cell.row, cell.column).data_type == "f" else ""
        return "" if cell.value is None else str(cell.value)

    height = min(results.max_row, MOST_ROWS + 1)
    width = min(results.max_column, _MOST_COLUMNS, _MOST_CELLS // height)
    grid = [list(map(text, cells)) for cells in results.iter_rows(1, height, 1, width)]
    # A country merged down beside its players is each one's. A title merged across is said once.
    for merged in (one for one in results.merged_cells.ranges if one.min_col == one.max_col <= width):
        for cells in grid[merged.min_row : merged.max_row]:
            cells[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return _tidy(dict(enumerate(grid, 1)))
