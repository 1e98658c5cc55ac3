"""Tells people from titles and totals. Only a caption is left out unasked, and an odd row is asked about."""

import re
from collections.abc import Iterator
from itertools import pairwise

from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import is_remark, is_several, is_whole, is_worded
from imonopoly.setup.roster.titles import Named, odd_rows
from imonopoly.setup.roster.words import folded, has_first_name, is_caption, is_familiar, mentions, share

_PERSON, _NOBODY = "person", "nobody"  # any other verdict is the key of a question
_DAY = re.compile(r"\d+[-./]\d+[-./]\d+")
_TIME = re.compile(r"(\d\d?)(:\d\d(?::\d\d)?)\s?(?:(AM)|(PM))?")


def take_rows(layout: Layout, body: list[Row]) -> None:
    choices = layout.choices
    verdicts = {} if choices.rows else _verdicts(layout, body)
    verdicts |= dict.fromkeys(layout.rows_chosen(f"{choices.rows},{choices.keep_rows}"), _PERSON)
    verdicts |= dict.fromkeys(layout.rows_chosen(choices.skip_rows), _NOBODY)
    layout.taken = {row.number for row in verdicts if verdicts[row] == _PERSON}
    for question in sorted({*verdicts.values()} - {_PERSON, _NOBODY}):
        layout.ask(question, [row for row in layout.sheet.rows if verdicts.get(row) == question])


def _verdicts(layout: Layout, body: list[Row]) -> dict[Row, str]:
    """A later verdict overrules an earlier one. A row that has none is left out."""
    header, sections = layout.header, _section_headings(layout, body)
    named = [(row, name) for row in body if row not in sections for name in layout.names_in(row)]
    if not (people := _without_captions(named)):
        return {}
    names, is_split = [name for _, name in people], header.is_wide and layout.sheet.separator == "comma"
    are_filed = share(lambda name: "," in name, names) >= 0.5 and share(has_first_name, names) < 0.5
    are_whole, inside = share(is_whole, names) > 0.5, range(people[0][0].number, people[-1][0].number)
    doubtful = *odd_rows(layout, people), *_onlookers(layout, people), *_missed(layout, {*body}, names)
    return (
        {row: "doubt" for row, name in named if row.number in inside and name.isalpha()}  # Marks is a name
        | dict.fromkeys([*_nameless(layout, body, inside), *dict(people)], _PERSON)
        | dict.fromkeys(doubtful, "doubt")
        | {row: "several" for row, name in people if is_several(name, are_filed, are_whole)}
        | {row: "more_cells" for row, _ in people if is_split and any(row.cells[len(header.cells) :])}
        | dict(_repeated(header, people))
        | sections
    )


def _section_headings(layout: Layout, body: list[Row]) -> dict[Row, str]:
    """Countries may head the parts of a list. But India and Holland are names too."""
    rows = {row: has_first_name(row[1]) for row in body if layout.countries.are_countries(row.filled)}
    top = next((row for row in body if row in rows or not is_caption(row.filled[0])), Row(0, []))
    are_people = share(lambda cell: " " in cell or has_first_name(cell), [row[1] for row in body]) >= 0.4
    are_headings = top in rows and not all(rows.values()) and (are_people or top.is_wide)
    return {row: "doubt" if rows[row] and row is not top else _NOBODY for row in rows if are_headings}


def _without_captions(named: Named) -> Named:
    """Remarks above the list's bullets or paragraph go too. But if all are captions, Team A and B play."""
    items, numbers = [row.number for row, _ in named if row.is_item], {row.number for row, _ in named}
    likely = [row for row, name in named if is_familiar(name) or not is_remark(name)]
    gaps = {*range(likely[0].number if likely else 0)} - numbers
    start = items[0] if 2 * len(items) > len(named) else max(gaps, default=0)
    kept = {*likely, *(row for row, _ in named if row.number >= start)}
    kept &= {row for row, name in named if not is_caption(name, bool(row.mail))}
    return [(row, name) for row, name in named if row in kept] or named


def _nameless(layout: Layout, body: list[Row], inside: range) -> Iterator[Row]:
    """Finds the people who have lost their name. They are taken, so that they are named as a fault."""
    for row in (row for row in body if not layout.names_in(row) and not is_caption(" ".join(row.filled))):
        has_more = any(layout.countries.is_country(cell) or has_first_name(cell) for cell in row.filled)
        if row.mail or row.number in inside or (row.number > inside.start and has_more):
            yield row


def _onlookers(layout: Layout, people: Named) -> Iterator[Row]:
    """Whoever stands under "Teachers", "Waiting list" or "Kind regards" may not play."""
    rows, is_under = dict(people), False
    for above, row in pairwise(layout.sheet.rows):
        opens = not above.is_wide and mentions(above.filled[0], "onlookers")
        is_under = row.number == above.number + 1 and (opens or (is_under and above in rows))
        if is_under and row in rows:
            yield row


def _missed(layout: Layout, body: set[Row], names: list[str]) -> Iterator[Row]:
    """The other tables of a report hold its staff, or its people again. Anybody else may have been missed."""
    listed, header, is_staff = {*map(folded, names)}, layout.header, False
    for row in (row for row in layout.sheet.rows if row not in body):
        label = row.filled[0]
        is_staff = is_staff and row is not header if row.is_wide else mentions(label, "staff")
        name, is_full = " ".join(layout.names_in(row)), len(row.filled) == len(header.filled)
        is_like = is_full and is_worded(name) and not is_remark(name)
        is_labelled = label.endswith(":") or mentions(label, "staff") or is_remark(label)
        may_play = is_like or (any(map(has_first_name, row.filled[:3])) and not is_labelled)
        if may_play and not (is_staff or row is header or listed & {*map(folded, row.filled[:5])}):
            yield row


def _repeated(header: Row, people: Named) -> Iterator[tuple[Row, str]]:
    """A meeting's report has a row for each time that somebody came in. Elsewhere one may book for two."""
    is_meeting, seen = mentions(" ".join(header.filled), "meeting"), dict[tuple[str, str], Row]()
    for row, name in people:
        if (earlier := seen.get((name, row.mail))) and (row.mail or is_meeting):
            yield row, _NOBODY if is_meeting and _came_back(earlier, row) else "repeat"
        seen[name, row.mail] = row


def _came_back(earlier: Row, later: Row) -> bool:
    """Two visits on one day are one person's if they have an address, or the first had ended."""
    texts = ["\t".join(row.cells) for row in (earlier, later)]
    one, other = (
        [(bool(pm) * 12 + int(h) % (12 if am or pm else 24), rest) for h, rest, am, pm in _TIME.findall(text)]
        for text in texts
    )
    is_after = one[1:] and other[1:] and (max(one) <= min(other) or max(other) <= min(one))
    is_one_day = one and _DAY.findall(texts[0]) == _DAY.findall(texts[1])
    return bool(is_one_day and (later.mail or is_after or mentions(" ".join(texts), "leaving")))
