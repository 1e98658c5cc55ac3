"""A comparison as plain text: a table, with each interval drawn beside its figures."""

from collections.abc import Iterator, Sequence

from imonopoly.simulation.comparing.comparison import Comparison, VariantResult
from imonopoly.simulation.comparing.intervals import Estimate
from imonopoly.simulation.comparing.measures import MEASURES, Mean, Share
from imonopoly.simulation.series import LIMITS

_CHART_WIDTH = 25


def table(comparison: Comparison) -> Iterator[str]:
    yield heading(comparison)
    yield from (f"  {variant.name}: {_set_up(variant)}" for variant in comparison.variants)
    if comparison.variants[0].measures:
        yield ""
        yield from _aligned(list(_rows(comparison.variants)))
        yield ""
        yield "* The interval of the difference leaves out zero."
        yield from cautions(comparison)
    yield from comparison.problems


def heading(comparison: Comparison) -> str:
    games, seed, confidence = comparison.games_each, comparison.seed, comparison.confidence
    return f"{games} bot games of each, from seed {seed}, with {confidence:.0%} confidence intervals"


def cautions(comparison: Comparison) -> Iterator[str]:
    for variant in comparison.variants:
        if cut := sum(variant.endings.get(limit, 0) for limit in LIMITS):
            limits = " or ".join(f"{limit} {key}" for key, limit in variant.limits.items())
            yield f"{variant.name}: {cut} of {comparison.games_each} games were cut off at {limits}."
    if any(limit in variant.endings for variant in comparison.variants for limit in LIMITS):
        yield "Those count as they stood then, so played out they would be longer, with more bankruptcies."


def axis(key: str, variants: Sequence[VariantResult]) -> tuple[float, float]:
    """The axis is wide enough that a small difference does not look large."""
    estimates = [variant.measures[key] for variant in variants]
    ends = [*MEASURES[key].shown, *(end for estimate in estimates for end in (estimate.low, estimate.high))]
    return min(ends), max(ends)


def spelled(measure: Mean | Share, estimate: Estimate, sign: str = "") -> str:
    value, low, high = (measure.spell(x, sign) for x in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low} to {high})"


def _set_up(variant: VariantResult) -> str:
    return f"{variant.preset}, {','.join(variant.countries)}, {variant.players} players"


def _rows(variants: Sequence[VariantResult]) -> Iterator[tuple[str, ...]]:
    yield "", "estimate", f"against {variants[0].name}", ""
    for key, measure in MEASURES.items():
        yield (measure.title,)
        ends = axis(key, variants)
        for variant in variants:
            own, apart = variant.measures[key], variant.differences.get(key)
            difference = spelled(measure, apart, "+") + " *" * apart.excludes_zero if apart else ""
            yield f"  {variant.name}", spelled(measure, own), difference, _drawn(own, *ends)


def _drawn(estimate: Estimate, least: float, most: float) -> str:
    zero, low, value, high = (
        round((x - least) / (most - least) * (_CHART_WIDTH - 1))
        for x in (0, estimate.low, estimate.value, estimate.high)
    )
    cells = ["=" if low <= at <= high else "." for at in range(_CHART_WIDTH)]
    cells[zero] = "|"
    cells[value] = "O"
    return "".join(cells)


def _aligned(rows: Sequence[tuple[str, ...]]) -> Iterator[str]:
    """A row of one cell is a title, and widens no column."""
    widths = [max(map(len, column)) for column in zip(*(row for row in rows if len(row) > 1), strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=False)).rstrip()
