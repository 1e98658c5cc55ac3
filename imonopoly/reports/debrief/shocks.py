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
        valuations = self.before.valuation, self.after.valuation
        old, new = (valuation.steady(valuation.base_units[self.country]) for valuation in valuations)
        return new / old - 1

    @property
    def kind(self) -> str:
        if not (change := self.currency_change):
            return NATIONALIZATION
        return "devaluation" if change < 0 else "revaluation"

    def gains(self) -> dict[PlayerId, Fraction]:
        """Lists those whose worth changed, in steady money, from the greatest gain to the greatest loss."""
        before, after = self.before, self.after
        gains = ((id, after.steady_worth(id) - before.steady_worth(id)) for id in before.base_units)
        return dict(sorted((pair for pair in gains if pair[1]), key=lambda pair: -pair[1]))
