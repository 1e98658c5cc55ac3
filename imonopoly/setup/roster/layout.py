"""Where a sheet keeps its people, and what is still to be asked about it."""

import re
from string import ascii_lowercase

from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.grid import Row, Sheet
from imonopoly.setup.roster.names import without_note
from imonopoly.setup.roster.remarks import Problem
from protos.roster_pb2 import RosterChoices, RosterColumns


class Layout:
    def __init__(self, sheet: Sheet, choices: RosterChoices, countries: CountryNames) -> None:
        self.sheet, self.choices, self.countries = sheet, choices, countries
        self.header, self.columns = Row(0, []), RosterColumns()
        self.taken: set[int] = set()  # the rows of people
        self.questions = [sheet.question] if sheet.question else []

    def naming(self) -> list[int]:
        return [*self.columns.name, *self.columns.first, *self.columns.last]

    def names_in(self, row: Row) -> list[str]:
        parts = [without_note(self.countries.split_from(row[at])[0]) for at in self.naming() if row[at]]
        return parts if self.columns.name or not parts else [" ".join(parts)]

    def heading(self, column: int) -> str:
        return self.header[column] or str(column)

    def ask(self, cause: str, rows: list[Row], **facts: str | int) -> None:
        cells = "; ".join(", ".join(self.names_in(row) or row.filled) for row in rows)
        self.questions.append(Problem(cause, [row.number for row in rows], cells=cells, **facts))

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
