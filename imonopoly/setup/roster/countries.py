"""The ways in which a class list names a country."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from board_node import editions
from imonopoly.catalogue import catalogue, languages
from imonopoly.setup.roster.grid import Row
from imonopoly.setup.roster.words import folded, mentions, vocabulary
from protos.game_pb2 import Country

_BEFORE = re.compile(r"^(the|die|la|le|les|los|l|(team|table|tisch|equipe|equipo|mesa)( \d+)?) ")
_AFTER = re.compile(r"(.+?)(?: *\(| [-\u2013] |[:,] | {2,})([^(),]+)\)?")


class CountryNames:
    def __init__(self, countries: Sequence[Country] | None) -> None:
        """With no game, any edition is a country, and may have any number of tables."""
        self._has_game = bool(countries)
        self.ids = [one.id for one in countries] if countries else editions.codes()
        known = [*map(editions.load, editions.codes()), *(country.edition for country in countries or ())]
        self._codes = dict[str, str]()
        for one in known:
            said = (folded(catalogue(each).get(f"country.{one.code}", one.name)) for each in languages())
            names = one.code, one.flag, folded(one.name), *vocabulary(f"aliases_{one.code}"), *said
            self._codes |= dict.fromkeys(names, one.code)

    def table(self, typed: str) -> str:
        """Gives the id of the table that is asked for, or nothing if the game has no such table."""
        return self._id(typed) if not self._has_game or self._id(typed) in self.ids else ""

    def is_country(self, typed: str) -> bool:
        """Countries outside this game count too, so that Spain is not taken for somebody's last name."""
        if folded(typed) in vocabulary("also_words"):
            return self._has_game and bool(self.table(typed))
        return bool(self._id(typed)) or folded(typed) in vocabulary("other_countries")

    def resembles(self, typed: str) -> bool:
        """A misspelt country counts too, unless it is short: a short word is too often a last name."""
        is_slip = len(name := folded(typed)) > 5 and get_close_matches(name, self._codes, 1, cutoff=0.83)
        return self.is_country(typed) or bool(is_slip and not mentions(name, "first_names", "last_names"))

    def is_all_countries(self, row: Row) -> bool:
        return all(map(self.is_country, row.filled))

    def split_from(self, cell: str) -> tuple[str, str]:
        """Splits "Ada (us)" or "Ada - Germany" into a name and a country, but not "Li, India"."""
        name, after = match.groups() if (match := _AFTER.fullmatch(cell)) else (cell, "")
        is_name = "," in cell and (mentions(after, "also_people") or not self.is_country(after))
        return (name, after) if after and self.resembles(after) and not is_name else (cell, "")

    def _id(self, typed: str) -> str:
        name, copy = folded(typed) or typed, ""  # a flag has no letters
        if name not in self._codes and (numbered := re.fullmatch(r"(.+?) ?([1-9][0-9]?)", name)):
            name, copy = numbered[1], "" if numbered[2] == "1" else f"-{numbered[2]}"
        code = self._codes.get(name) or self._codes.get(_BEFORE.sub("", name))
        return f"{code}{copy}" if code else ""
