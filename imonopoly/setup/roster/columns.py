"""Proposes what each column holds: by its heading, or else by its cells."""

import re

from coordinator.features.class_list import MOST_DETAILS
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.grid import Columns, Row, columns_of
from imonopoly.setup.roster.headings import NAMING, role
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import Likeness, is_whole, likeness, may_be_name
from imonopoly.setup.roster.words import has_first_name, mentions, says_name, share
from protos.roster_pb2 import RosterColumns

Naming = tuple[list[list[int]], bool]  # the columns of whole, first and last names, and whether that is sure

_MARK_OR_TIME = re.compile(r"(?!\d{4,}$)([-+\d.,/%: ]+|[A-F][-+*]?|Abs|.*\d:\d\d.*|(\d+ ?(h|m|s|min) ?)+)")


def take_columns(layout: Layout, rows: list[Row]) -> None:
    choices, header, chosen = layout.choices, layout.header, layout.columns_chosen
    columns, mix = columns_of(rows), chosen(choices.mix)
    listing = [] if header.is_wide else table_by_cells(columns, layout.countries)
    table = chosen(choices.table) if choices.table else _table(layout, columns) if header.is_wide else listing
    names = [chosen(getattr(choices, part)) for part in NAMING]
    if not any(names):
        names, is_sure = _proposed_names(layout, rows, columns, table + listing + mix)
        if not is_sure:
            layout.ask("columns", rows[:1])
    whole, first, last = names
    parts = RosterColumns(first=first or whole, last=last or whole)  # beside "Vorname", "Name" is the last
    layout.columns = parts if sum(map(bool, names)) > 1 else RosterColumns(name=whole or first or last)
    spare = [at for at in columns if at not in (*layout.naming(), *table, *mix)]
    kept = [at for at in spare if _is_worth_keeping(header[at], columns[at])]
    detail = (chosen(choices.detail) if choices.detail else kept)[:MOST_DETAILS]
    table = [at for at in table if at not in layout.naming()]
    layout.columns.MergeFrom(RosterColumns(table=table, mix=mix, detail=detail))


def table_by_cells(columns: Columns, countries: CountryNames) -> list[int]:
    """Finds the column of countries even if most are misspelt, so that they are not read as last names."""
    for at, cells in reversed(columns.items()) if len(columns) > 1 else ():
        asking = share(lambda cell: countries.table(cell) and not mentions(cell, "also_people"), cells)
        is_beside = at > min(columns) or cells[0].endswith(":")  # the first has names, or labels
        is_listing = share(countries.resembles, cells) > 0.5 or (is_beside and asking > 0.2)
        if is_listing and (cells[1:] or not has_first_name(cells[0])):  # not in "Ada, Bo, India"
            return [at]
    return []


def _table(layout: Layout, columns: Columns) -> list[int]:
    """Beside a city or a company, a country is where somebody lives. Beside an id or a class it may be."""
    header, is_country = layout.header, layout.countries.is_country
    usable = {at: cells for at, cells in columns.items() if not mentions(header[at], "origin")}
    asking = [at for at in usable if role(header[at]) == "table" and any(map(is_country, usable[at]))]
    if asking or any(mentions(h, "address") and "mail" not in h.lower() for h in header.filled):
        return asking
    found = [at for at in usable if role(header[at]) == "country" or all(map(is_country, usable[at]))]
    is_export = any(header[at][:1].isalpha() and role(header[at]) in ("", "other") for at in columns)
    is_unsure = any(is_export and not mentions(header[at], "wish") for at in found)
    if is_unsure or len({header[at] for at in found}) > 1:
        layout.ask("table", [header], column=header[found[0]], number=found[0])
    return found


def _proposed_names(layout: Layout, rows: list[Row], columns: Columns, taken: list[int]) -> Naming:
    header = layout.header
    if header.is_wide:
        names, is_sure = _names_by_heading(header, rows, columns)
        if any(names):
            return names, is_sure
        taken = taken + table_by_cells(columns, layout.countries)
    others = {at: cells for at, cells in columns.items() if at not in taken}
    names, is_sure = _names_by_cells(layout, rows, others or columns)
    if header.is_wide and {*NAMING, "person"} & {*map(role, header.filled)}:  # above an empty column
        return names, is_sure and any(share(_has_known_name, cells) > 0.4 for cells in others.values())
    if header.is_wide and not layout.choices.header:
        layout.ask("headings", [header])
    return names, is_sure


