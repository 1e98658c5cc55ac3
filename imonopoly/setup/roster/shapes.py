"""Lists that are no table with a person to a row, made into one."""

import re

from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.folding import folded
from imonopoly.setup.roster.sheets import Row
from imonopoly.setup.roster.vocabulary import has_first_name, vocabulary

_COUNTRY_AFTER = re.compile(r"(.+?)(?: *\((.+)\)|(?: [-\u2013] |: | {2,})(\S.*)| ([a-z]{2}|[A-Z]{2}))")


def one_to_a_row(rows: list[Row], countries: CountryNames) -> list[Row]:
    for reshape in (_along_a_line, _in_columns, _in_sections, _with_country_after, _with_stray_commas):
        if rows and (reshaped := reshape(rows, countries)):
            return reshaped
    return rows


def _along_a_line(rows: list[Row], countries: CountryNames) -> list[Row]:
    """Ada, Bo, Cy"""
    cells = rows[0].filled
    if (
        len(rows) > 1
        or len(cells) < 3
        or any(re.search(r"[\d@]", c) or countries.is_country(c) for c in cells)
    ):
        return []
    return [Row(rows[0].number, (name,)) for name in cells]


def _in_columns(rows: list[Row], countries: CountryNames) -> list[Row]:
    """Each column is headed by a country."""
    top, *below = rows
    if len(top.filled) < 2 or not all(map(countries.is_country, top.filled)):
        return []
    return [Row(row.number, (name, top[at])) for row in below for at, name in enumerate(row.cells) if name]


def _in_sections(rows: list[Row], countries: CountryNames) -> list[Row]:
    """A line with a country, then its people, then the next country."""
    if not countries.table(rows[0].filled[0]) or any(len(row.filled) > 1 for row in rows):
        return []
    headings = [row.filled[0] for row in rows if countries.is_country(row.filled[0])]
    if headings[:1] != [rows[0].filled[0]] or (len(headings) == 1 and has_first_name(headings[0])):
        return []  # a class may begin with an India
    people, country = [], ""
    for row in rows:
        if countries.is_country(cell := row.filled[0]):
            country = cell
        else:
            people.append(Row(row.number, (cell, country)))
    return people


def _with_country_after(rows: list[Row], countries: CountryNames) -> list[Row]:
    """Ada (us), Ada - Germany, or Ada us"""
    if any(len(row.filled) > 1 for row in rows):
        return []
    matches = ((row, _COUNTRY_AFTER.fullmatch(row.filled[0])) for row in rows)
    split = [Row(row.number, tuple(filter(None, match.groups()))) if match else row for row, match in matches]
    return split if sum(countries.is_country(row[1]) for row in split) > len(rows) / 2 else []


def _with_stray_commas(rows: list[Row], countries: CountryNames) -> list[Row]:
    """Among whole names, a few such as "Turing, Alan" that were split at their comma."""
    split = [row for row in rows if len(row.cells) > 1]
    are_names = (has_first_name(row[1]) or folded(row[1]) in vocabulary("suffixes") for row in split)
    if len(split) > len(rows) / 2 or not all(are_names):
        return []
    return [Row(row.number, (", ".join(row.filled),)) for row in rows]
