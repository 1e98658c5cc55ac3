"""Tells people from titles and totals. Only a caption is left out unasked, and an odd row is asked about."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import is_several, is_whole, is_worded, is_wordy, parted
from imonopoly.setup.roster.words import folded, has_first_name, is_caption, is_familiar, mentions, share

Named = list[tuple[Row, str]]  # each name, with its row

_PERSON, _NOBODY = "person", "nobody"  # any other verdict is the key of a question
_AMBIGUOUS = "also_titles", "person", "country"  # each alone may be a name or a heading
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
    header, sections = layout.header, _section_headings(layout, body)
    people = _without_titles([(r, name) for r in body if r not in sections for name in layout.names_in(r)])
    # A row that has lost its name is taken, so that it is named as a fault.
    nameless = [row for row in body if not layout.names_in(row) and not is_caption(" ".join(row.filled))]
    lost = [row for row in nameless if row.mail or (people and row.number > people[0][0].number)]
    is_split, names = header.is_wide and layout.sheet.separator == "comma", [name for _, name in people]
    are_filed = share(lambda name: "," in name, names) >= 0.5 > share(has_first_name, names)
    are_whole = share(is_whole, names) > 0.5
    return (
        dict.fromkeys([*lost, *dict(people)], _PERSON)
        | dict.fromkeys([*_odd(layout, people, are_whole), *_missed(layout, {*body}, names)], "doubt")
        | {row: "several" for row, name in people if is_several(name, are_filed, are_whole)}
        | {row: "more_cells" for row, _ in people if is_split and any(row.cells[len(header.cells) :])}
        | dict(_repeated(header, people))
        | sections
    )


def _section_headings(layout: Layout, body: list[Row]) -> dict[Row, str]:
    """Countries may head the parts of a list. But India and Holland are names too."""
    rows = {row: has_first_name(row[1]) for row in body if layout.countries.fill(row)}
    are_people = share(lambda cell: " " in cell or has_first_name(cell), [row[1] for row in body]) >= 0.4
    are_headings = not all(rows.values()) and body[0] in rows and (are_people or body[0].is_wide)
    return {row: "doubt" if rows[row] and row is not body[0] else _NOBODY for row in rows if are_headings}


def _without_titles(named: Named) -> Named:
    """Leaves out captions, and remarks above a list with bullets. If that is all, Team A and Team B play."""
    items = [row.number for row, _ in named if row.is_item]
    start = items[0] if 2 * len(items) > len(named) else 0
    kept = {row for row, name in named if row.number >= start or is_familiar(name) or not is_wordy(name)}
    kept &= {row for row, name in named if not is_caption(name, bool(row.mail))}
    return [(row, name) for row, name in named if row in kept] or named


def _odd(layout: Layout, people: Named, are_whole: bool) -> Iterator[Row]:
    """A title shows by its words, or by holding no known name in a shape or place that few rows share."""
    names = [" ".join(parted(cell)).strip() for _, cell in people]
    are_wordy = share(is_wordy, names) > 0.5
    top = people[0][0] if share(is_familiar, names) > 0.2 and not layout.header.number else None
    bare, shapes = 1 if layout.sheet.is_prose else len(layout.naming()), {}
    for above, row in pairwise([Row(0, []), *layout.sheet.rows]):
        is_top = row is top and not (above[1].endswith(":") or mentions(above[1], "groups"))
        place = 1 if row.is_item or row.filled[bare:] else "top" if is_top else row.number - above.number
        shapes[row] = place, row.is_item, row.is_wide or bool(layout.columns.table)
    counts = Counter((shapes[row], " " in cell) for row, cell in people)
    for (row, cell), name in zip(people, names, strict=True):
        is_word = " " not in name and (mentions(name, *_AMBIGUOUS) or layout.countries.is_country(name))
        is_lone = " " not in name and are_whole
        is_known = has_first_name(name) > (is_word and is_lone) if is_word or is_lone else is_familiar(name)
        is_rare = 3 * counts[shapes[row], " " in cell] <= len(people) or (is_word and not row.is_wide)
        is_usual = are_wordy and (name.istitle() or name.islower()) and ":" not in name  # as in "Player 1"
        is_odd = (is_rare and is_worded(name) and not is_known) or (is_wordy(name) and not is_usual)
        if is_odd and row.mail in ("", name.lower()):
            yield row


def _missed(layout: Layout, body: set[Row], names: list[str]) -> Iterator[Row]:
    """The other tables of a report hold its staff, or its people again. Anybody else may have been missed."""
    listed, header, is_staff = {*map(folded, names)}, layout.header, False
    for row in (row for row in layout.sheet.rows if row not in body):
        is_staff = is_staff and row is not header if row.is_wide else mentions(row[1], "staff")
        name, is_full = " ".join(layout.names_in(row)), len(row.filled) == len(header.filled)
        may_play = any(map(has_first_name, row.filled[:3])) or (is_full and is_worded(name) > is_wordy(name))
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
    is_one_day = one and other and _DAY.findall(texts[0]) == _DAY.findall(texts[1])
    return bool(is_one_day and (later.mail or max(one) <= min(other) or max(other) <= min(one)))
