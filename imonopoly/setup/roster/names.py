"""How names are written in a cell."""

import re

from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.words import (
    CountryNames,
    folded,
    has_first_name,
    is_familiar,
    is_worded,
    mentions,
    vocabulary,
)

AND = re.compile(r"(?:^| )(?:and|&|und|et)\s| y (?=[^\s,]+ [^\s<(])")  # José Ortega y Gasset is one person
# Not in "Ali s/o Rahman", "Ada (she/her)" or an address.
BETWEEN_NAMES = re.compile(r"(\w[\w.] *[/;•+]|\n| ·| \d+[.)])\s*[^\W\d]{2}(?![^(]*\)$|\S*@)")
_ADDED_BY_MEETINGS = re.compile(r"(?i)( \((guest|external|unverified|host|gast|extern|invité|invitado)\))+$")


def label_of(row: Row, countries: CountryNames) -> str:
    """Gives what stands before the names, as in "Table 1 - Ada", "Germany: Ada" or "Lions: Ada, Bo, Cy"."""
    match = re.match(r"(\d*[^\W\d].*?)(: |(?<=\d) [-\u2013] |(?<=\d)$)(?!\d)(.*)", row.filled[0])
    if not match or has_first_name(label := match[1]) or mentions(label, "staff"):
        return ""
    names = [name for name in (match[3], *row.filled[1:]) if is_worded(name)]
    is_run = names[1:] and (any(map(is_familiar, names)) or all(map(is_whole, names)))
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


def is_several(cell: str, is_filed: bool, are_whole: bool) -> bool:
    """Where few have a comma, "Turing, Alan" is one person only among whole names, and if Alan is known."""
    first, last = parted(cell)
    if is_filed:
        is_one = not (is_whole(first) and is_whole(last) and has_first_name(last))
    else:
        is_one = are_whole and has_first_name(first) > has_first_name(last) and not is_whole(first)
    is_joined = AND.search(cell) or (has_first_name(cell) and cell.split()[1:-1] == ["y"])
    return bool(is_joined or (first and last and not is_one))


def parted(cell: str) -> tuple[str, str]:
    """Splits "Lovelace, Ada" into first and last name. Any other, such as "King, Jr.", is all the first."""
    name = re.sub(r"^<(\S+@\S+)>$|^'?(.+?)'?(?: -)? ?[<( ][^\s<(]+@\S+$", r"\1\2", cell)
    last, *rest = map(str.strip, (name := _ADDED_BY_MEETINGS.sub("", name)).split(","))
    if len(given := [part for part in rest if folded(part) not in vocabulary("suffixes")]) != 1:
        return name, ""
    return given[0], ", ".join([last, *(part for part in rest if part not in given)])
