"""Finds the rows that may be titles or totals, though no word gives them away."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from string import digits

from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import is_remark, is_whole, is_worded, parted
from imonopoly.setup.roster.words import has_first_name, is_familiar, mentions, share

Named = list[tuple[Row, str]]  # each name, with its row

_NAMES_OR_HEADINGS = "also_titles", "person", "country"


def odd_rows(layout: Layout, people: Named) -> Iterator[Row]:
    """A title reads like a remark, or holds no known name and stands out by its shape or its place."""
    names = _capitalized([" ".join(parted(cell)).strip() for _, cell in people])
    are_whole, openings = share(is_whole, names) > 0.5, Counter(map(_opening, {*names}))
    exposed = _standing_out(layout, people, share(is_familiar, names) > 0.2)
    if not layout.header.number and _stands_apart(people[0][0], layout.sheet.rows):
        yield people[0][0]
    for (row, _), name in zip(people, names, strict=True):
        if " " in name:
            is_known = mentions(name, "first_names") or mentions(name.split()[-1], "last_names")
            is_odd = row in exposed and not is_known
        elif mentions(name, *_NAMES_OR_HEADINGS) or layout.countries.is_country(name):  # Max, or Holland
            is_odd = are_whole or not (has_first_name(name) or row.is_wide)
        else:
            is_odd = row in exposed and not (has_first_name(name) if are_whole else is_familiar(name))
        is_usual = 2 * openings[_opening(name)] > max(2, len(names)) and ":" not in name  # Player 1
        if row.mail in ("", name.lower()) and (
            (is_odd and is_worded(name)) or (is_remark(name) and not is_usual)
        ):
            yield row


def _opening(name: str) -> str:
    """Gives the first word without its number, and the same for Mr, Ms and their like."""
    word = name.partition(" ")[0].rstrip(digits)
    return "" if mentions(word, "openers") else word


def _capitalized(names: list[str]) -> list[str]:
    """A small letter is no sign of a remark in "ada li", or in a list that has no capitals."""
    if share(str.islower, names) > 0.5:
        return [name.title() for name in names]
    return [
        name.title() if name.islower() and name.count(" ") == 1 and has_first_name(name) else name
        for name in names
    ]


def _stands_apart(top: Row, rows: list[Row]) -> bool:
    """An empty row under the first line alone makes it a title, though it is Lincoln Hall."""
    steps = [below.number - row.number for row, below in pairwise(rows[rows.index(top) :][:4])]
    return len(steps) > 1 and steps[0] > max(steps[1:]) and not (top.is_wide or top.is_item)


def _standing_out(layout: Layout, people: Named, are_familiar: bool) -> set[Row]:
    """Gives the rows whose shape a third of the list or less shares, and those where a title usually is."""
    header, rows = " ".join(layout.header.filled), [row for row, _ in people]
    most_cells = 1 if layout.sheet.is_prose else len(layout.naming())
    bare = {row for row in rows if not row.is_item and len(row.filled) <= most_cells}
    above = {row: before for before, row in pairwise([Row(0, []), *layout.sheet.rows])}
    gaps = {row: row.number - above[row].number if row in bare else 1 for row in rows}
    shapes = [
        (" " in name, gaps[r], r.is_item, r.is_wide or bool(layout.columns.table)) for r, name in people
    ]
    counts = Counter(shapes)
    found = {row for row, shape in zip(rows, shapes, strict=True) if 3 * counts[shape] <= len(rows)}
    if are_familiar and mentions(header, "marks") and not mentions(header, "kept"):  # weights or averages
        found |= {rows[0], *rows[-3:]}
    if are_familiar and not header and rows[0] in bare:
        is_introduced = above[rows[0]][1].endswith(":") or mentions(above[rows[0]][1], "groups")
        found |= set() if is_introduced or not rows[2:] else {rows[0]}
    return found
