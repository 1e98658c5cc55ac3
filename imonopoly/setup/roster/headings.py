"""Which row is the header, and what a heading means."""

import re

from imonopoly.setup.roster.grid import Row, columns_of
from imonopoly.setup.roster.names import is_worded
from imonopoly.setup.roster.words import folded, has_first_name, mentions, says_name, share, vocabulary

NAMING = ("name", "first", "last")


def headers_in(rows: list[Row]) -> list[Row]:
    """Lists the header rows, the list's own first. A report has one for each of its tables."""
    found = [row for row in rows if not row.mail and {"name", "first"} & {*map(role, row.filled[:30])}]
    if not any(row.is_wide for row in found):
        found += [row for row in rows[:20] if _heads_people(row, rows)]
    return sorted(found, key=lambda row: (not row.is_wide, -len({*map(role, row.cells)} - {"", "other"})))


def is_foreign_header(top: Row, rows: list[Row]) -> bool:
    """Whether it has "name" in some language, or words above numbers and addresses."""
    below = columns_of([row for row in rows[:50] if row.number > top.number])
    is_named = any(says_name(top[at]) and top[at] not in below[at] for at in below)
    is_coded = any(is_worded(top[at]) and share(is_worded, below[at]) < 0.2 for at in below)
    is_full = top.is_wide and len(top.filled) >= len(below)
    return is_full and (is_named or is_coded) and not (top.mail or any(map(has_first_name, top.filled)))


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
    at = next((at for at, cell in enumerate(row.cells, 1) if role(cell) in ("person", "last")), 0)
    others = {one.number: one[at] for one in rows[:200] if one.filled != row.filled}
    opens = at == 1 and not mentions(row[1], "also_people")  # as in "Student, Mark" or "Student, 1, 2"
    is_data = row.mail or any(
        c.isdecimal() or mentions(c, "first_names") for c in row.filled[:4] if not opens
    )
    is_name = len(row.filled) == 2 and mentions(row[at], "also_people") and not all(map(role, row.filled))
    is_count = others.get(row.number + 1, "").isdecimal() or row is rows[-1]
    return bool(at) and not (is_data or is_name or is_count or row[at] in others.values())
