"""Proposes what each column holds: by its heading, or else by its cells."""

import re

from coordinator.features.class_list import MOST_DETAILS
from imonopoly.setup.roster.grid import Columns, Row, columns_of, share
from imonopoly.setup.roster.headings import NAMING, headed, role, says_name
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import AND, is_whole, label_of
from imonopoly.setup.roster.words import CountryNames, has_first_name, is_familiar, is_worded, mentions
from protos.roster_pb2 import RosterColumns

Naming = tuple[list[list[int]], bool]  # the columns of whole, first and last names, and whether that is sure

_MARK_OR_TIME = re.compile(r"(?!\d{4,}$)([-+\d.,/%: ]+|[A-F][-+*]?|Abs|.*\d:\d\d.*|(\d+ ?(h|m|s|min) ?)+)")


def take_columns(layout: Layout, rows: list[Row]) -> None:
    choices, header, mix = layout.choices, layout.header, layout.columns_chosen(layout.choices.mix)
    columns = {at: cells for at, cells in columns_of(rows).items() if at not in mix} or columns_of(rows)
    names, is_sure = [layout.columns_chosen(getattr(choices, part)) for part in NAMING], True
    table, by_cells = layout.columns_chosen(choices.table), table_by_cells(columns, layout.countries)
    if not choices.table:  # a lone heading says nothing of other columns
        table = _table_by_heading(layout, columns) if header.is_wide else by_cells
    if not any(names) and header.is_wide:
        names, is_sure = _names_by_heading(header, rows)
    if not any(names) and not header.is_wide and _is_each_cell_a_person(layout, rows):
        names, table = [[*columns], [], []], []
    if not any(names):
        hinted = [at for at in columns if header.is_wide and says_name(header[at])] or columns
        others = {at: columns[at] for at in hinted if at not in (table or by_cells)}
        names, is_sure = _names_by_cells(others, layout.sheet.is_prose and not (table or by_cells))
    whole, first, last = names
    parts = RosterColumns(first=first or whole, last=last or whole)  # beside "Vorname", "Name" is the last
    layout.columns = parts if sum(map(bool, names)) > 1 else RosterColumns(name=whole or first or last)
    layout.columns.table.extend(at for at in table if at not in layout.naming())
    layout.columns.mix.extend(mix)
    spare = sorted(columns.keys() - {*layout.naming(), *table})
    kept = [at for at in spare if _is_worth_keeping(header[at], columns[at])]
    layout.columns.detail.extend(layout.columns_chosen(choices.detail) if choices.detail else kept)
    del layout.columns.detail[MOST_DETAILS:]
    if not (is_sure and layout.naming()):
        layout.ask("columns", rows[0])


def table_by_cells(columns: Columns, countries: CountryNames) -> list[int]:
    """Finds the column of countries even if most are misspelt, so that they are not read as last names."""
    for at in reversed(columns) if len(columns) > 1 else ():
        cells = columns[at][:50]
        asking = share(lambda cell: countries.table(cell) and not mentions(cell, "also_people"), cells)
        if share(countries.resembles, cells) > 0.5 or (at > min(columns) and asking > 0.2):
            return [at]
    return []


def _table_by_heading(layout: Layout, columns: Columns) -> list[int]:
    """Beside a city or a company, a country is where somebody lives. Beside an id or a class it may be."""
    header, is_country = layout.header, layout.countries.is_country
    usable = {at: cells for at, cells in columns.items() if not mentions(header[at], "headings.origin")}
    asking = [at for at in headed(header, "table") if any(map(is_country, usable.get(at, [])))]
    if asking or any(mentions(h, "headings.address") and "mail" not in h.lower() for h in header.filled):
        return asking
    found = headed(header, "country") or [at for at, cells in usable.items() if all(map(is_country, cells))]
    is_export = any(header[at][:1].isalpha() and role(header[at]) in ("", "other") for at in columns)
    unclear = [at for at in found if is_export or not role(header[at])]
    if found[len(headed(header, "name")) or 1 :] or any(not mentions(header[at], "wish") for at in unclear):
        layout.ask("table", header, column=header[found[0]], number=found[0])
    return found


