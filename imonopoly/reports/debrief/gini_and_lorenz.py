"""The Gini coefficient and the Lorenz curve. Where nobody has anything, all are equal."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate


def gini(worths: Iterable[int]) -> Fraction:
    """The coefficient is half the mean difference between any two worths, divided by the mean."""
    ordered = sorted(worths)
    count, total = len(ordered), sum(ordered)
    spread = sum((2 * index - count - 1) * worth for index, worth in enumerate(ordered, 1))
    return Fraction(spread, count * total) if total else Fraction()


def lorenz(worths: Iterable[int]) -> list[Fraction]:
    """Gives the share of all wealth that the poorest 0, 1, 2 and so on have."""
    ordered = sorted(worths)
    if not any(ordered):
        ordered = [1] * len(ordered)
    total = sum(ordered) or 1
    return [Fraction(held, total) for held in accumulate(ordered, initial=0)]


def held_by_poorest(lorenz: Sequence[Fraction], share: Fraction) -> Fraction:
    """Between two players the curve is a straight line, as the chart draws it."""
    whole, rest = divmod(share * (len(lorenz) - 1), 1)
    return lorenz[whole] + (rest * (lorenz[whole + 1] - lorenz[whole]) if rest else 0)
