"""The people in a file, and all that was left out or assumed to find them."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from coordinator.names import LONGEST_NAME, tidy_name, told_apart
from coordinator.roster import MOST_PLAYERS
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.folding import folded
from imonopoly.setup.roster.headers import by_header, find_header, rows_below
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.remarks import Problem, note
from imonopoly.setup.roster.sheets import UNCALCULATED, Row, Sheet
from imonopoly.setup.roster.titles import doubts, left_out
from imonopoly.setup.roster.unheaded import by_content
from imonopoly.setup.roster.vocabulary import vocabulary
from protos.roster_pb2 import Remark, RosterRow

_CELL_ERROR = re.compile(r"#(N/A|NV|[A-Z/0¡¿]+[!?])")


@dataclass(frozen=True)
class Reading:
    rows: list[RosterRow]
    notes: list[Remark]
    sheet: str
    can_turn: bool


def read_sheets(
    sheets: list[Sheet], countries: CountryNames, *, sheet: str = "", turn_names: bool = False
) -> Reading:
    """Raises Problem."""
    if not sheets:
        raise Problem("count", most=MOST_PLAYERS, count=0)
    chosen = _named(sheets, sheet) if sheet else _likeliest(sheets, countries)
    layout = _layout(chosen, countries)
    if turn_names and layout.can_turn:
        layout = replace(layout, names=layout.names[::-1])
    entries = [entry for row in layout.people if (entry := _entry(row, layout, countries))]
    if not 0 < len(entries) <= MOST_PLAYERS:
        raise Problem("count", most=MOST_PLAYERS, count=len(entries))

    notes = [*chosen.notes, *layout.notes]
    if len(sheets) > 1 and not sheet:
        notes.append(note("sheet", sheet=chosen.name))
    if layout.can_turn:
        notes.append(note("order", name=entries[0].name))
    for entry, shown in zip(entries, told_apart(entry.name for entry in entries), strict=True):
        entry.shown = shown
        if shown != entry.name:
            notes.append(note("namesake", entry.row, name=entry.name, shown=shown))
    return Reading(entries, sorted(notes, key=lambda note: note.row), chosen.name, layout.can_turn)


def _named(sheets: list[Sheet], name: str) -> Sheet:
    for sheet in sheets:
        if sheet.name.casefold() == name.casefold():
            return sheet
    raise Problem("no_sheet", sheet=name)


def _likeliest(sheets: list[Sheet], countries: CountryNames) -> Sheet:
    """The only one with a header, or else the only one with countries."""
    if len(sheets) == 1:
        return sheets[0]
    headed, seated = [], []
    for sheet in sheets:
        with suppress(Problem):
            layout = _layout(sheet, countries)
            if layout.headed and layout.people:
                headed.append(sheet)
            if layout.country is not None and any(
                countries.is_country(r[layout.country]) for r in layout.people
            ):
                seated.append(sheet)
    if len(likely := headed or seated or sheets) > 1:
        raise Problem("sheets", sheets=", ".join(sheet.name for sheet in likely))
    return likely[0]


def _layout(sheet: Sheet, countries: CountryNames) -> Layout:
    if not (header := find_header(sheet.rows)):
        layout = by_content(sheet.rows, sheet, countries)
        return replace(layout, notes=layout.notes + doubts(layout.people))
    if len(header.filled) == 1:  # it says nothing of any other column
        layout = by_content(rows_below(header, sheet.rows), sheet, countries)
    else:
        layout = by_header(header, sheet, countries)
    above = [row for row in sheet.rows if row.number < header.number]
    nobodies = [row for row in layout.people if folded(_name(row, layout)) in vocabulary("nobody")]
    people = [row for row in layout.people if row not in nobodies]
    return replace(layout, people=people, headed=True, notes=left_out(above + nobodies) + layout.notes)


def _entry(row: Row, layout: Layout, countries: CountryNames) -> RosterRow | None:
    """None for a line that was numbered in advance and never filled in."""
    parts = [row[column] for column in layout.names]
    wish = "" if layout.country is None else row[layout.country]
    if UNCALCULATED in (*parts, wish):
        raise Problem("formula", row.number)
    if error := next(filter(_CELL_ERROR.fullmatch, parts), None):
        raise Problem("cell_error", row.number, error=error)
    if not any(parts):
        if all(cell.rstrip(".").isdecimal() for cell in row.filled):
            return None
        raise Problem("no_name", row.number)
    if not (name := tidy_name(_name(row, layout))):
        raise Problem("name", row.number, most=LONGEST_NAME)
    table = countries.table(wish)
    indifferent = not wish.strip("-\u2013\u2014?") or folded(wish) in vocabulary("anywhere")
    return RosterRow(
        row=row.number, name=name, country=table, unknown_country="" if table or indifferent else wish
    )


def _name(row: Row, layout: Layout) -> str:
    parts = [row[column] for column in layout.names]
    return _said(parts[0]) if len(parts) == 1 else " ".join(parts)


def _said(name: str) -> str:
    """ "Lovelace, Ada" is Ada Lovelace, and "King, Jr." stays."""
    last, _, first = name.partition(",")
    return name if "," in first or folded(first) in vocabulary("suffixes") else f"{first} {last}"
