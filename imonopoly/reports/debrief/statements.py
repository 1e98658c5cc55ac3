"""A player's statement. The income comes from the journal and the balance sheet from the holdings."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from imonopoly.reports.debrief.currency_values import CurrencyValues
from imonopoly.reports.debrief.journals import RATES, Book
from imonopoly.reports.debrief.postings import FEE, LOAN_INTEREST, TRADING
from ledger.reasons import Payment
from protos.value_types import CountryId

# Lifting a mortgage costs only its interest, and money is changed alike whatever the occasion.
_LINES: dict[str, str] = {
    Payment.UNMORTGAGE: Payment.INTEREST,
    Payment.CARRY: Payment.EXCHANGE,
    Payment.DRAW: Payment.EXCHANGE,
}
_CURRENCY_LINES = (Payment.EXCHANGE, TRADING, FEE, LOAN_INTEREST)
_BEFORE_PLAY = (Payment.START, Payment.DEAL, Payment.EXCHANGE)


def line_of(kind: str) -> str:
    return _LINES.get(kind, kind)


@dataclass(frozen=True)
class Statement:
    """In steady money. Expenses and losses are negative."""

    opening: Fraction
    income: dict[str, Fraction]  # by kind
    expenses: dict[str, Fraction]
    dealings: dict[str, Fraction]  # gained by changing money and on the market, by kind
    revaluations: dict[str, Fraction]  # by the currency that changed
    worth: dict[CountryId, Fraction]  # by the country where it lies

    @property
    def exchange(self) -> Fraction:
        return sum(self.dealings.values(), Fraction())

    @property
    def net_worth(self) -> Fraction:
        return sum(self.worth.values(), Fraction())


def statement(book: Book, valuation: CurrencyValues) -> Statement:
    starts = (entry for entry in book.journal if entry.transaction.kind == Payment.START)
    # A starting position may add to it after the deal. Whoever rejoins is given it again, as income.
    before_play = takewhile(lambda entry: entry.transaction.kind in _BEFORE_PLAY, book.journal)
    opening = [entry for entry in before_play if entry.transaction.kind == Payment.START] or [*starts][:1]
    income, expenses, dealings, revaluations = (defaultdict[str, Fraction](Fraction) for _ in range(4))
    for entry in book.journal:
        if any(entry is start for start in opening) or not entry.gain:
            continue
        line = line_of(entry.transaction.kind)
        if line == RATES:
            revaluations[entry.country] += entry.gain
        elif line in _CURRENCY_LINES:
            dealings[line] += entry.gain
        else:
            (income if entry.gain > 0 else expenses)[line] += entry.gain
    worth = {
        country: held.total() * valuation.unit / rate
        for country, rate in valuation.rates.items()
        if (held := book.holdings.get(country)) and any(held.values())
    }
    starting_cash = sum((entry.gain for entry in opening), Fraction())
    return Statement(starting_cash, income, expenses, dealings, revaluations, worth)
