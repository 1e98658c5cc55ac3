"""Proposes what each column holds: by its heading, or else by its cells."""

import re

from coordinator.features.class_list import MOST_DETAILS
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.grid import Columns, Row, columns_of
from imonopoly.setup.roster.headings import NAMING, role
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import is_whole, is_worded
from imonopoly.setup.roster.words import has_first_name, is_familiar, mentions, says_name, share
from protos.roster_pb2 import RosterColumns

Naming = tuple[list[list[int]], bool]  # the columns of whole, first and last names, and whether that is sure

_MARK_OR_TIME = re.compile(r"(?!\d{4,}$)([-+\d.,/%: ]+|[A-F][-+*]?|Abs|.*\d:\d\d.*|(\d+ ?(h|m|s|min) ?)+)")


def take_columns(layout: Layout, rows: list[Row]) -> None:
    choices, header, chosen = layout.choices, layout.header, layout.columns_chosen
    columns, mix = columns_of(rows), chosen(choices.mix)
    table = chosen(choices.table) if choices.table else _table(layout, columns)
    names = [chosen(getattr(choices, part)) for part in NAMING]
    names = names if any(names) else _proposed_names(layout, rows, columns, table + mix)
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
    for at in reversed(columns) if len(columns) > 1 else ():
        asking = share(lambda cell: countries.table(cell) and not mentions(cell, "also_people"), columns[at])
        is_beside = at > min(columns) or columns[at][0].endswith(":")  # the first has names, or labels
        is_listing = share(countries.resembles, columns[at]) > 0.5 or (is_beside and asking > 0.2)
        if is_listing and (columns[at][1:] or not is_familiar(columns[at][0])):  # not in "Ada, Bo, India"
            return [at]
    return []


def _table(layout: Layout, columns: Columns) -> list[int]:
    """Beside a city or a company, a country is where somebody lives. Beside an id or a class it may be."""
    if not (header := layout.header).is_wide:
        return table_by_cells(columns, layout.countries)
    is_country = layout.countries.is_country
    usable = {at: cells for at, cells in columns.items() if not mentions(header[at], "origin")}
    asking = [at for at in usable if role(header[at]) == "table" and any(map(is_country, usable[at]))]
    if asking or any(mentions(h, "address") and "mail" not in h.lower() for h in header.filled):
        return asking
    found = [at for at in usable if role(header[at]) == "country"]
    found = found or [at for at in usable if all(map(is_country, usable[at]))]
    is_export = any(header[at][:1].isalpha() and role(header[at]) in ("", "other") for at in columns)
    people_to_a_row = [*map(role, header.cells)].count("name") or 1
    if found[people_to_a_row:] or any(is_export and not mentions(header[at], "wish") for at in found):
        layout.ask("table", [header], column=header[found[0]], number=found[0])
    return found


def _proposed_names(layout: Layout, rows: list[Row], columns: Columns, taken: list[int]) -> list[list[int]]:
    """Asks if first names stand in another column too. Beside headed names they are a teacher's, say."""
    header = layout.header
    names, is_sure = _names_by_heading(header, rows, columns)
    if not (is_headed := header.is_wide and any(names)):
        taken = taken + table_by_cells(columns, layout.countries)
        columns = {at: cells for at, cells in columns.items() if at not in taken} or columns
        names, is_sure = _names_by_cells(layout, rows, columns)
    known = {at: share(lambda c: mentions(c, "first_names") and "@" not in c, columns[at]) for at in columns}
    named = [at for part in names for at in part]
    is_vouched = is_headed and (any(known[at] for at in named) or not header[max(columns)])
    if not is_sure or (any(known[at] > 0.4 for at in known if at not in named) and not is_vouched):
        layout.ask("columns", rows[:1])
    return names


