"""Which row is the header, and what a heading means."""

import re

from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.words import folded, mentions, says_name, vocabulary

NAMING = ("name", "first", "last")


def headers_in(rows: list[Row]) -> list[Row]:
    """Lists the header rows, the list's own first. A report has one for each of its tables."""
    found = [row for row in rows if not row.mail and {"name", "first"} & {*map(role, row.filled[:30])}]
    if not any(row.is_wide for row in found):
        found += [row for row in rows[:20] if _heads_people(row, rows)]
    return sorted(found, key=lambda row: (not row.is_wide, -len({*map(role, row.cells)} - {"", "other"})))


def role(heading: str) -> str:
    words = folded(re.sub(r"\(.*?\)|\[.*?\]|\.|^\d+ |^Name - ", " ", heading)).split()
    words = [word for word in words if word not in vocabulary("filler")]
    if not (telling := " ".join(word for word in words if word not in vocabulary("person"))):
        return "person" if words and not re.search("#| [A-Z]$", heading) else ""  # Student #, Player A
    is_joint = all(mentions(word, *NAMING) for word in telling.split())  # as in "Surname, Forename"
    known = (one for one in (*NAMING, "country", "table", "other") if telling in vocabulary(one))
    return next(known, "name" if is_joint else "")


def _heads_people(row: Row, rows: list[Row]) -> bool:
    """Student may also be everybody's role, and Participants stand above their number."""
    heads = (role(cell) in ("person", "last") or (row.is_wide and says_name(cell)) for cell in row.cells)
    at = next((at for at, is_heading in enumerate(heads, 1) if is_heading), 0)
    others = {one.number: one[at] for one in rows[:200] if one.filled != row.filled}
    opens = at == 1 and not mentions(row[1], "also_people")  # as in "Student, Mark" or "Student, 1, 2"
    is_data = not opens and any(cell.isdecimal() or mentions(cell, "first_names") for cell in row.filled[:4])
    is_name = len(row.filled) == 2 and mentions(row[at], "also_people") and not all(map(role, row.filled))
    is_count = others.get(row.number + 1, "").isdecimal() or row is rows[-1]
    return bool(at) and not (row.mail or is_data or is_name or is_count or row[at] in others.values())
