"""The message catalogue: one JSON file for each language, shared with the browser.

The files here have the ledgers' news and refusals, and `bookkeeping` has their other events. Each other
folder has the sentences of some screens, so that a phone need not fetch the console's.

A template names a fact and, after a colon, its kind: `{player:player}`, `{amount:money}`. Money and
squares belong to the fact `country`, or to the one named after an `@`. `{n75:money}` needs no fact: it is
what the American board's 75 come to there.

A rule set has its sentences in `rules-NAME`. Its `local.NAME.KEY` stands for KEY at a table that plays it,
and `local.NAME.alone.KEY` if that is the only table.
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
_LOCALES = files("imonopoly") / "locales"
_PRINTED_AMOUNT = re.compile(r"n(\d+)")


def languages() -> list[str]:
    return sorted(
        file.name.removesuffix(".json") for file in _LOCALES.iterdir() if file.name.endswith(".json")
    )


@cache
def catalogue(language: str = ENGLISH) -> dict[str, str]:
    """With English for whatever the language lacks."""
    own: dict[str, str] = {}
    for folder in (_LOCALES, *_LOCALES.iterdir()):
        if (file := folder / f"{language}.json").is_file():
            own |= json.loads(file.read_text(encoding="utf-8"))
    return own if language == ENGLISH else catalogue() | own


def local_parts(rules: str) -> dict[str, dict[str, str]]:
    """A rule set's own sentences, by language."""
    parts = {language: _LOCALES / f"rules-{rules}" / f"{language}.json" for language in languages()}
    return {
        language: json.loads(part.read_text(encoding="utf-8"))
        for language, part in parts.items()
        if part.is_file()
    }


@dataclass(frozen=True)
class Translator:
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
            where = str(facts.get(of or "country", ""))
            if (printed := _PRINTED_AMOUNT.fullmatch(name)) and where in self.countries:
                return self._fact(str(int(printed[1]) * self.countries[where].edition.scale), kind, where)
            if name == "dice":  # some faces are pictures, and go by their names
                throw = str(facts.get(name, "")).split(" + ")
                return " + ".join(self._fact(face, "word", where) for face in throw)
            return self._fact(str(facts.get(name, "")), kind, where)

        table = str(facts.get("country", ""))
        found = (self._template(each, table) for each in (key, key.rpartition(".")[0]))
        template = next((template for template in found if template is not None), key)
        if facts.get("text") and "{text}" not in template:
            template = f"{catalogue(self.language)['ui.quoted']} {template}"  # a card's own words
        return PLACEHOLDER.sub(fill, template)

    def knows(self, key: str, table: str = "") -> bool:
        """Whether there is a sentence for this very key. An empty one says that nothing is to be said."""
        return bool(self._template(key, table))

    def rule_set(self, name: str) -> str:
        title = f"local.{name}.title"
        return self.tell(title if self.knows(title) else f"ui.rules.{name}", name=name)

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
        """A name of the edition's own stays as printed. So does a deed's, unless a rule set has added it."""
        printed = self.countries[country].edition.squares[number]
        key = ("deed." if printed.group else "square.") + re.sub(r"\W+", "_", printed.name.lower())
        return self._template(key, country) or printed.name

    def _template(self, key: str, table: str) -> str | None:
        sentences, keys = catalogue(self.language), [key]
        if country := self.countries.get(table):
            alone = [f"local.{country.rules}.alone.{key}"] if len(self.countries) == 1 else []
            house = [
                f"house_rule.{name}.{value}.{key}" for name, value in country.edition.house_rules.items()
            ]
            keys = [*house, *alone, f"local.{country.rules}.{key}", key]
        return next((sentences[each] for each in keys if each in sentences), None)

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
