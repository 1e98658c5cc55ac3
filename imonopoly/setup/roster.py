"""A class list, as text with a name on each line and perhaps a country beside it."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from coordinator.roster import LONGEST_NAME, MOST_PLAYERS, tidy_name
from imonopoly.bad_input import BadInput
from imonopoly.setup.text_files import read_text
from protos.cluster_pb2 import Listed
from protos.game_pb2 import Country

_HEADINGS = {
    "name": {"name", "full name", "player", "student", "student name"},
    "first": {"first name", "firstname", "first", "given name"},
    "last": {"last name", "lastname", "last", "surname", "family name"},
    "country": {"country", "table", "home"},
}
_DELIMITERS = ",;\t|"
_NO_ROW = re.compile(r"[-=`_*:]*|sep=.?", re.IGNORECASE)  # empty, a ruled line, or Excel's hint


def read_roster(path: Path, countries: Sequence[Country]) -> list[Listed]:
    rows = _rows(path)
    header = next((index for index, (_, cells) in enumerate(rows[:10]) if _is_header(cells, rows)), None)
    columns = _unheaded_columns(path, rows) if header is None else _columns(rows[header][1])
    known = {key.casefold(): country.id for country in countries for key in (country.id, country.name)}
    listed = []
    for line, cells in rows if header is None else rows[header + 1 :]:
        fields = {role: cells[index] if index < len(cells) else "" for role, index in columns.items()}
        typed = (
            f"{fields['first']} {fields.get('last', fields.get('name', ''))}"
            if "first" in fields
            else fields["name"]
        )
        if not (name := tidy_name(typed)):
            raise BadInput(f"{path}:{line}: a name takes from 1 to {LONGEST_NAME} printable characters")
        if (country := fields.get("country", "")) and country.casefold() not in known:
            ids = ", ".join(country.id for country in countries)
            raise BadInput(f'{path}:{line}: no country "{country}" in this game; it has {ids}')
        listed.append(Listed(name=name, country=known.get(country.casefold(), "")))
    if not 0 < len(listed) <= MOST_PLAYERS:
        raise BadInput(f"{path}: a roster takes from 1 to {MOST_PLAYERS} names, and this has {len(listed)}")
    return listed


def _rows(path: Path) -> list[tuple[int, list[str]]]:
    """The rows that hold something, each with its line number."""
    text = read_text(path)
    lines = [line for line in text.split("\n") if not line.lower().startswith("sep=")]
    delimiter = max(_DELIMITERS, key=lambda mark: (sum(mark in line for line in lines), mark != ","))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise BadInput(f"{path}:{reader.line_num}: {error}") from None
    return [(line, cells) for line, cells in rows if not _NO_ROW.fullmatch("".join(cells))]


def _unheaded_columns(path: Path, rows: Sequence[tuple[int, list[str]]]) -> dict[str, int]:
    if rows and _columns(rows[0][1][:1]):
        raise BadInput(f"{path}:{rows[0][0]}: the header has no column called name, or first name")
    used = sorted({index for _, cells in rows for index, cell in enumerate(cells) if cell})
    return dict(zip(("name", "country"), used, strict=False))


def _columns(cells: Sequence[str]) -> dict[str, int]:
    headings = [" ".join(cell.casefold().replace("_", " ").split()) for cell in cells]
    return {
        role: index
        for index, heading in enumerate(headings)
        for role, words in _HEADINGS.items()
        if heading in words
    }


def _is_header(cells: Sequence[str], rows: Sequence[tuple[int, list[str]]]) -> bool:
    """A word such as Student heads a column only if it does not stand in that column again and again."""
    columns = _columns(cells)
    if (index := columns.get("name", columns.get("first"))) is None:
        return False
    return not any(other != cells and other[index : index + 1] == [cells[index]] for _, other in rows)