def _names_by_heading(header: Row, rows: list[Row]) -> Naming:
    """Of two like columns, an empty, informal or repeated one loses."""
    found = []
    for part in (*NAMING, "person"):
        filled = [at for at in headed(header, part) if any(row[at] for row in rows)]
        formal = [at for at in filled if not mentions(header[at], "headings.informal")]
        usable = formal or ([] if part == "name" and headed(header, "first") else filled)
        found.append(sorted({tuple(row[at] for row in rows): at for at in reversed(usable)}.values()))
    whole, first, last, person = found
    if whole and bool(first) != bool(last) and all(r[(first + last)[0]] in r[whole[0]] for r in rows):
        first = last = []
    named = (whole + first + last + person)[:1]
    # Beside "Pupil", "Name" may be a parent's. And a list may run across the page, from its heading on.
    others = [row[at] for at in person for row in rows if row[named[0]] not in row[at]]
    is_rivalled = any(is_worded(cell) and (" " in cell or is_familiar(cell)) for cell in others)
    is_across = share(lambda cell: is_familiar(cell) and is_worded(cell), header.filled) > 0.5
    whole = whole if first or last else whole or named
    return [whole, first, last], len(whole or first) == 1 and not (first[1:] or is_rivalled or is_across)


def _is_each_cell_a_person(layout: Layout, rows: list[Row]) -> bool:
    """This holds for "Ada, Bo and Cy", for a mail's addressees, and where each group has a row or column."""
    countries, cells = layout.countries, [cell for row in rows for cell in row.filled]
    above = [row.filled for row in layout.sheet.rows if row.is_wide and row.number < rows[0].number]
    is_grouped = above and all(mentions(cell, "groups") or countries.is_country(cell) for cell in above[-1])
    runs = (row for row in rows if label_of(row, countries) or re.search("@.*>$", "".join(row.filled[1:])))
    if is_grouped or any(not row[1][-1:].isdecimal() or all(" " in c for c in row.filled) for row in runs):
        return True
    if share(is_worded, cells) < 0.8 or any(countries.table(c) and not has_first_name(c) for c in cells[:99]):
        return all("@" in cell for cell in cells)
    is_open = any(not row.cells[-1] or AND.search(row.cells[-1]) for row in rows if row.is_wide)
    is_one_line = not rows[1:] and (len(cells) > 2 or all(map(is_whole, cells)))
    return is_one_line or (layout.sheet.is_prose and is_open)


def _names_by_cells(columns: Columns, is_prose: bool) -> Naming:
    """It is sure only where known names show what each column is, since a town looks like a last name."""
    worded = [at for at, cells in columns.items() if share(is_worded, cells) > 0.5]
    if len(worded) < 2:
        lettered = [at for at, cells in columns.items() if any(map(str.isalpha, cells[0]))]
        return [(worded or lettered or [*columns])[:1], [], []], True
    firsts = {at: share(has_first_name, columns[at]) for at in worded}
    # In "Lovelace, Ada" the first name comes second, and elsewhere first, unless the names show otherwise.
    first, last, *more = sorted(worded[::-1] if is_prose else worded, key=lambda at: -firsts[at])
    stands_out = firsts[first] > (2 if columns[first][9:] else 3) * firsts[last]
    if first in (whole := [at for at in worded if share(is_whole, columns[at]) > 0.5]):
        people = [at for at in whole if at == first or firsts[at] or share(str.istitle, columns[at]) > 0.8]
        is_run = is_prose and people == [*columns] and firsts[last] > 0
        return [people, [], []], is_run or (people == [first] and stands_out)
    are_last_names = share(lambda cell: mentions(cell, "last_names"), columns[last]) > 0.1
    is_pair = stands_out and not more and len(columns[last]) > len(columns[first]) / 2 > 0.5
    return [[], [first], [last]], is_pair and (are_last_names or (is_prose and last < first))


def _is_worth_keeping(heading: str, cells: list[str]) -> bool:
    """Marks, times, passwords, a child's health and a repeat of the name are not kept."""
    if mentions(heading, "headings.unkept") or role(heading) in ("name", "person"):
        return False
    is_named = "#" in heading or (mentions(heading, "headings.kept") and not re.search(r"\d", heading))
    return is_named or (share(_MARK_OR_TIME.fullmatch, cells) < 0.3 and not re.search(r"\(\d+\)$", heading))
