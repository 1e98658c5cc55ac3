"""Tells people from titles and totals, by how much each looks like a name and by where it stands."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_high

from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.layout import Entry, Layout
from imonopoly.setup.roster.names import Likeness, is_several, is_whole, likeness, may_be_name
from imonopoly.setup.roster.words import folded, has_first_name, mentions, share, vocabulary

Verdicts = Iterator[tuple[Row, str]]  # any verdict but these two is the key of a question
_PERSON, _NOBODY = "person", "nobody"


def take_rows(layout: Layout, body: list[Row]) -> None:
    """A later verdict overrules an earlier one, and the user's come last. A row that has none is left out."""
    choices = layout.choices
    verdicts = {} if choices.rows else dict(_verdicts(layout, body))
    verdicts |= dict.fromkeys(layout.rows_chosen(f"{choices.rows},{choices.keep_rows}"), _PERSON)
    verdicts |= dict.fromkeys(layout.rows_chosen(choices.skip_rows), _NOBODY)
    layout.taken = {row.number for row in verdicts if verdicts[row] == _PERSON}
    if question := min({*verdicts.values()} - {_PERSON, _NOBODY}, default=""):
        layout.ask(question, [row for row in layout.sheet.rows if verdicts.get(row) == question])


def _verdicts(layout: Layout, body: list[Row]) -> Verdicts:
    sections = [row for row in body if layout.countries.is_all_countries(row)]
    are_names = all(mentions(row[1], "also_people") and not row.is_wide for row in sections)  # as India is
    skipped = set() if are_names else {*sections}
    if not (found := [one for row in body if row not in skipped for one in layout.entries(row)]):
        return
    people = [*_without_remarks(found)]
    cells = [one.cell for one in people]
    are_filed = share(lambda cell: "," in cell, cells) >= 0.5 and share(has_first_name, cells) < 0.5
    are_filed |= all(one.row.is_addressees for one in people)  # each has one address
    are_whole = share(is_whole, cells) > 0.5
    header, width = layout.header, len(layout.header.cells)
    is_split = header.is_wide and layout.sheet.separator == "comma"
    onlookers = {*_onlookers(layout.sheet.rows), *_declining(header, body)}
    unasked = onlookers | (skipped & {body[0]})
    yield from ((row, verdict) for row, verdict in _missed(layout, {*body}, people) if row not in unasked)
    yield from ((one.row, "doubt" if one.row in onlookers else _PERSON) for one in people)
    yield from ((row, "doubt") for row in _doubted(layout, people))
    yield from ((one.row, "several") for one in people if is_several(one.cell, are_filed, are_whole))
    yield from ((one.row, "more_cells") for one in people if is_split and any(one.row.cells[width:]))
    yield from _repeated(header, people)


def _without_remarks(entries: list[Entry]) -> Iterator[Entry]:
    """A sentence outside the list goes, and so do any everyday words above its paragraph or its bullets."""
    rows = {one.row for one in entries if one.likeness > Likeness.CAPTION}
    entries = [one for one in entries if one.row in rows] or entries  # else Team A and Team B play
    names = [one for one in entries if one.likeness > Likeness.UNCLEAR] or entries
    first, last = names[0].row, names[-1].row
    for one, row in ((one, one.row) for one in entries):
        is_above = (row.paragraph, row.is_item) < (first.paragraph, first.is_item)
        is_inside = first.number <= row.number <= last.number
        is_listed = is_inside or (row.is_item and first.is_item) or (row.mail and row.is_wide)
        if is_listed or one.likeness > (Likeness.WORDS if is_above else Likeness.SENTENCE):
            yield one


