"""Which rows are people. One that may be a person or not is asked about."""

import re
from itertools import pairwise
from statistics import mode

from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.headings import says_name
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import is_several, label_of
from imonopoly.setup.roster.remarks import Problem
from imonopoly.setup.roster.vocabulary import folded, has_first_name, mentions, odd_ones, vocabulary

_PERSON, _NOBODY = "person", "nobody"  # any other verdict is the key of a question
_MARKED = re.compile(r"^# |^\{|: ?\d*$|^[\d ./:-]+[A-Za-z]?$")  # a comment, a label or a number
_CLASS_OR_DATE = re.compile(r"\b\d{3}|\d[./:-]\d|\b\d{1,2}[A-Za-z]\b")
_TIME = re.compile(r"(\d\d?)(:\d\d(?::\d\d)?)\s?(?:(AM)|(PM))?")


def take_rows(layout: Layout, body: list[Row], headers: set[Row]) -> None:
    rows, header, choices, naming = layout.sheet.rows, layout.header, layout.choices, layout.naming()
    names = {row: [row[at] for at in naming if row[at]] for row in rows}
    said = {row: " ".join(parts[:1] if layout.columns.name else parts) for row, parts in names.items()}
    found = _verdicts(layout, {row: said[row] for row in body if row not in headers})
    # The other tables of a report hold its staff, or its people again. Anybody else may have been missed.
    listed, title = {folded(said[row]) for row in found}, None
    # A header may also have been sorted in among its people.
    early = [r for r in rows[:20] if r.number < header.number and len(r.filled) == len(header.filled)]
    for above, row in pairwise([Row(0, []), *rows]):
        if row in headers or row.filled == header.filled:
            title = " ".join(above.filled)
            if row.filled[1:] and len(above.filled) == 1 and not has_first_name(title):
                found[above] = "doubt" if found.get(above) == _PERSON else _NOBODY
        elif row not in found and not mentions(title or "", "staff"):
            is_known = not listed.isdisjoint(map(folded, row.filled[:5])) or is_title(row, layout.countries)
            may_play = has_first_name(said[row]) or (title is not None and row.filled[1:])
            is_early = row in early and sum(not _is_caption(said[one]) for one in early) > 1
            found[row] = "doubt" if (may_play or is_early) and not is_known else _NOBODY
    found = {} if choices.rows else found
    for typed, verdict in (f"{choices.rows},{choices.keep_rows}", _PERSON), (choices.skip_rows, _NOBODY):
        found |= dict.fromkeys(layout.rows_chosen(typed), verdict)
    layout.taken = {row.number for row in found if found[row] == _PERSON}
    for question in sorted({*found.values()} - {_PERSON, _NOBODY}):
        asked = {row.number: said[row] or row.filled[0] for row in rows if found.get(row) == question}
        layout.questions.append(Problem(question, [*asked], cells="; ".join(asked.values())))


def is_title(row: Row, countries: CountryNames) -> bool:
    """As far as that shows before the columns are known."""
    words = [cell for cell in row.filled[:5] if re.search(r"[^\W\d]{2}", cell)]
    is_somebody = row.mail or label_of(row, countries) or any(map(has_first_name, words))
    return not is_somebody and (all(map(countries.is_country, words)) or _is_caption(words[0]))


def _is_caption(text: str) -> bool:
    """Such as "Group 2", "Class average", "7B" or "Teacher: Ms Hopper", and surely no name."""
    words = set(folded(text.partition(":")[0]).split()) - vocabulary("headings.filler")
    titling = words & (vocabulary("title") | vocabulary("groups")) - vocabulary("first_names")
    is_phrase = re.search(r"[\d:]", text) or (not text.islower() and titling & {*text.split()})
    is_titled = titling and (is_phrase or all(len(word) == 1 for word in words - titling))
    return not has_first_name(text) and bool(is_titled or _MARKED.search(text))


def _verdicts(layout: Layout, names: dict[Row, str]) -> dict[Row, str]:
    countries, header, seen = layout.countries, layout.header, dict[tuple[str, str], Row]()
    sure = {row for row in names if row.mail or label_of(row, countries)}
    captions = {row for row in names if row not in sure and _is_caption(names[row])}
    if not (plain := [row for row in names if names[row] and row not in captions]):
        return dict.fromkeys(names, _PERSON if len(names) > 1 else "doubt")  # Team A, Team B
    top, end, odd = plain[0], plain[-1], odd_ones(texts := [names[row] for row in plain])
    places = {row for row in names if row not in captions and all(map(countries.is_country, row.filled))}
    width, commas = mode(len(row.filled) for row in reversed(plain)), sum("," in text for text in texts)
    after_gap = {row for above, row in pairwise(names) if above.number < row.number - 1}
    is_meeting = any(mentions(cell, "headings.meeting") for cell in header.filled)

    def verdict(row: Row, name: str) -> str:
        is_inside, is_full = top.number < row.number < end.number, len(row.filled) >= width > 1
        if row in captions or folded(name) in vocabulary("nobody"):
            return _NOBODY
        if not name:  # taken, so that it is named as a fault, unless it is a title or was numbered in advance
            is_lost = is_inside or row.mail or (row.number > top.number and (is_full or row in places))
            return _PERSON if is_lost and not _is_caption(" ".join(row.filled)) else _NOBODY
        # A meeting's report has a row for each time that somebody came in. Elsewhere one may book for two.
        earlier, seen[name, row.mail] = seen.get((name, row.mail)), row
        if earlier and (row.mail or is_meeting):
            return _NOBODY if is_meeting and (row.mail or _came_back(earlier, row)) else "repeat"
        if row in places and top in places and (len(places) > 1 or not has_first_name(name)):
            return "doubt" if has_first_name(name) and row is not top else _NOBODY
        if header.filled[1:] and layout.sheet.separator == "comma" and any(row.cells[len(header.cells) :]):
            return "more_cells"
        if is_several(name, commas < len(texts) / 2) and not (
            label_of(row, countries) or layout.columns.name[1:]
        ):
            return "several"
        is_known = any(map(has_first_name, name.partition(": ")[0].split())) or (is_full and header.number)
        if row in sure or (is_known and not (name in odd and folded(name) in vocabulary("title"))):
            return _PERSON
        if row is top and name in odd and _CLASS_OR_DATE.search(name) and " " in names[end]:
            return _NOBODY
        # Titles and footers stand at either end of the list, or after an empty row.
        opens = row in after_gap or (row is top and not header.number and any(map(str.isalpha, name)))
        is_odd = name in odd or (len(row.filled) < width and row is not end) or says_name(name)
        is_titled = mentions(name, "title") and (opens or not is_inside or name in odd)
        is_apart = row is top and after_gap & {*plain[1:3]} == {*plain[1:2]} and plain[2:]
        is_footer = (row is end and name in odd and " " in name) or (width > 2 and not row.filled[1:])
        is_label = mentions(name, "groups") or row in places or ": " in name
        return "doubt" if is_titled or is_label or is_apart or is_footer or (opens and is_odd) else _PERSON

    return {row: verdict(row, names[row]) for row in names}


def _came_back(earlier: Row, later: Row) -> bool:
    """Without an address: two visits under one name are one person's if the first had ended."""
    one, other = (
        [(bool(pm) * 12 + int(h) % (12 if am or pm else 24), rest) for h, rest, am, pm in _TIME.findall(text)]
        for text in map("\t".join, (earlier.cells, later.cells))
    )
    is_after = one[1:] and other[1:] and (max(one) <= min(other) or max(other) <= min(one))
    return bool(is_after) or mentions(" ".join(earlier.filled + later.filled), "leaving")
