"""The people in a sheet that is laid out, and all that was left out or assumed to find them."""

import re
from collections.abc import Iterator

from coordinator.features.class_list import LONGEST_DETAIL
from coordinator.features.roster import MOST_PLAYERS
from coordinator.names import LONGEST_NAME, numbered_if_alike, tidy_name
from coordinator.short_names import full_name, short_names
from imonopoly.setup.roster.grid import UNCALCULATED, columns_of
from imonopoly.setup.roster.layout import Entry, Layout
from imonopoly.setup.roster.remarks import Problem, printable, remark
from imonopoly.setup.roster.words import folded, vocabulary
from protos.roster_pb2 import Remark, RosterRow

_MOST_NOTED = 30
_CELL_ERROR = re.compile(r"#(N/A|NV|[A-Z/0¡¿]+[!?])")


def people_in(layout: Layout) -> tuple[list[RosterRow], list[Remark]]:
    if not 0 < len(found := list(_entries(layout))) <= MOST_PLAYERS:
        raise Problem("count", most=MOST_PLAYERS, count=len(found))
    people, notes = [_person(layout, entry) for entry in found], [*_notes(layout, found)]
    shorts = short_names([(tidy_name(entry.first), tidy_name(entry.last)) for entry in found])
    for person, shown, short in zip(people, numbered_if_alike(p.name for p in people), shorts, strict=True):
        person.shown, person.short_name = shown, short
        if shown != person.name:
            notes.append(remark("note.namesake", [person.row], name=person.name, shown=shown))
    return people, sorted(notes, key=lambda note: note.row)


def _person(layout: Layout, entry: Entry) -> RosterRow:
    row, first, last, wish = entry.row, entry.first, entry.last, entry.wish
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


def _entries(layout: Layout) -> Iterator[Entry]:
    section = None
    for row in layout.sheet.rows:
        if row.number in layout.taken:
            yield from [*layout.entries(row, section)] or [Entry(row, "", ("", ""), "", "")]
        elif layout.countries.is_all_countries(row):
            section = row
        elif row[1].endswith(":") or folded(row[1]) in vocabulary("anywhere"):
            section = None


def _notes(layout: Layout, entries: list[Entry]) -> Iterator[Remark]:
    sheet, columns = layout.sheet, layout.columns
    unused = [at for at in columns_of(sheet.rows) if not any(at in used for _, used in columns.ListFields())]
    kept, left = (", ".join(map(layout.heading, numbers)) for numbers in (columns.detail, unused))
    order = full_name(entries[0].first, entries[0].last) if columns.first and not layout.header.number else ""
    said = {"encoding": sheet.encoding, "sheet": sheet.name, "kept": kept, "unused": left, "order": order}
    yield from (remark(f"note.{key}", what=what) for key, what in said.items() if what)
    rows = [row for row in sheet.rows if row.number not in layout.taken and row is not layout.header]
    left_out = [(row, " ".join(row.filled)) for row in rows] + [(e.row, e.note) for e in entries if e.note]
    yield from (remark("note.line", [row.number], what=what) for row, what in left_out[:_MOST_NOTED])
    if more := left_out[_MOST_NOTED:]:
        yield remark("note.lines", [more[0][0].number], count=len(more))
