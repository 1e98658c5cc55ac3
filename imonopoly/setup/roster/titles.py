"""The lines above and below a list that are nobody's name."""

import re

from imonopoly.setup.roster.folding import folded
from imonopoly.setup.roster.remarks import note
from imonopoly.setup.roster.sheets import Row
from imonopoly.setup.roster.vocabulary import vocabulary
from protos.roster_pb2 import Remark


def without_title(rows: list[Row]) -> tuple[list[Row], list[Remark]]:
    count = next((index for index, row in enumerate(rows) if not _is_caption(row, rows)), 0)
    return rows[count:], left_out(rows[:count])


def without_footer(rows: list[Row]) -> tuple[list[Row], list[Remark]]:
    kept, notes = without_title(rows[::-1])
    return kept[::-1], notes[::-1]


def left_out(rows: list[Row]) -> list[Remark]:
    return [note("line", row.number, text=" ".join(row.filled)) for row in rows]


def _is_caption(row: Row, rows: list[Row]) -> bool:
    """In doubt it is a name: a title on the roster is soon seen, and a missing child is not."""
    opening = row.filled[0]
    if folded(opening) in ("total", "gesamt", "summe"):
        return True
    if len(row.filled) > 1 and not opening.endswith(":") and not _has_title_word(opening, row, rows):
        return False
    if opening.startswith("# ") or opening.endswith(":") or _has_title_word(opening, row, rows):
        return True
    numbered = sum(bool(re.search(r"\d", other.filled[0])) for other in rows)
    return bool(re.search(r"\d{3}|\d[./:-]\d", opening)) and numbered <= len(rows) / 2


def _has_title_word(opening: str, row: Row, rows: list[Row]) -> bool:
    """Not one that opens the people's rows too, as their class may."""
    words = vocabulary("title").intersection(folded(opening).split())
    alike = (other for other in rows if other is not row and len(other.filled) > 1)
    return bool(words) and not (
        len(row.filled) > 1 and any(words.intersection(folded(other.filled[0]).split()) for other in alike)
    )
