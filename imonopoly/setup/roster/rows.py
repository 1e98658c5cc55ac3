"""Tells the rows of people from titles, totals and footers. A row that may be either is asked about."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode

from imonopoly.setup.roster.grid import Row, share
from imonopoly.setup.roster.headings import role, says_name
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import BETWEEN_NAMES, are_filed, is_several, label_of, parted
from imonopoly.setup.roster.remarks import Problem
from imonopoly.setup.roster.words import (
    CountryNames,
    folded,
    has_first_name,
    is_familiar,
    is_worded,
    mentions,
    odd_ones,
    vocabulary,
)

_TITLES = "title", "groups"
_BESIDE_TITLES = "also_titles", "headings.filler", "headings.person"
_MARKED = re.compile(r"^# |^\{|:$|\d of \d|^[\d ./:-]+[A-Za-z]?$")  # a comment, a label or a number
_PERSON, _NOBODY, _DOUBT = "person", "nobody", "doubt"  # a verdict but the first two is the key of a question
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
                yield above, _DOUBT if listed.get(above) == _PERSON else _NOBODY
        elif row not in listed and not mentions(title or "", "staff") and not is_title(row, layout.countries):
            # A header may also have been sorted in among its people.
            name, is_full = layout.name_in(row), len(row.filled) == len(header.filled)
            is_early = is_full and is_worded(name) and not mentions(name, *_TITLES)
            may_play = has_first_name(name) or is_early or (title is not None and row.is_wide)
            if may_play and names.isdisjoint(map(folded, row.filled[:5])):
                yield row, _DOUBT


def _verdicts(layout: Layout, names: dict[Row, str]) -> dict[Row, str]:
    countries, header, seen = layout.countries, layout.header, dict[tuple[str, str], Row]()
    sure = {row for row in names if row.mail or label_of(row, countries)}
    captions = {row for row in names if row not in sure and _is_caption(names[row])}
    nobody = {row for row in names if folded(names[row]) in vocabulary("nobody") or "_Preview" in names[row]}
    if not (plain := {r: name for r, name in names.items() if name and not (r in captions or r in nobody)}):
        return dict.fromkeys(names, _PERSON if len(captions) > 1 and not nobody else _DOUBT)  # Team A
    top, *_, end = [*plain, *plain]
    width, is_filed = mode(len(row.filled) for row in reversed(plain)), are_filed([*plain.values()])
    unlike, country_rows = _unlike_the_others(layout, plain, width), _country_rows(countries, plain)
    is_meeting, is_mailed = mentions(" ".join(header.filled), "headings.meeting"), sure >= plain.keys()

    def verdict(row: Row, name: str) -> str:
        is_inside, is_full = top.number < row.number < end.number, len(row.filled) >= width > 1
        if row in captions or row in nobody:
            return _DOUBT if is_inside and name.isalpha() and row not in nobody else _NOBODY
        if not name:  # taken, so that it is named as a fault, unless it is a title or was numbered in advance
            has_more = is_full or all(map(countries.is_country, row.filled))
            is_lost = is_inside or row.mail or (row.number > top.number and has_more)
            return _PERSON if is_lost and not _is_caption(" ".join(row.filled)) else _NOBODY
        # A meeting's report has a row for each time that somebody came in. Elsewhere one may book for two.
        earlier, seen[name, row.mail] = seen.get((name, row.mail)), row
        if earlier and (row.mail or is_meeting):
            return _NOBODY if is_meeting and _came_back(earlier, row) else "repeat"
        if row in country_rows:
            return country_rows[row]
        if header.is_wide and layout.sheet.separator == "comma" and any(row.cells[len(header.cells) :]):
            return "more_cells"
        is_run = label_of(row, countries) or layout.columns.name[1:]
        is_merged = not is_run and (is_several(name, is_filed) or (top is end and name.count(" ") > 3))
        if is_merged or any(BETWEEN_NAMES.search(row[at]) for at in layout.naming()):
            return "several"
        if row in sure:  # an address on a line of its own may be that of the name above
            return _DOUBT if name.lower() == row.mail and " " not in name and not is_mailed else _PERSON
        if row is top and row in unlike and end.mail and re.search(r"\d", name):
            return _NOBODY  # the course above a gradebook
        is_word = not is_full and {*folded(name).split()} <= vocabulary("also_titles")
        is_label = is_word or mentions(name, *_TITLES) or role(name) or ": " in name
        return _DOUBT if row in unlike or (is_label and not has_first_name(parted(name)[0])) else _PERSON

    return {row: verdict(row, names[row]) for row in names}


def _country_rows(countries: CountryNames, names: dict[Row, str]) -> dict[Row, str]:
    """Countries may head the parts of a list. But India is a first name too, and Holland a last name."""
    rows = [row for row in names if all(map(countries.is_country, row.filled))]
    certain = [row for row in rows if not has_first_name(names[row])]
    others = [name for row, name in names.items() if row not in rows]
    if next(iter(names)) not in rows or not (rows[1:] or certain or " " in "".join(others[-1:])):
        return dict.fromkeys(certain, _DOUBT)
    are_headings = certain and 2 * sum(" " in name or has_first_name(name) for name in others) > len(others)
    return {row: _NOBODY if are_headings and row in (rows[0], *certain) else _DOUBT for row in rows}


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


def is_title(row: Row, countries: CountryNames) -> bool:
    """Says whether a row is a title, as far as that shows before the columns are known."""
    words = [cell for cell in row.filled[:5] if re.search(r"[^\W\d]{2}", cell)]
    is_somebody = row.mail or label_of(row, countries) or any(map(has_first_name, words))
    return not is_somebody and (all(map(countries.is_country, words)) or _is_caption(words[0]))


def _is_caption(text: str) -> bool:
    """A caption, such as "Group 2", "Class average", "7B" or "Teacher: Ms Hopper", is surely no name."""
    if has_first_name(text) or not mentions(label := text.partition(":")[0], *_TITLES):
        return bool(_MARKED.search(text)) and not is_familiar(text)
    words = re.findall(r"\b[^\W\d]{2,}\b", folded(label))
    is_phrase = re.search(r":|['\u2019]s " + (r"|\d" if mentions(text.split()[0], *_TITLES) else ""), text)
    return bool(is_phrase) or all(mentions(word, *_TITLES, *_BESIDE_TITLES) for word in words)


def _unlike_the_others(layout: Layout, names: dict[Row, str], width: int) -> set[Row]:
    """Finds the titles that no word gives away. Most stand at an end of the list, or after an empty row."""
    rows, texts, header = [*names], [*names.values()], " ".join(layout.header.filled)
    odd, known = odd_ones(texts), [row for row in rows if is_familiar(names[row])]
    are_known, are_whole = 2 * len(known) >= len(rows) > 2, share(lambda text: " " in text, texts) >= 0.5
    first, *_, last = known if are_known else rows * 2
    gaps = {row for above, row in pairwise(layout.sheet.rows) if above.number < row.number - 1}
    opening = {row for row, below in pairwise(rows) if row in gaps and below not in gaps}
    orders = (sorted(texts, key=lambda text: folded(text.split()[at])) for at in (0, -1))
    may_have_title = are_known and not layout.sheet.is_prose and not (rows[5:] and texts in orders)
    may_have_totals = are_known and mentions(header, "headings.marks") > mentions(header, "headings.kept")

    def is_unlike(row: Row, name: str) -> bool:
        is_outer, is_short = not first.number < row.number < last.number, len(row.filled) < width
        if has_first_name(name) or not any(map(str.isalpha, name)):
            return name in odd and name.isalpha() and mentions(name, "also_titles")  # Max
        is_lone = are_whole and " " not in name and name.lower() != name.upper()
        if (is_lone := is_lone and (is_outer or is_short or width == 1)) or is_familiar(name):
            return is_lone
        is_apart = row is rows[0] and rows[2:] and gaps & {*rows[1:3]} == {rows[1]}
        is_bare = may_have_title and len(row.filled) <= len(layout.naming()) and not row.is_item
        opens = row in opening or (row is rows[0] and not header)
        if opens and (name in odd or says_name(name) or is_short or is_apart or is_bare):
            return True
        return (is_outer and (name in odd or may_have_totals)) or (width > 2 and not row.is_wide)

    return {row for row in rows if is_unlike(row, names[row])}
