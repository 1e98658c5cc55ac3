"""Tells the rows of people from titles, totals and footers. A row that may be either is asked about."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode

from imonopoly.setup.roster.grid import Row, share
from imonopoly.setup.roster.headings import role
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import BETWEEN_NAMES, are_filed, is_several, label_of, parted
from imonopoly.setup.roster.remarks import Problem
from imonopoly.setup.roster.titles import TITLES, is_caption, is_title, unlike_the_others
from imonopoly.setup.roster.words import CountryNames, folded, has_first_name, is_worded, mentions, vocabulary

_PERSON, _NOBODY = "person", "nobody"  # any other verdict is the key of a question
_DAY = re.compile(r"\d+[-./]\d+[-./]\d+")
_TIME = re.compile(r"(\d\d?)(:\d\d(?::\d\d)?)\s?(?:(AM)|(PM))?")


def take_rows(layout: Layout, body: list[Row], headers: set[Row]) -> None:
    choices, found = layout.choices, dict[Row, str]()
    if not choices.rows:
        found = _verdicts(layout, {row: layout.name_in(row) for row in body if row not in headers})
        found |= dict(_around_headers(layout, found, headers))
    found |= dict.fromkeys(layout.rows_chosen(f"{choices.rows},{choices.keep_rows}"), _PERSON)
    found |= dict.fromkeys(layout.rows_chosen(choices.skip_rows), _NOBODY)
    layout.taken = {row.number for row in found if found[row] == _PERSON}
    for question in sorted({*found.values()} - {_PERSON, _NOBODY}):
        rows = [row for row in layout.sheet.rows if found.get(row) == question]
        cells = "; ".join(layout.name_in(row) or row.filled[0] for row in rows)
        layout.questions.append(Problem(question, [row.number for row in rows], cells=cells))


def _around_headers(layout: Layout, listed: dict[Row, str], headers: set[Row]) -> Iterator[tuple[Row, str]]:
    """The other tables of a report hold its staff, or its people again. Anybody else may have been missed."""
    header, names, title = layout.header, {folded(layout.name_in(row)) for row in listed}, None
    for above, row in pairwise([Row(0, []), *layout.sheet.rows]):
        if row in headers or row.filled == header.filled:
            title = " ".join(above.filled)
            if row.is_wide and not above.is_wide and not has_first_name(title):
                yield above, "doubt" if listed.get(above) == _PERSON else _NOBODY
        elif row not in listed and not mentions(title or "", "staff") and not is_title(row, layout.countries):
            # A header may also have been sorted in among its people.
            name, is_full = layout.name_in(row), len(row.filled) == len(header.filled)
            is_early = is_full and is_worded(name) and not mentions(name, *TITLES)
            may_play = has_first_name(name) or is_early or (title is not None and row.is_wide)
            if may_play and names.isdisjoint(map(folded, row.filled[:5])):
                yield row, "doubt"


def _verdicts(layout: Layout, names: dict[Row, str]) -> dict[Row, str]:
    countries, header, seen = layout.countries, layout.header, dict[tuple[str, str], Row]()
    sure = {row for row in names if row.mail or label_of(row, countries)}
    captions = {row for row in names if row not in sure and is_caption(names[row])}
    nobody = {row for row in names if folded(names[row]) in vocabulary("nobody") or "_Preview" in names[row]}
    if not (plain := {r: name for r, name in names.items() if name and not (r in captions or r in nobody)}):
        return dict.fromkeys(names, _PERSON if len(captions) > 1 and not nobody else "doubt")  # Team A
    top, *_, end = [*plain, *plain]
    width, is_filed = mode(len(row.filled) for row in reversed(plain)), are_filed([*plain.values()])
    unlike, country_rows = unlike_the_others(layout, plain, width), _country_rows(countries, plain)
    is_meeting, is_mailed = mentions(" ".join(header.filled), "headings.meeting"), sure >= plain.keys()
    are_whole = share(lambda name: " " in name, [*plain.values()]) > 0.5

    def verdict(row: Row, name: str) -> str:
        is_inside, is_full = top.number < row.number < end.number, len(row.filled) >= width > 1
        if row in captions or row in nobody:
            return "doubt" if is_inside and name.isalpha() and row not in nobody else _NOBODY
        if not name:  # taken, so that it is named as a fault, unless it is a title or was numbered in advance
            has_more = is_full or all(map(countries.is_country, row.filled))
            is_lost = is_inside or row.mail or (row.number > top.number and has_more)
            return _PERSON if is_lost and not is_caption(" ".join(row.filled)) else _NOBODY
        # A meeting's report has a row for each time that somebody came in. Elsewhere one may book for two.
        earlier, seen[name, row.mail] = seen.get((name, row.mail)), row
        if earlier and (row.mail or is_meeting):
            return _NOBODY if is_meeting and _came_back(earlier, row) else "repeat"
        if row in country_rows:
            return country_rows[row]
        if header.is_wide and layout.sheet.separator == "comma" and any(row.cells[len(header.cells) :]):
            return "more_cells"
        is_run = label_of(row, countries) or layout.columns.name[1:]
        is_merged = not is_run and (
            is_several(name, is_filed, are_whole) or (top is end and name.count(" ") > 3)
        )
        if is_merged or any(BETWEEN_NAMES.search(row[at]) for at in layout.naming()):
            return "several"
        if row in sure:  # an address on a line of its own may be that of the name above
            return "doubt" if name.lower() == row.mail and " " not in name and not is_mailed else _PERSON
        if row is top and row in unlike and end.mail and re.search(r"\d", name):
            return _NOBODY  # the course above a gradebook
        is_word = not is_full and {*folded(name).split()} <= vocabulary("also_titles")
        is_label = is_word or mentions(name, *TITLES) or role(name) or ": " in name
        return "doubt" if row in unlike or (is_label and not has_first_name(parted(name)[0])) else _PERSON

    return {row: verdict(row, names[row]) for row in names}


def _country_rows(countries: CountryNames, names: dict[Row, str]) -> dict[Row, str]:
    """Countries may head the parts of a list. But India is a first name too, and Holland a last name."""
    rows = [row for row in names if all(map(countries.is_country, row.filled))]
    certain = [row for row in rows if not has_first_name(names[row])]
    others = [name for row, name in names.items() if row not in rows]
    if next(iter(names)) not in rows or not (rows[1:] or certain or " " in "".join(others[-1:])):
        return dict.fromkeys(certain, "doubt")
    are_headings = certain and 2 * sum(" " in name or has_first_name(name) for name in others) > len(others)
    return {row: _NOBODY if are_headings and row in (rows[0], *certain) else "doubt" for row in rows}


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
