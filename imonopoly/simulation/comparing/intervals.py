"""95% confidence intervals. Two samples that are compared are paired: each seed gave one value to both."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from statistics import NormalDist, fmean, stdev

CONFIDENCE = 0.95

_TAIL = (1 - CONFIDENCE) / 2
_Z = NormalDist().inv_cdf(1 - _TAIL)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0

    def less(self, amount: float) -> "Estimate":
        return Estimate(self.value - amount, self.low - amount, self.high - amount)

    def within(self, least: float, most: float) -> "Estimate":
        return Estimate(self.value, max(self.low, least), min(self.high, most))


def mean(values: Sequence[float], span: float) -> Estimate:
    """Uses Student's t. `span` is how far a value could lie from the others.

    Values that are all alike have no spread to go by. The margin then allows for as large a share of other
    values as could have been missed.
    """
    count, middle = len(values), fmean(values)
    margin = student_t(count - 1) * stdev(values) / math.sqrt(count) or span * (1 - _TAIL ** (1 / count))
    return Estimate(middle, middle - margin, middle + margin)


def mean_difference(values: Sequence[float], base: Sequence[float], span: float) -> Estimate:
    return mean([value - other for value, other in zip(values, base, strict=True)], span)


def share(values: Sequence[float]) -> Estimate:
    """Wilson's score interval, of values from 0 to 1. It holds near 0% and 100% too."""
    count, seen = len(values), fmean(values)
    weight = _Z**2 / count
    middle = (seen + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * (seen * (1 - seen) + weight / 4)) / (1 + weight)
    return Estimate(seen, min(seen, middle - margin), max(seen, middle + margin)).within(0, 1)


def share_difference(values: Sequence[float], base: Sequence[float]) -> Estimate:
    """Newcombe's interval for paired shares, which joins their two Wilson intervals."""
    one, other, together = share(values), share(base), _correlation(values, base)

    def joined(first: float, second: float) -> float:
        return math.sqrt(max(0, first**2 + second**2 - 2 * together * first * second))

    difference = one.value - other.value
    below = joined(one.value - one.low, other.high - other.value)
    above = joined(one.high - one.value, other.value - other.low)
    return Estimate(difference, difference - below, difference + above)


def _correlation(values: Sequence[float], base: Sequence[float]) -> float:
    """Has Newcombe's correction, without which a few games that agree would give too narrow an interval."""
    count, one, other = len(values), sum(values), sum(base)
    joint = count * sum(a * b for a, b in zip(values, base, strict=True)) - one * other
    spread = math.sqrt(one * (count - one) * other * (count - other))
    return (max(joint - count / 2, 0) if joint > 0 else joint) / spread if spread else 0


@cache
def student_t(freedom: int) -> float:
    """Gives the number of standard errors that make the margin."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _covered(angle, freedom) < CONFIDENCE else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _covered(angle: float, freedom: int) -> float:
    """The chance that |t| < sqrt(freedom) * tan(angle), which is a finite series in the angle's cosine."""
    is_odd, cosine = freedom % 2, math.cos(angle)
    term, series = cosine if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * series) * 2 / math.pi if is_odd else math.sin(angle) * series
