"""How the room's wealth is spread at one moment."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from board_node.rules.holdings import deed_worth
from board_node.state import BoardState
from imonopoly.reports.debrief.currency_values import CurrencyValues
from imonopoly.reports.debrief.gini_and_lorenz import gini, lorenz
from imonopoly.reports.debrief.journals import Moment
from protos.value_types import CountryId, PlayerId


@dataclass(frozen=True)
class Sample:
    moment: Moment
    valuation: CurrencyValues
    base_units: Mapping[PlayerId, int]  # the net worth of all who have sat down at a table, leavers too
    homes: Mapping[PlayerId, CountryId]
    gone: frozenset[str]  # who has resigned or been removed

    def net_worth(self, player: PlayerId) -> Fraction:
        """Counts in the first country's currency as it is at this moment."""
        return self.valuation.current(self.base_units[player])

    def steady_worth(self, player: PlayerId) -> Fraction:
        return self.valuation.steady(self.base_units[player])

    def gini(self) -> Fraction:
        return gini(self._in_the_room())

    def lorenz(self) -> list[Fraction]:
        return lorenz(self._in_the_room())

    def totals(self) -> dict[str, Fraction]:
        """Gives the total worth, in steady money, of each country that has residents."""
        return {country: self.valuation.steady(sum(each)) for country, each in self._by_home().items()}

    def means(self) -> dict[str, Fraction]:
        """Gives the mean worth, in steady money, of each country that has residents."""
        return {home: self.valuation.steady(sum(each)) / len(each) for home, each in self._by_home().items()}

    def _by_home(self) -> dict[str, list[int]]:
        residents = defaultdict(list)
        for player, base_units in self.base_units.items():
            residents[self.homes[player]].append(base_units)
        return {country: residents[country] for country in self.valuation.rates if country in residents}

    def _in_the_room(self) -> list[int]:
        """A bankrupt is poor. Someone who has gone home is not, and must not make the rest look unequal."""
        return [base_units for player, base_units in self.base_units.items() if player not in self.gone]


def foreign_share(board: BoardState, homes: Mapping[PlayerId, CountryId]) -> Fraction:
    """Gives the share of a board's owned deeds, by worth, that residents of other countries hold."""
    owned = [(homes[deed.owner], deed_worth(board, deed)) for deed in board.deeds.values() if deed.owner]
    total = sum(worth for _, worth in owned)
    return Fraction(sum(worth for home, worth in owned if home != board.country), total or 1)
