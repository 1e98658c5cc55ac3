"""A sheet whose header says what its columns hold."""

import re
from collections import defaultdict

from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.folding import folded
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.remarks import Problem, note
from imonopoly.setup.roster.sheets import Row, Sheet
from imonopoly.setup.roster.titles import without_footer
from imonopoly.setup.roster.vocabulary import has_first_name, vocabulary

_SEARCHED_ROWS = 20
_NAMING = {"name", "first", "last", "person"}


def find_header(rows: list[Row]) -> Row | None:
    """The row with the most headings, because a title may be "Students" or have "Name:" in it."""
    candidates = [row for row in rows[:_SEARCHED_ROWS] if _is_header(row, rows)]
    if not candidates and all(map(_role, rows[0].filled)):
        raise Problem("no_name_column", rows[0].number)
    return max(candidates, key=lambda row: len(_columns(row)), default=None)


def rows_below(header: Row, rows: list[Row]) -> list[Row]:
    """A list of several pages repeats its header."""
    return [row for row in rows if row.number > header.number and not _is_repeat(row, header)]


def by_header(header: Row, sheet: Sheet, countries: CountryNames) -> Layout:
    columns = _columns(header)
    for role in ("name", "first", "country"):
        if len(columns[role]) > 1:
            one, other = (header[column] for column in columns[role][:2])
            raise Problem("two_columns", header.number, one=one, other=other)
    people, notes = without_footer(rows_below(header, sheet.rows))
    # Beside "Vorname", "Name" is the last name; beside "Apellidos", "Nombre" is the first.
    whole = columns["name"] or columns["person"][:1]
    if columns["first"] and columns["last"]:
        names = columns["first"] + columns["last"]
    elif (part := columns["first"] + columns["last"]) and not columns["name"]:
        names = part
    elif part and not all(folded(row[part[0]]) in folded(row[whole[0]]) for row in people):
        names = columns["first"] + whole + columns["last"]
    else:
        names = whole
    country = next(iter(columns["country"] + columns["table"]), None)
    if country is None and (found := _full_of_countries(people, header, countries) - set(names)):
        country = min(found)
        notes.append(note("country_column", header.number, column=header[country] or country + 1))
    for row in people:
        if sheet.split_at.startswith(",") and any(row.cells[len(header.cells) :]):
            raise Problem("more_cells", row.number)
    unused = [cell for column, cell in enumerate(header.cells) if cell and column not in (*names, country)]
    notes += [note("columns", header.number, columns=", ".join(unused))] if unused else []
    return Layout(people, names, country, headed=True, notes=notes)


def _full_of_countries(people: list[Row], header: Row, countries: CountryNames) -> set[int]:
    width = max(len(row.cells) for row in (header, *people))
    cells = {column: [row[column] for row in people if row[column]] for column in range(width)}
    return {
        column
        for column, values in cells.items()
        if values and all(map(countries.is_country, values)) and not _says(header[column], "origin")
    }


def _is_header(row: Row, rows: list[Row]) -> bool:
    """A word such as Student heads a column only if it does not stand in that column again and again."""
    if row is not rows[0] and set(_columns(row)) == {"person"} and any(map(has_first_name, row.filled)):
        return False  # Anna, Guest
    return any(
        sum(other[column] == row[column] and not _is_repeat(other, row) for other in rows) < len(rows) / 2
        for role, columns in _columns(row).items()
        if role in _NAMING
        for column in columns
    )


def _is_repeat(row: Row, header: Row) -> bool:
    return row.filled == header.filled


def _columns(header: Row) -> defaultdict[str, list[int]]:
    columns = defaultdict(list)
    for column, heading in enumerate(header.cells):
        if role := _role(heading):
            columns[role].append(column)
    formal = {role: [at for at in ats if not _says(header[at], "informal")] for role, ats in columns.items()}
    for role in columns:
        if formal[role] or (role == "name" and formal.get("first")):
            columns[role] = formal[role]
    return columns


def _says(heading: str, kind: str) -> bool:
    return not vocabulary(f"headings.{kind}").isdisjoint(folded(heading).split())


def _role(heading: str) -> str:
    if re.search(r" [A-Z]$", heading):  # "Player A" is somebody
        return ""
    words = folded(re.sub(r"\(.*?\)|\[.*?\]", "", heading)).split()
    words = [word for word in words if word not in vocabulary("headings.filler")]
    if not (telling := " ".join(word for word in words if word not in vocabulary("headings.person"))):
        return "person" if words and "#" not in heading else ""  # "Student #" is a number
    roles = ("name", "first", "last", "country", "table", "other")
    return next((role for role in roles if telling in vocabulary(f"headings.{role}")), "")
