"""Reading a line word by word, with a plain message for whatever does not fit."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from imonopoly.room import Room, find_player
from protos.game_pb2 import Card
from protos.value_types import NO_MONEY, CountryId, Money, PlayerId

_LARGEST = 2**31 - 1
_LARGEST_AMOUNT = 10**18


class Unreadable(Exception):
    """The line is not in the language."""


class Unknown(Unreadable):
    """The line is in the language, but names something that no game could have or this one has not."""


@dataclass
class Line:
    """The words of a line that have not been read yet. They are taken from the front."""

    room: Room
    players: Mapping[str, str]  # ids, by name
    words: list[str]

    def word(self, wanted: str) -> str:
        if not self.words:
            raise Unreadable(f"{wanted} is missing")
        return self.words.pop(0)

    def has(self, keyword: str) -> bool:
        found = bool(self.words) and self.words[0].lower() == keyword
        self.words = self.words[found:]
        return found

    def one_of(self, *keywords: str) -> str:
        wanted = " or ".join(keywords)
        if (word := self.word(wanted)).lower() not in keywords:
            raise Unreadable(f'expected {wanted}, not "{word}"')
        return word.lower()

    def yes(self) -> bool:
        return self.one_of("yes", "no") == "yes"

    def number(self, wanted: str, largest: int = _LARGEST) -> int:
        if not re.fullmatch(r"-?[0-9]{1,30}", word := self.word(wanted)):
            raise Unreadable(f'{wanted} must be a whole number, not "{word}"')
        if not 0 <= int(word) <= largest:
            raise Unknown(f"{wanted} cannot be {word}")
        return int(word)

    def amount(self) -> Money:
        return Money(self.number("the amount", _LARGEST_AMOUNT))

    def signed(self, wanted: str) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", word := self.word(wanted)):
            raise Unreadable(f'{wanted} must be a whole number, not "{word}"')
        return int(word)

    def text(self) -> str:
        """Takes all the words that are left."""
        words, self.words = self.words, []
        return " ".join(words)

    def split_off(self, keyword: str) -> str:
        """Takes a keyword and all that follows it off the line, and gives the text that followed."""
        at = next((at for at, word in enumerate(self.words) if word.lower() == keyword), len(self.words))
        self.words, text = self.words[:at], self.words[at + 1 :]
        return " ".join(text)

    def effect(self, country: str) -> Card:
        card = Card(effect=self.word("the effect").lower())
        if card.effect == "advance_to":
            card.target = self.square(country)
        elif card.effect == "summons":
            card.to_country = self.country()
        else:
            card.amount, card.amount2 = (self.amount() if self.words else NO_MONEY for _ in range(2))
        return card

    def square(self, country: str) -> int:
        return self.number("the square", len(self.room.countries[country].edition.squares) - 1)

    def country(self) -> CountryId:
        if (word := self.word("the country").lower()) not in self.room.countries:
            raise Unknown(f'no country "{word}" in this game; it has {", ".join(self.room.countries)}')
        return CountryId(word)

    def player(self) -> PlayerId:
        if (word := self.word("the player")) not in self.players:
            raise Unknown(f'no player "{word}" in this game')
        return PlayerId(self.players[word])

    def rest(self, read: Callable[[], str]) -> list[str]:
        return [read() for _ in range(len(self.words))]

    def end(self) -> None:
        if self.words:
            raise Unreadable(f'"{self.words[0]}" is one word too many')

    def table_of(self, player: str) -> str:
        found = find_player(self.room, player)
        return (found.country or found.home) if found else ""
