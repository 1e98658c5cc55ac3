"""A class list as people save it. docs/rosters.md says what is understood."""

from collections.abc import Callable, Sequence
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.reading import Reading, read_sheets
from imonopoly.setup.roster.remarks import Problem, placed
from imonopoly.setup.roster.sheets import sheets_in
from imonopoly.setup.text_files import read_bytes
from protos.cluster_pb2 import Listed
from protos.game_pb2 import Country


def read_roster(
    path: Path, countries: Sequence[Country], *, on_note: Callable[[str], None] = lambda note: None
) -> list[Listed]:
    """`on_note` hears of whatever was left out or assumed."""
    reading = read_file(path, CountryNames(countries))
    for note in reading.notes:
        on_note(placed(note, path))
    return [Listed(name=entry.name, country=entry.country) for entry in reading.rows]


def read_file(path: Path, countries: CountryNames, *, sheet: str = "") -> Reading:
    """With nobody to ask, an unknown country is bad input too."""
    try:
        reading = read_sheets(sheets_in(read_bytes(path)), countries, sheet=sheet)
        for entry in reading.rows:
            if entry.unknown_country:
                raise countries.unknown(entry.unknown_country, entry.row)
    except Problem as problem:
        raise BadInput(placed(problem.remark, path)) from None
    return reading
