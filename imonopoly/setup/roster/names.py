"""How much a text looks like one person's name, and which parts it has."""

import re
from enum import IntEnum

from coordinator.short_names import PARTICLE
from imonopoly.setup.roster.words import folded, has_first_name, mentions, says_name, vocabulary

_TITLE = "title", "groups"
_NO_NAMES = *_TITLE, "also_titles", "phrases", "onlookers", "country", "anywhere"
_MARKED = re.compile(r"^#+ |^\{|:$|\d of \d|_Preview|^[\d ./:-]+[A-Za-z]?$")  # a comment, a label or a number
_CODE = r"^[A-Z]{1,2}\d+$|^[A-Z][A-IK-Z]$"  # a class, or initials unlike TJ and AJ, which people go by
_PHRASE = re.compile(rf" (?!{PARTICLE}\b)[a-z\u0430-\u045f]{{2}}.|[:@]|,$|^(?=.* ).*\d|^\d|{_CODE}")
_NOTE = re.compile(r" [-\u2013] [a-z].*| \+?\d[\d ()/-]{6,}$|( \([^()]+\)){1,3}$| ___+$| [✅✔].*")
_AND = re.compile(r" (and|&|und|et) | y (?=[^\s,]+ [^\s<(])|^\S+ y \S+$")  # not in José Ortega y Gasset
# Not in "Ali s/o Rahman", "Ada (she/her)" or an address.
_BETWEEN = re.compile(r"(\w[\w.] *[/;•+]|[\t\n]| [-\u2013·]| \d+[.)])\s*[^\W\d]{2}(?![^(]*\)$|\S*@)")


class Likeness(IntEnum):
    CAPTION = 0  # Group 2, or Teacher: Ms Hopper
    SENTENCE = 1  # Sent from my phone
    WORDS = 2  # Blue Herons
    UNCLEAR = 3  # Qwabe 7b
    RARE_NAME = 4  # Qwix Qwabe, or Lisa Best
    NAME = 5  # Maya Qwabe


def likeness(text: str) -> Likeness:
    """A known name raises it. Everyday words, a title's words, small letters and numbers lower it."""
    names_somebody = mentions(text, "first_names")
    text = text.title() if text.islower() and text.count(" ") < 3 else text
    text = re.sub(r"\S+['\u2019]s ", "our ", text)  # Maya's party is no name, though it begins with one
    words = [one for one in folded(text).split() if not re.fullmatch(rf"\w|.*\d.*|{PARTICLE}", one)] or [""]
    if _is_caption(text, words):
        return Likeness.CAPTION
    opens_with_name = has_first_name(text) and " " in text
    is_phrase = bool(_PHRASE.search(text) or text.count('"') % 2)
    everyday = [word for word in words[opens_with_name:] if mentions(word, "everyday_words", *_NO_NAMES)]
    is_plain = everyday == words and words[1:] and not mentions(text, "last_names", "person")
    is_titled = mentions(text, *_NO_NAMES) and (everyday[1:] or not opens_with_name)
    if not (is_phrase or is_plain or is_titled or says_name(text)):
        is_known = names_somebody or (words[1:] and mentions(text, "last_names"))
        return Likeness.NAME if is_known and not everyday else Likeness.RARE_NAME
    if words[0] not in everyday or 2 * len(everyday) + is_phrase <= len(words):
        return Likeness.UNCLEAR
    signs = is_phrase + bool(everyday[2:]) + bool(mentions(text, "title") or re.search(r":|\d{4}", text))
    return Likeness.SENTENCE if signs > 1 and not names_somebody else Likeness.WORDS  # "New girl" has one


def _is_caption(text: str, words: list[str]) -> bool:
    is_plain = all(mentions(word, *_TITLE, "also_titles", "filler", "person") for word in words)
    is_last_name = re.match(r"[A-Z]\.? ", text) or " ".join(words) in vocabulary("last_names")  # J Marks
    is_person = is_last_name or mentions(text, "first_names")
    is_title = (is_plain and not is_person) or (mentions(words[0], *_TITLE) and re.search(r"\d", text))
    is_label = mentions(text.split(":")[0], "staff") if ": " in text else is_title and mentions(text, *_TITLE)
    return bool(is_label or _MARKED.search(text) or folded(text) in vocabulary("nobody"))


def may_be_name(text: str) -> bool:
    is_word = re.search(r"\d|^.?$", text) or folded(text) in vocabulary("everyday_words")
    return not is_word and likeness(text) >= Likeness.RARE_NAME


def is_whole(cell: str) -> bool:
    """One name alone, two first names or a name with an initial is not a whole name."""
    last = cell.rpartition(" ")[2]
    return ", " in cell or (" " in cell and not (has_first_name(last) or re.fullmatch(r"[A-Z]\.?", last)))


def is_several(cell: str, are_filed: bool, are_whole: bool) -> bool:
    """A comma parts a last from a first name if most names have one, or the names around it show that."""
    first, last = split_name(cell)
    is_filed = are_filed and not (has_first_name(last) and is_whole(first) and is_whole(last))
    is_turned = are_whole and has_first_name(first) and not (has_first_name(last) or is_whole(first))
    is_run = first.split()[5:] or sum(map(has_first_name, first.split())) > 3 or _AND.search(cell)
    return bool(is_run or _BETWEEN.search(cell) or (first and last and not (is_filed or is_turned)))


def split_name(cell: str) -> tuple[str, str]:
    """Splits "Lovelace, Ada" into first and last name. Any other, such as "King, Jr.", is all the first."""
    last, *rest = map(str.strip, cell.split(","))
    if len(given := [part for part in rest if folded(part) not in vocabulary("suffixes")]) != 1:
        return cell, ""
    return given[0], ", ".join([last, *(part for part in rest if part not in given)])


def split_note(cell: str) -> tuple[str, str]:
    """Cuts off a phone number, "(paid)" or "- nut allergy", but not what tells Tom (7a) from Tom (7b)."""
    if not (note := _NOTE.search(cell)) or mentions(note[0], "first_names") or _AND.search(note[0]):
        return cell, ""  # it may name somebody else
    name, opening = cell[: note.start()], note[0][1]
    is_needed = " " not in name if opening == "(" else opening in "-\u2013" and name.islower()  # ada - bo
    return (cell, "") if is_needed and not mentions(note[0], "visitors") else (name, note[0].strip())
