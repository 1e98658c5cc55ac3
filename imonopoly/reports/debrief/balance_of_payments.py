"""What passes between countries: rent, and the balance of payments. All in steady money.

A country's residents are the players who started there, its bank, its pot and its exchange office. A deed or
a sum of money is a claim on the country where it lies.
"""

from collections import Counter, defaultdict
from fractions import Fraction

from imonopoly.reports.debrief.currency_values import CurrencyValues
from imonopoly.reports.debrief.postings import FEE, LOAN_INTEREST, TRADING, Asset, Posting
from imonopoly.reports.debrief.statements import line_of
from ledger.reasons import Cause, Payment

LINES = ("rent", "other_income", "nationalization", "other_transfers", "deeds", "money", "reserves")

_EARNINGS = (Payment.SALARY, Payment.TAX, Payment.FINE, Payment.CARD, Payment.POT, Payment.INTEREST)
_LINE_OF_KIND: dict[str, str] = {
    Payment.RENT: "rent",
    **dict.fromkeys((*_EARNINGS, FEE, LOAN_INTEREST), "other_income"),
    Cause.NATIONALIZATION: "nationalization",
    Payment.EXCHANGE: "reserves",
    TRADING: "reserves",
}


class Flow:
    """A sum of many parts. They are added in whole base units for as long as the rates stay the same."""

    def __init__(self) -> None:
        self._base_units: Counter[CurrencyValues] = Counter()
        self._largest: dict[CurrencyValues, tuple[int, int]] = {}  # base units and seq

    def add(self, base_units: int, valuation: CurrencyValues, seq: int) -> None:
        self._base_units[valuation] += base_units
        if valuation not in self._largest or abs(base_units) > self._largest[valuation][0]:
            self._largest[valuation] = abs(base_units), seq

    @property
    def amount(self) -> Fraction:
        return sum((valuation.steady(units) for valuation, units in self._base_units.items()), Fraction())

    @property
    def largest(self) -> tuple[Fraction, int]:
        """Gives the largest part, and that part's seq."""
        parts = ((valuation.steady(units), seq) for valuation, (units, seq) in self._largest.items())
        return max(parts, default=(Fraction(), 0))


class BalancesOfPayments:
    """Each country's balance of payments. A credit is positive."""

    def __init__(self) -> None:
        self._flows: defaultdict[tuple[str, str], Flow] = defaultdict(Flow)  # by country and line

    def enter(self, seq: int, home: str, posting: Posting, valuation: CurrencyValues) -> None:
        """Enters a posting abroad. Its cause is a credit at home, and the claim itself is a debit."""
        cause = _LINE_OF_KIND.get(line_of(posting.transaction.kind), "other_transfers")
        claim = "money" if posting.asset in (Asset.CASH, Asset.IN_TRANSIT, Asset.LOANS) else "deeds"
        base_units = posting.amount * valuation.base_units[posting.country]
        for country, credited, debited in ((home, cause, claim), (posting.country, claim, cause)):
            self._flows[country, credited].add(base_units, valuation, seq)
            self._flows[country, debited].add(-base_units, valuation, seq)

    def of(self, country: str) -> dict[str, Fraction]:
        return {line: self._flows[country, line].amount for line in LINES}

    def largest_seqs(self, country: str) -> dict[str, int]:
        """Gives the seq of the largest entry of each line that has any."""
        return {line: seq for line in LINES if (seq := self._flows[country, line].largest[1])}
