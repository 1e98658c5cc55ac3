"""Which row is the header, and what a heading means."""

import re

from imonopoly.setup.roster.grid import Row, columns_of, share
from imonopoly.setup.roster.words import folded, has_first_name, is_worded, mentions, odd_ones, vocabulary

NAMING = ("name", "first", "last")
_TOP_ROWS = 20


def headers_in(rows: list[Row]) -> list[Row]:
    """Lists the header rows, the list's own first. A report has more, each after a title or a gap."""
    pairs = zip(rows[_TOP_ROWS - 1 :], rows[_TOP_ROWS:], strict=False)
    opening = [row for above, row in pairs if not above.is_wide or above.number < row.number - 1]
    found = [row for row in rows[:_TOP_ROWS] + opening if not row.mail and _is_header(row, rows)]
    return sorted(found, key=lambda row: (not row.is_wide, -len({*map(role, row.cells)} - {"", "other"})))


def is_unknown_header(top: Row, rows: list[Row]) -> bool:
    """Whether it has "name" in some language, or words above numbers and addresses."""
    below = columns_of([row for row in rows[:50] if row is not top])
    coded = [at for at, cells in below.items() if share(is_worded, cells) < 0.2]
    odd = [at for at in coded if is_worded(top[at]) or top[at] in odd_ones([top[at], *below[at]])]
    is_named = any(says_name(top[at]) and top[at] not in below[at] for at in below)
    is_person = top.mail or any(map(has_first_name, top.filled))
    is_full = all(top[at] for at in below) and top.is_wide
    return is_full and not is_person and (is_named or 2 * len(odd) >= len(coded) > 0)


def says_name(text: str) -> bool:
    words = f" {folded(text)} "  # folding parts a word of Hindi or Thai at its vowels
    is_foreign = any(f" {word} " in words for word in vocabulary("headings.foreign"))
    return bool(is_foreign or re.search("姓名|氏名|名前|名[单單]", text) or role(text))


def headed(header: Row, meaning: str) -> list[int]:
    return [at for at, heading in enumerate(header.cells, 1) if role(heading) == meaning]


def role(heading: str) -> str:
    words = folded(re.sub(r"\(.*?\)|\[.*?\]|\.|^\d+ ", " ", heading)).split()
    words = [word for word in words if word not in vocabulary("headings.filler")]
    if not (telling := " ".join(word for word in words if word not in vocabulary("headings.person"))):
        return "person" if words and not re.search("#| [A-Z]$", heading) else ""  # Student #, Player A
    roles = (*NAMING, "country", "table", "other")
    return next((one for one in roles if telling in vocabulary(f"headings.{one}")), "")


def _is_header(row: Row, rows: list[Row]) -> bool:
    roles = [*map(role, row.filled)]
    if {"name", "first"} & {*roles} or not (at := headed(row, "person") + headed(row, "last")):
        return "name" in roles or "first" in roles
    # Guest may also be a last name or stand beside each name, and Participants above or beside their number.
    below = [one[at[0]] for one in rows[:200] if one.filled != row.filled and one.number > row.number]
    is_beside = any(has_first_name(cell) or cell.isdecimal() for cell in row.filled)
    is_backed = sum(bool(role(c)) or mentions(c, "headings.kept", "headings.unkept") for c in row.filled) > 1
    opens = row is rows[0] and roles[0] and not mentions(row[1], "also_people")
    is_plain = opens or (is_backed and not is_beside) if row.is_wide else not row.filled[0][0].isdecimal()
    return bool(is_plain and below) and not ("".join(below[:1]).isdecimal() or row[at[0]] in below)
