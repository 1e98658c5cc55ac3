"""Where a sheet keeps its people, and what is still to be asked about it."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import cycle
from string import ascii_lowercase

from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.grid import Row, Sheet
from imonopoly.setup.roster.names import Likeness, likeness, split_name, split_note
from imonopoly.setup.roster.remarks import Problem
from protos.roster_pb2 import RosterChoices, RosterColumns


class Entry:
    """What a row says of somebody who may play. `cell` is the name as it is written."""

    def __init__(self, row: Row, cell: str, parts: tuple[str, str], wish: str, note: str) -> None:
        self.row, self.cell, self.wish, self.note = row, cell, wish, note
        self.first, self.last = parts

    @cached_property
    def likeness(self) -> Likeness:
        return likeness(f"{self.first} {self.last}".strip())


class Layout:
    def __init__(self, sheet: Sheet, choices: RosterChoices, countries: CountryNames) -> None:
        self.sheet, self.choices, self.countries = sheet, choices, countries
        self.header, self.columns = Row(0, []), RosterColumns()
        self.taken: set[int] = set()  # the rows of people
        self.question = sheet.question  # only the first is asked, since its answer may settle the others

    def naming(self) -> list[int]:
        return [*self.columns.name, *self.columns.first, *self.columns.last]

    def entries(self, row: Row, section: Row | None = None) -> Iterator[Entry]:
        """`section` is the row of countries that the row stands under."""
        columns, section = self.columns, section or Row(0, [])
        wishes = cycle([row[at] for at in columns.table] or [""])
        for at, wish in zip(columns.name, wishes, strict=False):
            if row[at] and not row[at].endswith(":"):
                noted, country = self.countries.split_from(row[at])
                cell, note = split_note(noted)
                yield Entry(row, cell, split_name(cell), country or wish or section[at] or section[1], note)
        if not columns.name and any(row[at] for at in self.naming()):
            parts = (" ".join(row[at] for at in part).strip() for part in (columns.first, columns.last))
            (first, note), (last, more) = map(split_note, parts)
            cell = f"{first} {last}".strip()
            yield Entry(row, cell, (first, last), next(wishes) or section[1], note + more)

    def heading(self, column: int) -> str:
        return self.header[column] or str(column)

    def ask(self, cause: str, rows: list[Row], **facts: str | int) -> None:
        if self.question:
            return
        cells = "; ".join(", ".join([one.cell for one in self.entries(row)] or row.filled) for row in rows)
        self.question = Problem(cause, [row.number for row in rows], cells=cells, **facts)

    def rows_chosen(self, typed: str) -> list[Row]:
        """Reads a choice of rows such as "2-30,33" or "5-"."""
        numbers, end = set[int](), self.sheet.rows[-1].number
        for part in re.findall(r"[^, ]+", typed):
            if not (span := re.fullmatch(r"([1-9]\d{0,5})(-(\d{0,6}))?", part)) or int(span[1]) > end:
                raise Problem("choice", choice=part)
            numbers.update(range(int(span[1]), min(end, int(span[3] or end if span[2] else span[1])) + 1))
        return [row for row in self.sheet.rows if row.number in numbers]

    def columns_chosen(self, typed: str) -> list[int]:
        """Reads a choice of columns by number, heading or letter."""
        numbers = range(1, max(len(row.cells) for row in self.sheet.rows) + 1)
        known = dict(zip(ascii_lowercase, numbers, strict=False))
        known |= {self.heading(at).lower(): at for at in numbers} | {str(at): at for at in numbers}
        parts = [whole] if (whole := typed.lower()) in known else [*map(str.strip, whole.split(","))]
        if unknown := [part for part in parts if part not in (*known, "", "none")]:
            raise Problem("choice", choice=unknown[0])
        return list(dict.fromkeys(known[part] for part in parts if part in known))
