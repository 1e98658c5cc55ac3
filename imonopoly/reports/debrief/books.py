"""Every player's holdings and journal."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from imonopoly.reports.debrief.postings import Asset, Occasion, Posting
from imonopoly.reports.debrief.prices import Prices

RATES = "rates"
_NOTHING = Fraction()


class Moment(NamedTuple):
    seq: int
    game_ms: int


@dataclass(slots=True)
class Entry:
    moment: Moment
    occasion: Occasion
    country: str  # where it happened; for a change of rates, the currency that changed
    cash: int  # in that country's currency
    gain: Fraction  # to net worth, in steady money


@dataclass(slots=True)
class Book:
    holdings: defaultdict[str, Counter[Asset]] = field(default_factory=lambda: defaultdict(Counter))
    journal: list[Entry] = field(default_factory=list)

    def post(self, posting: Posting) -> None:
        self.holdings[posting.country][posting.asset] += posting.amount

    def grains(self, prices: Prices) -> int:
        return sum(held.total() * prices.grains[country] for country, held in self.holdings.items())


class Books:
    def __init__(self) -> None:
        self.prices = Prices({})
        self.players: defaultdict[str, Book] = defaultdict(Book)
        self.grains: Counter[str] = Counter()  # each player's net worth

    def open(self, player: str) -> None:
        """Whoever starts with no cash may never get any, and is in the room all the same."""
        self.players.setdefault(player, Book())
        self.grains.setdefault(player, 0)

    def enter(self, moment: Moment, ledger: str, occasion: Occasion, postings: Iterable[Posting]) -> int:
        """Gives the gain, in grains."""
        book = self.players[occasion.player]
        cash = gain = 0
        for posting in postings:
            book.post(posting)
            _, country, asset, amount = posting
            gain += amount * self.prices.grains[country]
            cash += amount if asset is Asset.CASH else 0
        self.grains[occasion.player] += gain
        where = ledger if ledger in self.prices.rates else ""
        book.journal.append(
            Entry(moment, occasion, where, cash, self.prices.steady(gain) if gain else _NOTHING)
        )
        return gain

    def revalue(self, moment: Moment, prices: Prices, currency: str) -> None:
        old, self.prices = self.prices, prices
        for player, book in self.players.items():
            before, self.grains[player] = self.grains[player], book.grains(prices)
            if gain := prices.steady(self.grains[player]) - old.steady(before):
                book.journal.append(Entry(moment, Occasion(player, RATES), currency, 0, gain))
