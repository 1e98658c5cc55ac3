"""Which row is the header, and what a heading means."""

import re
from statistics import median_low

from imonopoly.setup.roster.grid import Row, columns_of
from imonopoly.setup.roster.words import folded, has_first_name, mentions, says_name, share, vocabulary

NAMING = ("name", "first", "last")
_CODE = re.compile(r"[\d@]")


def headers_in(rows: list[Row]) -> list[Row]:
    """Lists the header rows, the list's own first. A report has one for each of its tables."""
    found = [row for row in rows if not row.mail and {"name", "first"} & {*map(role, row.filled[:30])}]
    if not any(row.is_wide for row in found):
        found += [row for row in rows[:20] if _heads_people(row, rows)]
    return sorted(found, key=lambda row: (not row.is_wide, -len({*map(role, row.cells)} - {"", "other"})))


def foreign_header(rows: list[Row]) -> list[Row]:
    """The first full row is one if it has "name" in some language, or words above numbers or addresses."""
    width = median_low(len(row.filled) for row in rows)
    top = next(row for row in rows if len(row.filled) >= width)
    below = columns_of([row for row in rows if row.number > top.number])
    is_named = any(says_name(top[at]) and top[at] not in below[at] for at in below)
    is_coded = any(top[at].isalpha() and share(_CODE.search, below[at]) > 0.8 for at in below)
    is_somebody = top.mail or _CODE.search(top.filled[0]) or any(map(has_first_name, top.filled))
    return [top] if top.is_wide and (is_named or is_coded) and not is_somebody else []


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
    is_data = not opens and any(cell.isdecimal() or mentions(cell, "first_names") for cell in row.filled[:4])
    is_name = len(row.filled) == 2 and mentions(row[at], "also_people") and not all(map(role, row.filled))
    is_count = others.get(row.number + 1, "").isdecimal() or row is rows[-1]
    return bool(at) and not (row.mail or is_data or is_name or is_count or row[at] in others.values())