def _doubted(layout: Layout, people: list[Entry]) -> Iterator[Row]:
    """A row of a rare shape needs a known name. So does one that opens the list, if most rows have one."""
    rows, columns, is_headed = [one.row for one in people], layout.columns, layout.header.number > 0
    labels = [row for row in layout.sheet.rows if row[1].endswith(":") or mentions(row[1], "groups")]
    led = {row.number + 1 for row in labels + rows} | {row.number for row in rows[:is_headed]}
    opening = {row for row in rows if not (row.number in led or row.is_item or columns.name[1:])}
    shapes = [(" " in one.cell, one.row.is_item, one.row.is_wide or bool(columns.table)) for one in people]
    counts, usual = Counter(shapes), max(Likeness.RARE_NAME, median_high(one.likeness for one in people))
    first_words = Counter(re.split(r"[\d ]", cell)[0] for cell in {one.cell for one in people})
    for one, row, shape in zip(people, rows, shapes, strict=True):
        opens = rows[2:] and row in opening and (row is rows[0] or 3 * len(opening) <= len(rows))
        needed = Likeness.NAME if 3 * counts[shape] <= len(rows) else usual if opens else Likeness.RARE_NAME
        is_total = row is rows[-1] and one.likeness <= Likeness.UNCLEAR
        has_details = is_headed and not is_total and any(row[at] for at in columns.detail)
        has_id = has_details or row.mail not in ("", one.cell.lower())
        is_numbered = 2 * first_words[re.split(r"[\d ]", one.cell)[0]] > max(2, len(rows))  # as Player 1 is
        is_label = ":" in one.cell or folded(one.cell) in vocabulary("other")
        if is_label or not (has_id or is_numbered or one.likeness >= needed):
            yield row
    if [row in opening for row in rows[:3]] == [True, True, False]:  # it is set apart, as a title is
        yield rows[0]


def _onlookers(rows: list[Row]) -> Iterator[Row]:
    """Whoever is in the paragraph under "Teachers", "Waiting list" or "Kind regards" may not play."""
    paragraph = None
    for above, row in pairwise(rows[:1] + rows):
        if above is not row and not above.is_wide and likeness(label := above.filled[0]) <= Likeness.WORDS:
            paragraph = row.paragraph if mentions(label, "onlookers") and ": " not in label else None
        if row.paragraph == paragraph or (row[1].endswith(":") and mentions(row[1], "staff", "onlookers")):
            yield row


def _declining(header: Row, body: list[Row]) -> Iterator[Row]:
    """Whoever has answered an invitation with No may not play."""
    for at in (at for at, heading in enumerate(header.cells, 1) if mentions(heading, "invitation")):
        yield from (row for row in body if folded(row[at].partition(",")[0]) in vocabulary("declining"))


def _missed(layout: Layout, body: set[Row], people: list[Entry]) -> Verdicts:
    """Finds who has lost their name, and who is in another table of a report but not in the list."""
    listed, inside = {folded(one.cell) for one in people}, range(people[0].row.number, people[-1].row.number)
    for row in {*layout.sheet.rows} - {layout.header, *(one.row for one in people)}:
        names = [one.cell for one in layout.entries(row) if len(row.filled) == len(layout.header.filled)]
        names += filter(has_first_name, row.filled[:3] if likeness(row.filled[0]) > Likeness.WORDS else ())
        if any(map(may_be_name, names)) and not listed & {*map(folded, names + row.filled[:5])}:
            yield row, "doubt"
        is_listed = row.mail or row.number in inside or any(row[at] for at in layout.columns.table)
        if row in body and is_listed and not any(row[at] for at in layout.naming()):
            yield row, _PERSON if likeness(" ".join(row.filled)) > Likeness.CAPTION else _NOBODY


def _repeated(header: Row, people: list[Entry]) -> Verdicts:
    """A meeting's report has a row for each time that somebody came in. Elsewhere one may book for two."""
    is_meeting, seen = vocabulary("meeting") & {*map(folded, header.filled)}, dict[tuple[str, str], Row]()
    for one in people:
        if (earlier := seen.get((one.cell, one.row.mail))) and (one.row.mail or is_meeting):
            texts = [" ".join(visit.cells) for visit in (earlier, one.row)]
            first, second = sorted(re.findall(r"\d\d?(?::\d\d)+", text) for text in texts)
            had_left = (first[1:] and first[-1] <= second[0]) or mentions(" ".join(texts), "leaving")
            yield one.row, _NOBODY if is_meeting and (one.row.mail or had_left) else "repeat"
        seen[one.cell, one.row.mail] = one.row
