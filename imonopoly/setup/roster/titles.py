"""Finds the titles, totals and footers: by their words, or because they are unlike the names."""

import re
from itertools import pairwise

from imonopoly.setup.roster.grid import Row, share
from imonopoly.setup.roster.headings import says_name
from imonopoly.setup.roster.layout import Layout
from imonopoly.setup.roster.names import label_of, parted
from imonopoly.setup.roster.words import (
    PHRASE_SIGNS,
    CountryNames,
    folded,
    has_first_name,
    is_familiar,
    mentions,
    odd_ones,
)

TITLES = "title", "groups"
_BESIDE_TITLES = "also_titles", "headings.filler", "headings.person"
_MARKED = re.compile(r"^# |^\{|:$|\d of \d|^[\d ./:-]+[A-Za-z]?$")  # a comment, a label or a number


def is_title(row: Row, countries: CountryNames) -> bool:
    """Says whether a row is a title, as far as that shows before the columns are known."""
    words = [cell for cell in row.filled[:5] if re.search(r"[^\W\d]{2}", cell)]
    is_somebody = row.mail or label_of(row, countries) or any(map(has_first_name, words))
    return not is_somebody and (all(map(countries.is_country, words)) or is_caption(words[0]))


def is_caption(text: str) -> bool:
    """A caption, such as "Group 2", "Class average", "7B" or "Teacher: Ms Hopper", is surely no name."""
    label, _, rest = text.partition(":")
    if has_first_name(text) or not mentions(label, *TITLES) or is_familiar(rest) > mentions(label, "staff"):
        return bool(_MARKED.search(text)) and not is_familiar(text)
    words = re.findall(r"\b[^\W\d]{2,}\b", folded(label))
    is_phrase = re.search(r":|['\u2019]s " + (r"|\d" if mentions(text.split()[0], *TITLES) else ""), text)
    return bool(is_phrase) or all(mentions(word, *TITLES, *_BESIDE_TITLES) for word in words)


def unlike_the_others(layout: Layout, names: dict[Row, str], width: int) -> set[Row]:
    """Finds the titles that no word gives away. Most stand at an end of the list, or after an empty row."""
    rows, texts, header = [*names], [*names.values()], " ".join(layout.header.filled)
    odd, known = odd_ones(texts), [row for row in rows if is_familiar(names[row])]
    phrases, are_items = odd_ones(texts, PHRASE_SIGNS), 2 * sum(row.is_item for row in rows) > len(rows)
    are_known, are_whole = 2 * len(known) >= len(rows) > 2, share(lambda text: " " in text, texts) >= 0.5
    first, *_, last = known if are_known else rows * 2
    gaps = {row for above, row in pairwise(layout.sheet.rows) if above.number < row.number - 1}
    opening = {row for row, below in pairwise(rows) if row in gaps and below not in gaps}
    orders = (sorted(texts, key=lambda text: folded(text.split()[at])) for at in (0, -1))
    may_have_title = (
        are_known and not layout.sheet.is_prose and not (rows[5:] and width == 1 and texts in orders)
    )
    may_be_short = layout.columns.table or layout.columns.name[1:]
    may_have_totals = are_known and mentions(header, "headings.marks") > mentions(header, "headings.kept")

    def is_unlike(row: Row, name: str) -> bool:
        is_outer, is_short = not first.number < row.number < last.number, len(row.filled) < width
        if " " in name and (name in phrases or mentions(parted(name)[0].partition(" ")[0], "openers")):
            return True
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
        is_alone = not row.is_wide and (width > 2 or (len(row.cells) < width and not may_be_short))
        return is_alone or (are_items and not row.is_item) or (is_outer and (name in odd or may_have_totals))

    return {row for row in rows if is_unlike(row, names[row])}