def _names_by_heading(header: Row, rows: list[Row], columns: Columns) -> Naming:
    def headed(part: str) -> list[int]:
        """Of two like columns, an informal or repeated one loses, as does one without names."""
        like = [at for at in columns if role(header[at]) == part]
        best = [at for at in like if not mentions(header[at], "informal") and share(may_be_name, columns[at])]
        return sorted({tuple(columns[at]): at for at in reversed(best or like)}.values())

    whole, first, last, person = map(headed, (*NAMING, "person"))
    if whole and bool(first) != bool(last) and all(r[(first + last)[0]] in r[whole[0]] for r in rows):
        first = last = []
    named = whole if whole or first or last else person
    # Beside "Pupil", "Name" may be a parent's. And the names may stand across the page, or in another column.
    is_rivalled = any(" " in columns[at][0] and columns[at] != columns[named[0]] for at in person if named)
    known = {at: share(_has_known_name, cells) for at, cells in columns.items()}
    is_elsewhere = header[max(known)] and max(known.values()) > 0.4 and not any(map(known.get, named + first))
    is_across = share(has_first_name, header.filled) > 0.5
    is_half = not (named or last) and any(says_name(header[at]) for at in columns if at not in first)
    is_unsure = is_rivalled or is_elsewhere or is_across or is_half
    return [named, first, last], len(first or named) == 1 and not is_unsure


def _names_by_cells(layout: Layout, rows: list[Row], columns: Columns) -> Naming:
    """It is sure only where known names show what each column is, since a town looks like a last name."""
    # In one or two rows any word may be a name. In more, a column of one cell is a title's own.
    could_be, fewest = (may_be_name, 2) if rows[2:] else (re.compile(r"[^\W\d][^\d@:]+").fullmatch, 1)
    worded = [at for at, cells in columns.items() if share(could_be, cells) >= 0.5 and len(cells) >= fewest]
    named = [at for at, cells in columns.items() if at in worded or share(_has_known_name, cells) > 0.4]
    if _is_each_cell_a_person(layout, rows, named):
        listing = [at for at in columns if any(likeness(cell) > Likeness.SENTENCE for cell in columns[at])]
        return [listing, [], []], True
    if len(named) < 2:
        return [named or [max(columns, key=lambda at: " " in columns[at][0])], [], []], True
    # In "Lovelace, Ada" the first name comes second, and elsewhere first, unless the names show otherwise.
    firsts = {at: share(has_first_name, columns[at]) for at in sorted(named, reverse=layout.sheet.is_prose)}
    first, last, *more = sorted(firsts, key=lambda at: -firsts[at])
    is_filed, stands_out = layout.sheet.is_prose and last < first, firsts[first] > firsts[last] + 0.35
    if first in (whole := [at for at in named if share(is_whole, columns[at]) > 0.5]):
        return [whole, [], []], whole == [first] and stands_out and not is_filed
    known = share(lambda cell: mentions(cell, "last_names"), columns[last]) + 1 / len(columns[last])
    is_full = not more and 2 * sum(map(may_be_name, columns[last])) > max(2, len(columns[first]))
    are_last = (is_filed or not layout.sheet.is_prose) and (known > 0.5 or len({*columns[last]}) > 5)
    return [[], [first], [last]], stands_out and is_full and are_last


def _is_each_cell_a_person(layout: Layout, rows: list[Row], named: list[int]) -> bool:
    """This holds for "Ada, Bo and Cy", for a mail's addressees, and where each group has a row or column."""
    wide, is_prose = [row for row in rows if row.is_wide], layout.sheet.is_prose
    above = [row.filled for row in layout.sheet.rows if row.is_wide and row.number < rows[0].number]
    is_grouped = above and all(mentions(c, "groups") or layout.countries.is_country(c) for c in above[-1])
    are_whole = len(named) > 1 and all(" " in row[at] for row in wide for at in named if row[at])
    is_wrapped = all(row.cells[-1] == "" for row in wide[:-1]) or len(named) > (2 if are_whole else 3)
    is_sentence = (len(wide) == 1 or (is_prose and is_wrapped)) and (are_whole or len(named) > 2)
    is_labelled = is_prose and share(lambda cell: cell.endswith(":"), [row[1] for row in wide]) >= 0.5
    is_run = is_labelled or any(row.is_addressees for row in wide)
    return bool(is_grouped or is_sentence or is_run or (are_whole and mentions(rows[0][1], "groups")))


def _has_known_name(cell: str) -> bool:
    return mentions(cell, "first_names") and "@" not in cell


def _is_worth_keeping(heading: str, cells: list[str]) -> bool:
    """Marks, times, passwords, a child's health and a repeat of the name are not kept."""
    if mentions(heading, "unkept") or role(heading) in ("name", "person") or cells[0].endswith(":"):
        return False
    is_named = "#" in heading or (mentions(heading, "kept") and not re.search(r"\d", heading))
    return is_named or (share(_MARK_OR_TIME.fullmatch, cells) < 0.3 and not re.search(r"\(\d+\)$", heading))
