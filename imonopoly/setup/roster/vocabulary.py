"""The words of vocabulary.toml, and how a cell is compared with them and with its neighbours."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from imonopoly.setup.short_names import PARTICLE

_LISTS = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))


def folded(text: str) -> str:
    """ "États-Unis" is "etats unis", and "U.S.A." is "usa"."""
    bare = re.sub("[.\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Folded, and empty for a key that is not there."""
    table, _, name = key.rpartition(".")
    return frozenset(map(folded, (_LISTS[table] if table else _LISTS).get(name, "").split(","))) - {""}


def mentions(text: str, *keys: str) -> bool:
    return any(not vocabulary(key).isdisjoint(folded(text).split()) for key in keys)


def has_first_name(text: str) -> bool:
    """Whether it begins with a common one."""
    return folded(text).partition(" ")[0] in vocabulary("first_names")


def is_familiar(text: str) -> bool:
    """Whether any word of it is a common first or last name."""
    return mentions(text, "first_names", "last_names")


def is_worded(cell: str) -> bool:
    """As opposed to a number, a date, a class, an address, a single letter, a degree or a company."""
    is_coded = re.search(r"[\d@]|^[A-Za-z]$", cell.partition(" <")[0]) or not any(map(str.isalpha, cell))
    return not (is_coded or folded(cell) in vocabulary("suffixes") or mentions(cell, "companies"))


def share(test: Callable[[str], object], cells: list[str]) -> float:
    return sum(bool(test(cell)) for cell in cells) / len(cells)


def odd_ones(cells: list[str]) -> set[str]:
    """Those that differ from two in three by a space, digit, letter, address or small word."""
    signs = " ", r"\d", r"[^\W\d]", "@", rf" (?!{PARTICLE}\b)[a-z\u0430-\u045f]{{2}}"
    traits = {cell: [(sign, not re.search(sign, cell)) for sign in signs] for cell in cells}
    counts = Counter(trait for cell in cells for trait in traits[cell])
    return {cell for cell in cells if any(3 * counts[trait] <= len(cells) for trait in traits[cell])}
