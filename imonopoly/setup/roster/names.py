"""How names are written: along a line, with the last name first, or beside an address."""

import re

from coordinator.short_names import PARTICLE
from imonopoly.setup.roster.words import folded, has_first_name, mentions, says_name, vocabulary

_AND = re.compile(r"(?:^| )(?:and|&|und|et)\s| y (?=[^\s,]+ [^\s<(])")  # José Ortega y Gasset is one person
# Not in "Ali s/o Rahman", "Ada (she/her)" or an address.
_BETWEEN_NAMES = re.compile(r"(\w[\w.] *[/;•+]|[\t\n]| [-\u2013·]| \d+[.)])\s*[^\W\d]{2}(?![^(]*\)$|\S*@)")
_PHRASE = re.compile(rf" (?!{PARTICLE}\b)[a-z\u0430-\u045f]{{2}}.|: |^(?=.* ).*\d|^\d|^[A-Z]+\d+$|@")
_LABELLED = re.compile(r"(\d*[^\W\d].*?)(?:: |(?:(?<=\d)|(?<= [A-Z])) [-\u2013] )(\D.*)")
_ADDRESSED = re.compile(r"^<(\S+@\S+)>$|^'?(.+?)'?(?: -)? ?[<( ][^\s<(]+@\S+$")
_ADDED_BY_MEETINGS = re.compile(r"(?i)( \((guest|external|unverified|host|gast|extern|invité|invitado)\))+$")
_NOTE = re.compile(r" [-\u2013] [a-z].*| \+?\d[\d ()/-]{6,}$| \([^()]+\)$| ___+$| [✅✔].*")


def split_runs(lines: list[list[str]]) -> list[list[str]]:
    """Gives a cell each to the names in "Table 1: Ada, Bo and Cy.", and the first column to such labels."""
    parts = [_labelled(first) + rest for first, *rest in lines]
    labels = [label for label, *names in parts if names[1:] or mentions(label, "groups", "person")]
    is_labelled = any(labels) and 2 * sum(map(bool, labels)) >= len(labels)
    if not is_labelled and any(cells[-1] for cells in [cells for cells in lines if cells[1:]][:-1]):
        return lines  # a table, whose last column may hold "Smith & Sons"
    rows = parts if is_labelled else lines
    return [[*cells, *_closing_names(end)] if any(cells) else [*cells, end] for *cells, end in rows]


def bare_name(cell: str) -> str:
    """Leaves out what mail and meetings add, as in "Ada Li <ada@example.org>" or "Ada Li (Guest)"."""
    return _ADDED_BY_MEETINGS.sub("", _ADDRESSED.sub(r"\1\2", cell)) if "@" in cell or ")" in cell else cell


def without_note(cell: str) -> str:
    """Leaves out a phone number, "(paid)" or "- nut allergy", but not what tells Tom (7a) from Tom (7b)."""
    if not (note := _NOTE.search(cell)) or mentions(note[0], "first_names") or _AND.search(note[0]):
        return cell  # it may name somebody else
    name, opening = cell[: note.start()], note[0][1]
    is_needed = " " not in name if opening == "(" else opening in "-\u2013" and name.islower()  # ada - bo
    return cell if is_needed else name


def is_worded(cell: str) -> bool:
    """A number, a date, a class, a label, an address, a letter, a degree or a company is not worded."""
    is_coded = re.search(r"[\d@]|^[A-Za-z]$|:$", cell) or not any(map(str.isalpha, cell))
    return not (is_coded or folded(cell) in vocabulary("suffixes") or mentions(cell, "companies"))


def is_whole(cell: str) -> bool:
    """One name alone, two first names or a name with an initial is not a whole name."""
    last = cell.rpartition(" ")[2]
    return ", " in cell or (" " in cell and not (has_first_name(last) or re.fullmatch(r"[A-Z]\.?", last)))


def is_remark(text: str) -> bool:
    """A small word, a number, a colon or a title's word makes a text more likely a remark than a name."""
    has_word = mentions(text, "title", "groups", "phrases") or mentions(text.partition(" ")[0], "openers")
    is_name = has_first_name(text) and text.count(" ") < 2  # Lisa Schule, but not Victoria High School
    is_phrase = _PHRASE.search(text) or text.count('"') % 2
    return bool(is_phrase or ((has_word or says_name(text)) and not is_name))


def is_several(cell: str, are_filed: bool, are_whole: bool) -> bool:
    """A comma parts a last from a first name if most names have one, or the names around it show that."""
    first, last = parted(cell)
    is_filed = are_filed and not (has_first_name(last) and is_whole(first) and is_whole(last))
    is_turned = are_whole and has_first_name(first) and not (has_first_name(last) or is_whole(first))
    words = first.split()
    is_run = words[5:] or sum(map(has_first_name, words)) > (0 if words[1:-1] == ["y"] else 3)
    is_joined = _AND.search(cell) or _BETWEEN_NAMES.search(cell) or is_run
    return bool(is_joined or (first and last and not (is_filed or is_turned)))


def parted(cell: str) -> tuple[str, str]:
    """Splits "Lovelace, Ada" into first and last name. Any other, such as "King, Jr.", is all the first."""
    last, *rest = map(str.strip, cell.split(","))
    if len(given := [part for part in rest if folded(part) not in vocabulary("suffixes")]) != 1:
        return cell, ""
    return given[0], ", ".join([last, *(part for part in rest if part not in given)])


def _labelled(cell: str) -> list[str]:
    match = None if has_first_name(cell) else _LABELLED.fullmatch(cell)
    return [f"{match[1]}:", match[2]] if match and not mentions(match[1], "staff") else ["", cell]


def _closing_names(cell: str) -> list[str]:
    return _AND.split(re.sub(r"^(\S+) y (?=\S+$)", r"\1 & ", re.sub(r"(?<=\w\w)(?<![JS]r)\.$", "", cell)))
