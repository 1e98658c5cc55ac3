"""What each currency is worth between two changes of rates."""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from ledger.money import change_of_unit
from protos.value_types import CountryId


class CurrencyValues:
    """Worth is counted in base units, of which one unit of every currency is a whole number.

    That is as exact as fractions, and far quicker to add and to sort.
    """

    def __init__(self, rates: Mapping[CountryId, Fraction], unit: Fraction = Fraction(1)) -> None:
        self.rates = rates
        self.unit = unit  # what one of the first country's currency is worth in steady money
        self._base_units_in_one = lcm(*(rate.numerator for rate in rates.values()))
        self.base_units: dict[str, int] = {
            country: int(self._base_units_in_one / rate) for country, rate in rates.items()
        }

    def current(self, base_units: int) -> Fraction:
        """Converts to the first country's currency as it is now, which `net_worth` counts in."""
        return Fraction(base_units, self._base_units_in_one)

    def steady(self, base_units: int) -> Fraction:
        """Converts to the first country's currency as it was at the start."""
        return Fraction(base_units * self.unit.numerator, self._base_units_in_one * self.unit.denominator)

    def changed(self, rates: Mapping[CountryId, Fraction], currency: str) -> "CurrencyValues":
        return CurrencyValues(rates, self.unit * change_of_unit(self.rates, rates, currency))
