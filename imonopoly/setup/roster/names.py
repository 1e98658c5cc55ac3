"""How names are written in a cell, and how they are shortened for the room to read: "Maya O."."""

import re
import unicodedata
from collections import Counter

from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.words import (
    PARTICLE,
    CountryNames,
    folded,
    has_first_name,
    is_worded,
    mentions,
    vocabulary,
)

AND = re.compile(r"(?:^| )(?:and|&|und|et)\s| y (?=[^\s,]+ [^\s<(])")  # José Ortega y Gasset is one person
# Not in "Ali s/o Rahman", "Ada (she/her)" or an address.
BETWEEN_NAMES = re.compile(r"(\w[\w.] *[/;•+]|\n| ·| \d+[.)])\s*[^\W\d]{2}(?![^(]*\)$|\S*@)")
_FAMILY_NAME_FIRST = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")  # Chinese, Japanese and Korean
_ADDED_BY_MEETINGS = re.compile(r"(?i)( \((guest|external|unverified|host|gast|extern|invité|invitado)\))+$")


def label_of(row: Row, countries: CountryNames) -> str:
    """Gives what stands before the names, as in "Table 1 - Ada", "Germany: Ada" or "Lions: Ada, Bo, Cy"."""
    match = re.match(r"(\D.*?)(: |(?<=\d) [-\u2013] |(?<=\d)$)(?!\d)(.*)", row.filled[0])
    if not match or has_first_name(label := match[1]) or mentions(label, "staff"):
        return ""
    names = [name for name in (match[3], *row.filled[1:]) if is_worded(name)]
    is_run = names[1:] and (names[2:] or " " in names[1]) and any(map(has_first_name, names))
    is_named = is_run or row.mail or countries.is_country(label) or label in ("To", "Cc")
    is_group = names and mentions(label, "groups", "headings.person")
    return label + match[2] if is_group or (match[2] and is_named) else ""


def names_in(cell: str, label: str, is_run: bool) -> list[str]:
    """Where names run along a line, a cell may be "Ada and Bo."."""
    if label and cell.startswith(label):
        cell, is_run = re.sub(", (?!.*@)", " & ", cell.removeprefix(label)), True
    run = re.sub(r"^(\S+) y (?=\S+$)", r"\1 & ", re.sub(r"(?<=\w\w)(?<![JS]r)\.$", "", cell))
    return list(filter(None, AND.split(run) if is_run else [cell]))


def is_whole(cell: str) -> bool:
    """One name alone, or two first names, is not a whole name."""
    return " " in cell and not has_first_name(cell.rpartition(" ")[2])


def are_filed(cells: list[str]) -> bool:
    """Whether most are like "Turing, Alan", and not like "Ada, Alan"."""
    halves = [cell.split(",", 1) for cell in cells if "," in cell]
    before, after = (sum(has_first_name(half[at]) for half in halves) for at in (0, 1))
    return 2 * len(halves) >= len(cells) and (5 * before < len(halves) or 2 * (before + 1) <= after)


def is_several(cell: str, is_filed: bool) -> bool:
    if not is_filed and all(parts := parted(cell)) and (has_first_name(cell) or all(" " in p for p in parts)):
        return True
    is_pair = sum(is_whole(part.strip()) and has_first_name(part) for part in cell.split(",")) > 1
    return bool(is_pair or AND.search(cell) or (has_first_name(cell) and cell.split()[1:-1] == ["y"]))


def parted(cell: str) -> tuple[str, str]:
    """Splits "Lovelace, Ada" into first and last name. Any other, such as "King, Jr.", is all the first."""
    name = re.sub(r"^<(\S+@\S+)>$|^'?(.+?)'?(?: -)? ?[<( ][^\s<(]+@\S+$", r"\1\2", cell)
    last, *rest = map(str.strip, (name := _ADDED_BY_MEETINGS.sub("", name)).split(","))
    if len(given := [part for part in rest if folded(part) not in vocabulary("suffixes")]) != 1:
        return name, ""
    return given[0], ", ".join([last, *(part for part in rest if part not in given)])


def full_name(first: str, last: str) -> str:
    return last + first if _FAMILY_NAME_FIRST.fullmatch(last + first) else f"{first} {last}"


def short_names(people: list[tuple[str, str]]) -> list[str]:
    """Gives each the shortest form that fits nobody of another name. It takes a first and a last name."""
    forms = {person: _forms(*person) for person in people}
    distinct = {frozenset(map(_key, own)) for own in forms.values()}  # namesakes count once
    fitting = Counter(key for keys in distinct for key in keys)
    shortest = {who: next((f for f in own if fitting[_key(f)] == 1), own[-1]) for who, own in forms.items()}
    return [shortest[person] if all(person) else "" for person in people]


def _forms(first: str, last: str) -> list[str]:
    """Lists the forms of a name, from the shortest to the whole."""
    if _FAMILY_NAME_FIRST.fullmatch(last + first):  # a family name of one sign has no initial
        return [first, last + first]
    core = re.sub(rf"(?i)^({PARTICLE}[ -]|d')+(?=\w)", "", last)
    cuts = (at for at in range(1, len(core)) if unicodedata.category(core[at])[0] != "M")
    return [*(f"{first} {core[:at]}." for at in cuts if core[at - 1] not in " -'\u2019"), f"{first} {last}"]


def _key(form: str) -> str:
    return form.lower().rstrip(". ")
