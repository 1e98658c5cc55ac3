"""The words and countries that a class list may hold, and how a cell is compared with them."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from board_node import editions
from imonopoly.catalogue import catalogue, languages
from protos.game_pb2 import Country, Edition

PARTICLE = "(?:v[ao]n|de[lnr]?|d[aiou]s?|l[aeo]s?|te[nr]|zu|[ae]l|bint?i?)"
PHRASE_SIGNS = r"\d", rf" (?!{PARTICLE}\b)[a-z\u0430-\u045f]{{2}}"  # a digit, or a small word
_LISTS = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))


def folded(text: str) -> str:
    """ "États-Unis" is "etats unis", and "U.S.A." is "usa"."""
    bare = re.sub("[.\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Gives a list of vocabulary.toml, folded. It is empty for a key that is not there."""
    table, _, name = key.rpartition(".")
    return frozenset(map(folded, (_LISTS[table] if table else _LISTS).get(name, "").split(","))) - {""}


def mentions(text: str, *keys: str) -> bool:
    return any(not vocabulary(key).isdisjoint(folded(text).split()) for key in keys)


def has_first_name(text: str) -> bool:
    """Says whether the text begins with a common first name."""
    return folded(text).partition(" ")[0] in vocabulary("first_names")


def is_familiar(text: str) -> bool:
    """Whether any word of it is a common first or last name."""
    return mentions(text, "first_names", "last_names")


def is_worded(cell: str) -> bool:
    """A number, a date, a class, an address, a single letter, a degree or a company is not worded."""
    is_coded = re.search(r"[\d@]|^[A-Za-z]$", cell.partition(" <")[0]) or not any(map(str.isalpha, cell))
    return not (is_coded or folded(cell) in vocabulary("suffixes") or mentions(cell, "companies"))


def odd_ones(cells: list[str], signs: Sequence[str] = (" ", r"[^\W\d]", "@", *PHRASE_SIGNS)) -> set[str]:
    """Finds the cells that differ from two in three by a space, digit, letter, address or small word."""
    traits = {cell: [(sign, not re.search(sign, cell)) for sign in signs] for cell in cells}
    counts = Counter(trait for cell in cells for trait in traits[cell])
    return {cell for cell in cells if any(3 * counts[trait] <= len(cells) for trait in traits[cell])}


class CountryNames:
    def __init__(self, countries: Sequence[Country] | None) -> None:
        """With no game, any edition is a country, and may have any number of tables."""
        self.ids = None if countries is None else [country.id for country in countries]
        known = [*map(editions.load, editions.codes()), *(country.edition for country in countries or ())]
        self._codes = {name: edition.code for edition in known for name in _names(edition)}

    def table(self, typed: str) -> str:
        """Gives the id of the table that is asked for, or nothing if the game has no such table."""
        return self._id(typed) if self.ids is None or self._id(typed) in self.ids else ""

    def is_country(self, typed: str) -> bool:
        """Countries outside this game count too, so that Spain is not taken for somebody's last name."""
        if folded(typed) in vocabulary("also_words"):
            return self._id(typed) in (self.ids or ())
        return bool(self._id(typed)) or folded(typed) in vocabulary("other_countries")

    def resembles(self, typed: str) -> bool:
        """A misspelt country counts too, unless it is short: a short word is too often a last name."""
        is_slip = len(name := folded(typed)) > 5 and get_close_matches(name, self._codes, 1, cutoff=0.83)
        return self.is_country(typed) or bool(is_slip and not has_first_name(name))

    def _id(self, typed: str) -> str:
        name, copy = folded(typed) or typed, ""  # a flag has no letters
        if name not in self._codes and (numbered := re.fullmatch(r"(.+?) ?([1-9][0-9]?)", name)):
            name, copy = numbered[1], "" if numbered[2] == "1" else f"-{numbered[2]}"
        code = self._codes.get(name) or self._codes.get(re.sub(r"^(the|die|la|le|les|los|l) ", "", name))
        return f"{code}{copy}" if code else ""


def _names(edition: Edition) -> Iterator[str]:
    yield from (edition.code, edition.flag, folded(edition.name), *vocabulary(f"aliases.{edition.code}"))
    for language in languages():
        yield folded(catalogue(language).get(f"country.{edition.code}", edition.name))
