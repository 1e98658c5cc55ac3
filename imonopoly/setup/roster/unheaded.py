"""A sheet without a header, whose columns are told by what they hold."""

import re

from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.folding import folded
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.remarks import Problem, note
from imonopoly.setup.roster.shapes import one_to_a_row
from imonopoly.setup.roster.sheets import Row, Sheet
from imonopoly.setup.roster.titles import without_footer, without_title
from imonopoly.setup.roster.vocabulary import has_first_name, vocabulary

Columns = dict[int, list[str]]  # the cells that hold something

_MOST_CATEGORIES = 8


def by_content(rows: list[Row], sheet: Sheet, countries: CountryNames) -> Layout:
    rows, titles = without_title(rows)
    rows, footers = without_footer(rows)
    rows, notes = one_to_a_row(rows, countries), titles + footers
    columns = {
        at: values
        for at in range(max((len(row.cells) for row in rows), default=0))
        if (values := [row[at] for row in rows if row[at]])
    }
    if len(columns) <= 1:
        return Layout(rows, list(columns), notes=notes)

    country = _country_column(columns, countries)
    others = {at: values for at, values in columns.items() if at != country}
    worded = {at: values for at, values in others.items() if _holds_words(values)}
    lettered = [at for at, values in others.items() if re.search(r"[^\W\d]", values[0])]
    if not 1 <= len(names := _name_columns(worded, len(rows)) or lettered[:1]) <= 2:
        raise Problem("no_header", rows[0].number)
    if country is None:  # words beside the names are more likely a country that nobody knows than nothing
        country = next((at for at in worded if at not in names), None)

    if unused := [values[0] for at, values in columns.items() if at not in (*names, country)]:
        notes.append(note("unheaded_columns", examples=", ".join(unused)))
    if len(names) == 2:
        left, right = (columns[at] for at in names)
        if all(_are_spaced(values) and _first_names(values) for values in (left, right)):
            raise Problem("no_header", rows[0].number)  # two lists side by side
        if _last_comes_first(left, right, sheet):
            names.reverse()
    return Layout(rows, names, country, can_turn=len(names) == 2, notes=notes)


def _country_column(columns: Columns, countries: CountryNames) -> int | None:
    def share(at: int) -> float:
        values = columns[at]
        is_coded = any(map(countries.is_country, values)) or all(map(str.islower, values))
        codes = [value for value in values if is_coded and re.fullmatch("[a-z]{2}|[A-Z]{2}", value)]
        return sum(value in codes or countries.is_country(value) for value in values) / len(values)

    def asks_for_table(value: str) -> bool:
        return bool(countries.table(value)) and folded(value) not in vocabulary("also_people")

    best = max(reversed(columns), key=share)
    if share(best) >= 1 / 2:
        return best
    # Where most countries are misspelt or invented, their rows are to be named, not read as last names.
    values = columns[best]
    is_likely = any(map(asks_for_table, values)) or all(map(countries.resembles, values))
    return best if is_likely and best != min(columns) else None


def _name_columns(worded: Columns, rows: int) -> list[int]:
    full = {at: values for at, values in worded.items() if len(values) > rows / 2}
    kept = {at: values for at, values in full.items() if not _is_category(values, full)}
    # Only first names belong with a column of several words, such as two Spanish last names.
    if any(map(_are_spaced, kept.values())):
        kept = {at: values for at, values in kept.items() if _are_spaced(values) or _first_names(values)}
    return list(kept) or list(worded)[:1]


def _is_category(values: list[str], columns: Columns) -> bool:
    """Such as a team or a role. Beside first names it takes more repeats, since siblings share a name."""
    kinds = len(set(map(folded, values)))
    if _first_names(values) or kinds > _MOST_CATEGORIES:
        return False
    return kinds <= len(values) / (4 if any(map(_first_names, columns.values())) else 2)


def _holds_words(values: list[str]) -> bool:
    """As opposed to numbers, dates, classes, addresses and single Latin letters."""
    return sum(not re.search(r"[\d@]|^[A-Za-z]$", value) for value in values) > len(values) / 2


def _are_spaced(values: list[str]) -> bool:
    return sum(" " in value for value in values) > len(values) / 2


def _last_comes_first(left: list[str], right: list[str], sheet: Sheet) -> bool:
    """By the first clue that tells them apart: capitals, known first names, and "Last, First"."""
    if (shouted := all(map(str.isupper, left))) != all(map(str.isupper, right)):
        return shouted
    if lead := _first_names(right) - _first_names(left):
        return lead > 0
    return sheet.split_at == ", "


def _first_names(values: list[str]) -> int:
    return sum(map(has_first_name, values))
