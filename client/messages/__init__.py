"""The message catalogue: one JSON file for each language, shared with the browser.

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


@cache
def catalogue(language: str = "en") -> dict[str, str]:
    loaded: dict[str, str] = json.loads(
        files(__name__).joinpath(f"{language}.json").read_text(encoding="utf-8")
    )
    return loaded


def template(key: str) -> str:
    """A variant with no sentence of its own falls back on its event's."""
    return catalogue().get(key) or catalogue()[key.rpartition(".")[0]]


def money(amount: int, country: Country) -> str:
    symbol = country.edition.symbol
    return f"{symbol}{' ' if symbol[-1].isalpha() or symbol[-1] == '.' else ''}{amount:,}"


@dataclass(frozen=True)
class Speaker:
    """Says sentences in the names of one game."""

    names: Mapping[str, str] = field(default_factory=dict)
    countries: Mapping[str, Country] = field(default_factory=dict)

    def say(self, sentence: Sentence) -> str:
        facts = sentence.facts

        def fill(placeholder: re.Match[str]) -> str:
            name, kind, country = placeholder.groups()
            return self._fact(
                facts.get(name, ""), kind, self.countries.get(facts.get(country or "country", ""))
            )

        return PLACEHOLDER.sub(fill, template(sentence.key))

    def _fact(self, value: str, kind: str | None, country: Country | None) -> str:
        match kind:
            case "player":
                return self.names.get(value) or catalogue().get(f"party.{value or 'bank'}", value)
            case "players":
                return ", ".join(self._fact(player, "player", None) for player in value.split(","))
            case "country" if value in self.countries:
                return self.countries[value].name
            case "square" if country:
                return country.edition.squares[int(value)].name
            case "money" if country:
                return money(int(value), country)
            case "word":
                return catalogue().get(f"word.{value}", value)
        return value