def _names_by_heading(header: Row, rows: list[Row], columns: Columns) -> Naming:
    def headed(part: str) -> list[int]:
        """Of two like columns, an informal or repeated one loses."""
        like = [at for at in columns if role(header[at]) == part]
        formal = [at for at in like if not mentions(header[at], "informal")] or like
        return sorted({tuple(columns[at]): at for at in reversed(formal)}.values())

    whole, first, last, person = map(headed, (*NAMING, "person"))
    if whole and bool(first) != bool(last) and all(r[(first + last)[0]] in r[whole[0]] for r in rows):
        first = last = []
    named = whole if whole or first or last else person
    # Beside "Pupil", "Name" may be a parent's. And a list may run across the page, from its heading on.
    is_rivalled = any(" " in columns[at][0] and columns[at] != columns[named[0]] for at in person if named)
    is_across = share(has_first_name, header.filled) > 0.5
    is_half = not (named or last) and any(says_name(header[at]) for at in columns if at not in first)
    return [named, first, last], len(first or named) == 1 and not (is_rivalled or is_across or is_half)


def _names_by_cells(layout: Layout, rows: list[Row], columns: Columns) -> Naming:
    """It is sure only where known names show what each column is, since a town looks like a last name."""
    hinted = [at for at in columns if says_name(layout.header[at]) and layout.header.is_wide] or [*columns]
    worded = [at for at in hinted if share(is_worded, columns[at]) > 0.5]
    if _is_each_cell_a_person(layout, rows, worded):
        return [[at for at in columns if at in worded or "@" in columns[at][0]], [], []], True
    if len(worded := [at for at in worded if columns[at][1:] or not rows[2:]]) < 2:  # less a title's own
        return [worded or [max(hinted, key=lambda at: " " in columns[at][0])], [], []], True
    firsts = {at: share(has_first_name, columns[at]) for at in worded}
    # In "Lovelace, Ada" the first name comes second, and elsewhere first, unless the names show otherwise.
    first, last, *more = sorted(worded[::-1] if layout.sheet.is_prose else worded, key=lambda at: -firsts[at])
    stands_out = firsts[first] > 2 * firsts[last]
    if first in (whole := [at for at in worded if share(is_whole, columns[at]) > 0.5]):
        people = [at for at in whole if at == first or firsts[at] or share(str.istitle, columns[at]) > 0.4]
        is_turned = layout.sheet.is_prose and last < first  # as in "Acevedo, Carla Nursing"
        return [people, [], []], people == [first] and stands_out and not is_turned
    is_filed = layout.sheet.is_prose and last < first and firsts[first] > 0.5 and not firsts[last]
    known = share(lambda cell: mentions(cell, "last_names"), columns[last]) + 1 / len(columns[last])
    are_colours = share(lambda cell: mentions(cell, "openers"), columns[last]) > 0.5
    is_pair = stands_out and not more and len(rows) > 1 and 2 * len(columns[last]) > len(columns[first])
    return [[], [first], [last]], is_pair and (known > 0.5 or is_filed) and not are_colours


def _is_each_cell_a_person(layout: Layout, rows: list[Row], worded: list[int]) -> bool:
    """This holds for "Ada, Bo and Cy", for a mail's addressees, and where each group has a row or column."""
    wide, is_prose = [row for row in rows if row.is_wide], layout.sheet.is_prose
    above = [row.filled for row in layout.sheet.rows if row.is_wide and row.number < rows[0].number]
    is_grouped = above and all(mentions(c, "groups") or layout.countries.is_country(c) for c in above[-1])
    are_whole = len(worded) > 1 and all(" " in row[at] for row in wide for at in worded if row[at])
    is_wrapped = all(row.cells[-1] == "" for row in wide[:-1]) or (are_whole and len(worded) > 2)
    is_open = len(wide) == 1 or (is_prose and is_wrapped)
    is_run = any(len(row.mails) == len(row.filled) or (is_prose and row[1].endswith(":")) for row in wide)
    is_sentence = is_open and (are_whole or len(worded) > 2)
    return bool(is_grouped or is_sentence or is_run or (are_whole and mentions(rows[0][1], "groups")))


def _is_worth_keeping(heading: str, cells: list[str]) -> bool:
    """Marks, times, passwords, a child's health and a repeat of the name are not kept."""
    if mentions(heading, "unkept") or role(heading) in ("name", "person") or cells[0].endswith(":"):
        return False
    is_named = "#" in heading or (mentions(heading, "kept") and not re.search(r"\d", heading))
    return is_named or (share(_MARK_OR_TIME.fullmatch, cells) < 0.3 and not re.search(r"\(\d+\)$", heading))
