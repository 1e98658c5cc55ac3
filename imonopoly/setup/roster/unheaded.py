"""A sheet without a header, whose columns are told by what they hold."""

import re

from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.folding import folded
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.remarks import Problem, note
from imonopoly.setup.roster.sheets import Row, Sheet
from imonopoly.setup.roster.titles import without_footer, without_title
from imonopoly.setup.roster.vocabulary import vocabulary

_ENOUGH_TO_JUDGE = 5


def by_content(rows: list[Row], sheet: Sheet, countries: CountryNames) -> Layout:
    rows, titles = without_title(rows)
    rows, footers = without_footer(rows)
    rows = _one_to_a_row(rows, countries)
    columns = {
        column: values
        for column in range(max((len(row.cells) for row in rows), default=0))
        if (values := [row[column] for row in rows if row[column]])
    }
    notes = titles + footers
    if len(columns) <= 1:
        return Layout(rows, list(columns), notes=notes)

    shares = {
        column: sum(map(countries.is_country, values)) / len(values) for column, values in columns.items()
    }
    country: int | None = max(reversed(shares), key=shares.__getitem__)
    if max(shares.values()) < 1 / 3:
        country = None
    others = [column for column in columns if column != country]
    worded = [column for column in others if _holds_words(columns[column])]
    worded = worded or [column for column in others if re.search(r"[^\W\d]", columns[column][0])][:1]
    varied = [column for column in worded if _is_varied(columns[column], len(rows))] or worded[:1]
    if not varied or len(varied) > 2:
        raise Problem("no_header", rows[0].number)
    names = varied if country is not None or _are_halves([columns[c] for c in varied]) else varied[:1]
    if country is None:
        country = next((column for column in worded if column not in names), None)

    if unused := [column for column in columns if column not in (*names, country)]:
        notes.append(note("unheaded_columns", examples=", ".join(columns[column][0] for column in unused)))
    if len(names) == 2 and _last_comes_first(columns[names[0]], columns[names[1]], sheet):
        names.reverse()
    return Layout(rows, names, country, can_turn=len(names) == 2, notes=notes)


def _one_to_a_row(rows: list[Row], countries: CountryNames) -> list[Row]:
    """Names may also run along one line, or stand in a column under each country."""
    if not rows:
        return rows
    top, *below = rows
    if below and len(top.filled) > 1 and all(map(countries.is_country, top.filled)):
        return [
            Row(row.number, (name, top[column]))
            for row in below
            for column, name in enumerate(row.cells)
            if name
        ]
    if (
        not below
        and len(top.filled) > 2
        and all(_holds_words([c]) and not countries.is_country(c) for c in top.filled)
    ):
        return [Row(top.number, (name,)) for name in top.filled]
    return rows


def _holds_words(values: list[str]) -> bool:
    """As opposed to numbers, dates, classes, addresses and single letters."""
    return sum(len(value) > 1 and not re.search(r"[\d@]", value) for value in values) > len(values) / 2


def _is_varied(values: list[str], rows: int) -> bool:
    """Names differ from row to row, and are seldom missing."""
    return len(set(map(folded, values))) > rows / 2


def _are_halves(columns: list[list[str]]) -> bool:
    """Whether two columns make one name, and the second is not a country that nobody knows."""
    if len(columns) < 2 or len(columns[0]) >= _ENOUGH_TO_JUDGE:
        return True
    left, right = columns
    if any(re.fullmatch(r"[a-z]{2,3}|[A-Z]{2}", value) for value in right):
        return False
    return _first_names(right) > 0 or sum(" " in value for value in left) <= len(left) / 2


def _last_comes_first(left: list[str], right: list[str], sheet: Sheet) -> bool:
    """By the first clue that tells them apart: capitals, known first names, and "Last, First"."""
    if (shouted := all(map(str.isupper, left))) != all(map(str.isupper, right)):
        return shouted
    if lead := _first_names(right) - _first_names(left):
        return lead > 0
    return sheet.split_at == ", "


def _first_names(values: list[str]) -> int:
    return sum(folded(value).partition(" ")[0] in vocabulary("first_names") for value in values)
