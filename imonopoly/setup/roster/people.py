"""The people in a sheet that is laid out, and all that was left out or assumed to find them."""

import re
from collections.abc import Iterator
from itertools import cycle

from coordinator.features.class_list import LONGEST_DETAIL
from coordinator.features.roster import MOST_PLAYERS
from coordinator.names import LONGEST_NAME, numbered_if_alike, tidy_name
from coordinator.short_names import full_name, short_names
from imonopoly.setup.roster.grid import UNCALCULATED, Row, columns_of
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import parted, without_note
from imonopoly.setup.roster.remarks import Problem, printable, remark
from imonopoly.setup.roster.words import folded, vocabulary
from protos.roster_pb2 import Remark, RosterRow

_MOST_NOTED = 30
_CELL_ERROR = re.compile(r"#(N/A|NV|[A-Z/0¡¿]+[!?])")


def people_in(layout: Layout) -> tuple[list[RosterRow], list[Remark]]:
    if not 0 < len(found := list(_entries(layout))) <= MOST_PLAYERS:
        raise Problem("count", most=MOST_PLAYERS, count=len(found))
    people, notes = [_person(layout, *entry) for entry in found], [*_notes(layout, full_name(*found[0][1:3]))]
    shorts = short_names([(tidy_name(first), tidy_name(last)) for _, first, last, _ in found])
    for person, shown, short in zip(people, numbered_if_alike(p.name for p in people), shorts, strict=True):
        person.shown, person.short_name = shown, short
        if shown != person.name:
            notes.append(remark("note.namesake", [person.row], name=person.name, shown=shown))
    return people, sorted(notes, key=lambda note: note.row)


def _person(layout: Layout, row: Row, first: str, last: str, wish: str) -> RosterRow:
    if UNCALCULATED in (first, last, wish):
        raise Problem("formula", [row.number])
    if error := next(filter(_CELL_ERROR.fullmatch, (first, last)), None):
        raise Problem("cell_error", [row.number], error=error)
    if not (name := tidy_name(full_name(first, last))):
        raise Problem("name" if first or last else "no_name", [row.number], most=LONGEST_NAME)
    wish = "" if layout.choices.table == "none" or folded(wish) in vocabulary("anywhere") else wish
    person = RosterRow(row=row.number, name=name, country=layout.countries.table(wish))
    person.unknown_country = "" if person.country else printable(wish.strip("-\u2013\u2014?"), LONGEST_NAME)
    person.group = printable(" ".join(row[at] for at in layout.columns.mix), LONGEST_DETAIL)
    for at in layout.columns.detail:
        if value := printable(row[at], LONGEST_DETAIL):
            person.details.add(heading=printable(layout.heading(at), LONGEST_NAME), value=value)
    return person


def _entries(layout: Layout) -> Iterator[tuple[Row, str, str, str]]:
    """Each person's row, first name, last name and wish for a table."""
    columns, countries, above = layout.columns, layout.countries, Row(0, [])
    for row in layout.sheet.rows:
        wishes = cycle([row[at] for at in columns.table] or [""])
        if row.number not in layout.taken:  # a country may head a column or a section
            above = (
                row if countries.are_countries(row.filled) else Row(0, []) if row[1][-1:] == ":" else above
            )
        elif not any(row[at] for at in columns.name):
            first, last = (" ".join(row[at] for at in part).strip() for part in (columns.first, columns.last))
            yield row, without_note(first), without_note(last), next(wishes) or above[1]
        else:
            for at, wish in ((at, wish) for at, wish in zip(columns.name, wishes, strict=False) if row[at]):
                name, after = countries.split_from(row[at])
                yield row, *parted(without_note(name)), after or wish or above[at] or above[1]


def _notes(layout: Layout, example: str) -> Iterator[Remark]:
    sheet, columns = layout.sheet, layout.columns
    unused = [at for at in columns_of(sheet.rows) if not any(at in used for _, used in columns.ListFields())]
    kept, left = (", ".join(map(layout.heading, numbers)) for numbers in (columns.detail, unused))
    order = example if columns.first and not layout.header.number else ""
    said = {"encoding": sheet.encoding, "sheet": sheet.name, "kept": kept, "unused": left, "order": order}
    yield from (remark(f"note.{key}", what=what) for key, what in said.items() if what)
    rows = [row for row in sheet.rows if row.number not in layout.taken and row is not layout.header]
    cells = ((row, row[at]) for row in sheet.rows if row.number in layout.taken for at in layout.naming())
    cut = [(row, cell.removeprefix(without_note(cell)).strip()) for row, cell in cells]
    left_out = [(row, " ".join(row.filled)) for row in rows] + [(row, note) for row, note in cut if note]
    yield from (remark("note.line", [row.number], what=what) for row, what in left_out[:_MOST_NOTED])
    if more := left_out[_MOST_NOTED:]:
        yield remark("note.lines", [more[0][0].number], count=len(more))
