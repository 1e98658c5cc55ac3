"""What each currency is worth between two changes of rates."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from ledger.money import change_of_unit


class Prices:
    """Worth is a whole number of grains, in which every currency can be counted without a remainder.

    That is as exact as fractions, and far quicker to add and to sort.
    """

    def __init__(self, rates: Mapping[str, Fraction], unit: Fraction = Fraction(1)) -> None:
        self.rates = rates
        self.unit = unit  # what one of the first country's currency is worth in steady money
        self._grains_to_one = lcm(*(rate.numerator for rate in rates.values()))
        self.grains = {country: int(self._grains_to_one / rate) for country, rate in rates.items()}

    def current(self, grains: int) -> Fraction:
        """In the first country's currency as it is now, which `net_worth` counts in."""
        return Fraction(grains, self._grains_to_one)

    def steady(self, grains: int) -> Fraction:
        """In the first country's currency as it was at the start."""
        return Fraction(grains * self.unit.numerator, self._grains_to_one * self.unit.denominator)

    def changed(self, rates: Mapping[str, Fraction], currency: str) -> "Prices":
        return Prices(rates, self.unit * change_of_unit(self.rates, rates, currency))
