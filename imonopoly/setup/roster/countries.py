"""The names by which a roster may ask for a table."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from board_node import editions
from imonopoly.catalogue import catalogue, languages
from imonopoly.setup.roster.vocabulary import folded, has_first_name, vocabulary
from protos.game_pb2 import Country, Edition


class CountryNames:
    def __init__(self, countries: Sequence[Country] | None) -> None:
        """With no game, any edition is a country, and may have any number of tables."""
        self.ids = None if countries is None else [country.id for country in countries]
        known = [*map(editions.load, editions.codes()), *(country.edition for country in countries or ())]
        self._codes = {name: edition.code for edition in known for name in _names(edition)}

    def table(self, typed: str) -> str:
        """Empty if the game has no such table."""
        return self._id(typed) if self.ids is None or self._id(typed) in self.ids else ""

    def is_country(self, typed: str) -> bool:
        """Whether in this game or not, so that Spain is not taken for somebody's last name."""
        if folded(typed) in vocabulary("also_words"):
            return self._id(typed) in (self.ids or ())
        return bool(self._id(typed)) or folded(typed) in vocabulary("other_countries")

    def resembles(self, typed: str) -> bool:
        """A country, or a slip of the pen for one. A short word is too often somebody's last name."""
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
