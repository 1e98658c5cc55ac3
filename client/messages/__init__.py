"""The message catalogue: one JSON file for each language, shared with the browser.

The files here have what the ledgers say. Each folder beside them has the sentences of some screens, so that
a phone need not fetch the console's.

A template names a fact and, after a colon, its kind: `{player:player}`, `{amount:money}`. Money and
squares belong to the fact `country`, or to the one named after an `@`.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from protos.game_pb2 import Country, Sentence

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+)(?:@(\w+))?)?\}")
ENGLISH = "en"


def languages() -> list[str]:
    return sorted(
        file.name.removesuffix(".json") for file in files(__name__).iterdir() if file.name.endswith(".json")
    )


@cache
def catalogue(language: str = ENGLISH) -> dict[str, str]:
    """With English for whatever the language lacks."""
    own: dict[str, str] = {}
    for folder in (files(__name__), *files(__name__).iterdir()):
        if (file := folder / f"{language}.json").is_file():
            own |= json.loads(file.read_text(encoding="utf-8"))
    return own if language == ENGLISH else catalogue() | own


@dataclass(frozen=True)
class Speaker:
    """Says sentences in one language, and in the names of one game."""

    names: Mapping[str, str] = field(default_factory=dict)
    countries: Mapping[str, Country] = field(default_factory=dict)
    language: str = ENGLISH

    def say(self, sentence: Sentence) -> str:
        return self.tell(sentence.key, **sentence.facts)

    def tell(self, key: str, /, **facts: str | int) -> str:
        """A variant with no sentence of its own falls back on its event's."""

        def fill(placeholder: re.Match[str]) -> str:
            name, kind, of = placeholder.groups()
            return self._fact(str(facts.get(name, "")), kind, str(facts.get(of or "country", "")))

        sentences = catalogue(self.language)
        template = sentences.get(key) or sentences.get(key.rpartition(".")[0], key)
        if facts.get("text") and "{text}" not in template:
            template = f"{sentences['ui.quoted']} {template}"  # a card's own words
        return PLACEHOLDER.sub(fill, template)

    def money(self, amount: int, country: str) -> str:
        symbol = self.countries[country].edition.symbol
        digits = f"{amount:,}".replace(",", catalogue(self.language)["terminal.thousands"])
        return f"{symbol}{' ' if symbol[-1].isalpha() or symbol[-1] == '.' else ''}{digits}"

    def country(self, id: str) -> str:
        """A second table of an edition keeps its number."""
        country = self.countries[id]
        own = catalogue(self.language).get(f"country.{country.edition.code}", country.edition.name)
        return country.name.replace(country.edition.name, own)

    def square(self, number: int, country: str) -> str:
        """Deeds stay as printed, and so does any other square to which its edition gave a name of its own."""
        printed = self.countries[country].edition.squares[number]
        key = "square." + re.sub(r"\W+", "_", printed.name.lower())
        return printed.name if printed.group else catalogue(self.language).get(key, printed.name)

    def _fact(self, value: str, kind: str | None, country: str) -> str:
        match kind:
            case "player":
                return self.names.get(value) or catalogue(self.language).get(
                    f"party.{value or 'bank'}", value
                )
            case "players":
                return ", ".join(self._fact(player, "player", country) for player in value.split(","))
            case "country" if value in self.countries:
                return self.country(value)
            case "square" if country in self.countries:
                return self.square(int(value), country)
            case "money" if country in self.countries:
                return self.money(int(value), country)
            case "word":
                return catalogue(self.language).get(f"word.{value}", value)
        return value
