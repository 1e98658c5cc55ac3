"""Reads a class list: its bytes become a grid, then a layout that the user may overrule, then people."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path

from coordinator.features.roster import MOST_PLAYERS
from imonopoly.bad_input import BadInput
from imonopoly.setup.roster.columns import table_by_cells, take_columns
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.grid import MOST_ROWS, Sheet, columns_of, sheets_in
from imonopoly.setup.roster.headings import foreign_header, headers_in
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import may_be_name
from imonopoly.setup.roster.people import people_in
from imonopoly.setup.roster.remarks import Problem, with_file_and_row
from imonopoly.setup.roster.rows import take_rows
from imonopoly.setup.text_files import read_bytes
from protos.cluster_pb2 import Listed
from protos.game_pb2 import Country
from protos.roster_pb2 import RosterChoices


def read_roster(
    path: Path,
    game: Sequence[Country] | None,
    choices: RosterChoices | None = None,
    on_note: Callable[[str], None] = lambda note: None,
) -> list[Listed]:
    """With nobody to ask, a question is bad input. `on_note` hears of what was left out or assumed."""
    countries, choices = CountryNames(game), choices or RosterChoices()
    try:
        layout = lay_out(sheets_in(read_bytes(path), choices.encoding, choices.separator), choices, countries)
        if layout.question:
            raise layout.question
        people, notes = people_in(layout)
        if lost := next((person for person in people if person.unknown_country), None):
            cause, ids = "country" if game else "edition", ", ".join(countries.ids)
            raise Problem(cause, [lost.row], name=lost.unknown_country, countries=ids)
    except Problem as problem:
        raise BadInput(with_file_and_row(problem.remark, path)) from None
    for note in notes:
        on_note(with_file_and_row(note, path))
    return [
        Listed(name=p.name, country=p.country, short_name=p.short_name, details=p.details, group=p.group)
        for p in people
    ]


def lay_out(sheets: list[Sheet], choices: RosterChoices, countries: CountryNames) -> Layout:
    """Proposes the sheet, header, columns and rows that were not chosen, or asks about them."""
    layout = Layout(_sheet(sheets, choices.sheet, countries), choices, countries)
    rows = layout.sheet.rows
    headers = [] if choices.header == "none" else layout.rows_chosen(choices.header)[:1] + headers_in(rows)
    headers = headers if headers or choices.header or choices.rows else foreign_header(rows[:50])
    layout.header = header = next(iter(headers), layout.header)
    # The list ends where another table begins. Its own header may come again on each page.
    below = (row for row in rows if row.number > header.number and row.filled != header.filled)
    body = list(takewhile(lambda row: not (header.is_wide and row in headers), below))
    named = [r for r in body if any(map(may_be_name, r.cells[:9])) and not countries.is_all_countries(r)]
    if people := layout.rows_chosen(choices.rows) or named or body:
        take_columns(layout, people)
    if sum(bool(row[at]) for row in body for at in layout.columns.name) > MOST_ROWS:
        raise Problem("too_large")
    take_rows(layout, [row for row in body if row not in headers])
    return layout


def _sheet(sheets: list[Sheet], name: str, countries: CountryNames) -> Sheet:
    """Chooses the named sheet, or else the only one with a header, or else the only one with countries."""
    if not (likely := [one for one in sheets if one.rows and name.lower() in ("", one.name.lower())]):
        raise Problem("no_sheet", sheet=name) if name else Problem("count", most=MOST_PLAYERS, count=0)
    seated = [sheet for sheet in likely if table_by_cells(columns_of(sheet.rows[:200]), countries)]
    if (likely := [sheet for sheet in likely if headers_in(sheet.rows)] or seated or likely)[1:]:
        raise Problem("sheets", sheets=", ".join(sheet.name for sheet in likely))
    return likely[0]
