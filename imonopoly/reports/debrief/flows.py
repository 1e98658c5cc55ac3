"""What passes between countries: rent, and the balance of payments. All in steady money.

A country's residents are the players who started there, its bank, its pot and its exchange office. A deed or a
sum of money is a claim on the country where it lies.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from imonopoly.reports.debrief.postings import Asset, Posting
from imonopoly.reports.debrief.statements import line_of
from ledger.reasons import Cause, Payment

LINES = ("rent", "other_income", "nationalization", "other_transfers", "deeds", "money", "reserves")

_EARNINGS = (Payment.SALARY, Payment.TAX, Payment.FINE, Payment.CARD, Payment.POT, Payment.INTEREST)
_LINE_OF_KIND: dict[str, str] = {
    Payment.RENT: "rent",
    **dict.fromkeys(_EARNINGS, "other_income"),
    Cause.NATIONALIZATION: "nationalization",
    Payment.EXCHANGE: "reserves",
}


@dataclass(slots=True)
class Flow:
    amount: Fraction = field(default_factory=Fraction)
    largest: Fraction = field(default_factory=Fraction)
    seq: int = 0  # of the largest part

    def add(self, amount: Fraction, seq: int) -> None:
        self.amount += amount
        if abs(amount) > self.largest:
            self.largest, self.seq = abs(amount), seq


class Payments:
    """Each country's balance of payments. A credit is positive."""

    def __init__(self) -> None:
        self.lines: defaultdict[str, defaultdict[str, Flow]] = defaultdict(lambda: defaultdict(Flow))

    def enter(self, seq: int, home: str, posting: Posting, worth: Fraction) -> None:
        """For a posting abroad. What brought it about is a credit at home, and the claim itself a debit."""
        cause = _LINE_OF_KIND.get(line_of(posting.occasion.kind), "other_transfers")
        claim = "money" if posting.asset in (Asset.CASH, Asset.IN_TRANSIT) else "deeds"
        for country, credited, debited in ((home, cause, claim), (posting.country, claim, cause)):
            self.lines[country][credited].add(worth, seq)
            self.lines[country][debited].add(-worth, seq)

    def of(self, country: str) -> dict[str, Fraction]:
        return {line: self.lines[country][line].amount for line in LINES}

    def busiest_seq(self, country: str) -> int:
        return max(self.lines[country].values(), key=lambda flow: flow.largest, default=Flow()).seq
