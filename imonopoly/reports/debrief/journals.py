"""Every player's holdings and journal."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from imonopoly.reports.debrief.currency_values import CurrencyValues
from imonopoly.reports.debrief.postings import Asset, Posting, Transaction
from protos.value_types import PlayerId

RATES = "rates"
_NOTHING = Fraction()


class Moment(NamedTuple):
    seq: int
    game_ms: int


@dataclass(slots=True)
class JournalLine:
    moment: Moment
    transaction: Transaction
    country: str  # where it happened; for a change of rates, the currency that changed
    cash: int  # in that country's currency
    gain: Fraction  # to net worth, in steady money


@dataclass(slots=True)
class Book:
    holdings: defaultdict[str, Counter[Asset]] = field(default_factory=lambda: defaultdict(Counter))
    journal: list[JournalLine] = field(default_factory=list)

    def post(self, posting: Posting) -> None:
        self.holdings[posting.country][posting.asset] += posting.amount

    def base_units(self, valuation: CurrencyValues) -> int:
        return sum(held.total() * valuation.base_units[country] for country, held in self.holdings.items())


class Books:
    def __init__(self) -> None:
        self.valuation = CurrencyValues({})
        self.players: defaultdict[PlayerId, Book] = defaultdict(Book)
        self.base_units: Counter[PlayerId] = Counter()  # each player's net worth

    def open(self, player: PlayerId) -> None:
        """Whoever starts with no cash may never get any, and is in the room all the same."""
        self.players.setdefault(player, Book())
        self.base_units.setdefault(player, 0)

    def enter(
        self, moment: Moment, ledger: str, transaction: Transaction, postings: Iterable[Posting]
    ) -> int:
        """Enters one transaction, and gives the gain in base units."""
        book = self.players[transaction.player]
        cash = gain = 0
        for posting in postings:
            book.post(posting)
            _, country, asset, amount = posting
            gain += amount * self.valuation.base_units[country]
            cash += amount if asset is Asset.CASH else 0
        self.base_units[transaction.player] += gain
        where = ledger if ledger in self.valuation.rates else ""
        steady_gain = self.valuation.steady(gain) if gain else _NOTHING
        book.journal.append(JournalLine(moment, transaction, where, cash, steady_gain))
        return gain

    def revalue(self, moment: Moment, valuation: CurrencyValues, currency: str) -> None:
        old, self.valuation = self.valuation, valuation
        for player, book in self.players.items():
            before, self.base_units[player] = self.base_units[player], book.base_units(valuation)
            if gain := valuation.steady(self.base_units[player]) - old.steady(before):
                book.journal.append(JournalLine(moment, Transaction(player, RATES), currency, 0, gain))
