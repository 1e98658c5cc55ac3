"""The lines above and below a list that are nobody's name."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from imonopoly.setup.roster.folding import folded
from imonopoly.setup.roster.remarks import note
from imonopoly.setup.roster.sheets import Row
from imonopoly.setup.roster.vocabulary import has_first_name, vocabulary
from protos.roster_pb2 import Remark

_MARKED = re.compile(r"^# |:( |$)|\d{3}|\d[./:-]\d")  # a comment, a label, a year or a date
_CLASS = re.compile(r"(^| )[A-Z]?\d{1,2}[A-Za-z]?( |$)")  # 7B, Q1


def without_title(rows: list[Row]) -> tuple[list[Row], list[Remark]]:
    count = _count(rows, lambda rows: _reads_as_caption(*rows) or _stands_as_title(*rows))
    return rows[count:], left_out(rows[:count])


def without_footer(rows: list[Row]) -> tuple[list[Row], list[Remark]]:
    end = len(rows) - _count(rows[::-1], lambda rows: _reads_as_caption(*rows))
    return rows[:end], left_out(rows[end:])


def doubts(rows: list[Row]) -> list[Remark]:
    """With no header, any first line may be a title or a heading that is not known."""
    is_plain = len(rows) < 2 or any(map(has_first_name, rows[0].filled))
    return [] if is_plain else [note("first_line", rows[0].number, text=" ".join(rows[0].filled))]


def left_out(rows: list[Row]) -> list[Remark]:
    return [note("line", row.number, text=" ".join(row.filled)) for row in rows]


def _count(rows: list[Row], is_caption: Callable[[list[Row]], bool]) -> int:
    """In doubt a line is a name: a title on the roster is soon seen, and a missing child is not."""
    count = 0
    while count < len(rows) - 1 and not has_first_name(rows[count].filled[0]) and is_caption(rows[count:]):
        count += 1
    return count


def _reads_as_caption(row: Row, *rest: Row) -> bool:
    words = folded(row.filled[0]).split()
    is_alone = len(row.filled) == 1
    if titling := vocabulary("title").intersection(words if is_alone else words[:1]):
        return _is_rare(lambda cell: titling.intersection(folded(cell).split()), rest)
    return is_alone and bool(_MARKED.search(row.filled[0])) and _is_rare(_MARKED.search, rest)


def _stands_as_title(row: Row, *rest: Row) -> bool:
    if len(row.filled) > 1 or len(rest) < 2:
        return False
    narrowest, has_digit = min(len(other.filled) for other in rest), re.compile(r"\d").search
    if _is_set_apart([row, *rest]):
        return narrowest > 1 or (bool(has_digit(row.filled[0])) and _is_rare(has_digit, rest))
    if _CLASS.search(row.filled[0]) and not any(has_digit(other.filled[0]) for other in rest):
        return True
    return narrowest > 2 or (narrowest == 2 and all(other.filled[0].isdecimal() for other in rest))


def _is_rare(has: Callable[[str], object], rows: Sequence[Row]) -> bool:
    """What opens most people's rows, as their number or class may, is no sign of a title."""
    return sum(bool(has(row.filled[0])) for row in rows) <= len(rows) / 2


def _is_set_apart(rows: list[Row]) -> bool:
    """By an empty row, in a list that has few."""
    first, *others = (abs(one.number - other.number) > 1 for one, other in pairwise(rows))
    return first and sum(others) < len(others) / 2
