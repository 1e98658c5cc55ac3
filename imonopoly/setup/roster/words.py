"""The words that a class list may hold, and how a cell is compared with them."""

import re
import tomllib
import unicodedata
from collections.abc import Callable
from functools import cache
from importlib.resources import files

_LISTS = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))
_UNSPACED_HEADING = re.compile("[姓氏]名|名[前单單]|[班组組]$")
_MARKED = re.compile(r"^# |^\{|:$|\d of \d|^[\d ./:-]+[A-Za-z]?$")  # a comment, a label or a number


def folded(text: str) -> str:
    """ "États-Unis" is "etats unis", and "U.S.A." is "usa"."""
    bare = re.sub("[.\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Gives a list of vocabulary.toml, folded, or nothing. Those of names go on in a generated file."""
    more = files(__package__).joinpath(f"{key}.txt").read_text("utf-8") if key.endswith("_names") else ""
    return frozenset([*map(folded, _LISTS.get(key, "").split(",")), *more.split()]) - {""}


def mentions(text: str, *keys: str) -> bool:
    return any(word in vocabulary(key) for word in folded(text).split() for key in keys)


def share(test: Callable[[str], object], cells: list[str]) -> float:
    """The first hundred cells are enough to tell what a column holds."""
    return sum(bool(test(cell)) for cell in cells[:100]) / (len(cells[:100]) or 1)


def has_first_name(text: str) -> bool:
    """Says whether the text begins with a common first name."""
    return folded(text).partition(" ")[0] in vocabulary("first_names")


def says_name(text: str) -> bool:
    """Whether it has "name" or "pupil" in some language."""
    words = f" {folded(text)} "  # folding parts a word of Hindi or Thai at its vowels
    return bool(_UNSPACED_HEADING.search(text)) or any(f" {word} " in words for word in vocabulary("foreign"))


def is_caption(text: str, is_mailed: bool = False) -> bool:
    """A caption, such as "Group 2", "Class average", "7B" or "Teacher: Ms Hopper", is surely no name."""
    if is_mailed or folded(text) in vocabulary("nobody"):
        return folded(text) in vocabulary("nobody") or "_Preview" in text or text.endswith(":")
    label, colon, _ = text.partition(":")
    if has_first_name(text) or not mentions(label, "title", "groups"):
        return bool(_MARKED.search(text)) and not is_familiar(text)
    words = re.findall(r"\b[^\W\d]{2,}\b", folded(text))
    is_plain = all(mentions(word, "title", "groups", "also_titles", "filler", "person") for word in words)
    is_plain &= not (mentions(text, "first_names") or re.match(r"[A-Z]\.? ", text))  # MARKS Max, or J Marks
    is_labelled = colon and (mentions(label, "staff") or not is_familiar(text))
    is_numbered = not colon and re.search(r"\d", text) and mentions(text.split()[0], "title", "groups")
    return bool(is_plain or is_labelled or is_numbered or re.search(r"['\u2019]s ", text))


def is_familiar(text: str) -> bool:
    return mentions(text, "first_names", "last_names")
