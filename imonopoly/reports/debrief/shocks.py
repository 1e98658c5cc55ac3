"""Nationalizations and changes of rates: the room just before, and just after."""

from dataclasses import dataclass
from fractions import Fraction

from imonopoly.reports.debrief.wealth_samples import Sample
from protos.value_types import PlayerId

NATIONALIZATION = "nationalization"


@dataclass(frozen=True)
class Shock:
    country: str
    decided_seq: int
    before: Sample
    after: Sample

    @property
    def currency_change(self) -> Fraction:
        """This is -2/5 for a currency that loses 40% of its value."""
        old, new = (
            at.valuation.steady(at.valuation.base_units[self.country]) for at in (self.before, self.after)
        )
        return new / old - 1

    @property
    def kind(self) -> str:
        if not (change := self.currency_change):
            return NATIONALIZATION
        return "devaluation" if change < 0 else "revaluation"

    def gains(self) -> dict[PlayerId, Fraction]:
        """Lists those whose worth changed, in steady money, from the greatest gain to the greatest loss."""
        gains = (
            (id, self.after.steady_worth(id) - self.before.steady_worth(id)) for id in self.before.base_units
        )
        return dict(sorted((pair for pair in gains if pair[1]), key=lambda pair: -pair[1]))
