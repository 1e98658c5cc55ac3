"""The few figures over time by which one game is compared with others."""

from fractions import Fraction
from statistics import fmean

from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.gini_and_lorenz import held_by_poorest
from imonopoly.reports.debrief.wealth_samples import Sample
from imonopoly.storage.record import Record
from protos.courses_pb2 import Curves


def curves(record: Record) -> Curves:
    """Empty for a game that has not started."""
    analysis = Analysis(record)
    samples = analysis.samples
    at_first = _mean_worth(samples[0]) if samples else 1
    return Curves(
        seconds=[sample.moment.game_ms / 1000 for sample in samples],
        gini=[float(sample.gini()) for sample in samples],
        poorer_half=[float(held_by_poorest(sample.lorenz(), Fraction(1, 2))) for sample in samples],
        foreign_share=[fmean(shares.values()) for shares in analysis.foreign_shares],
        growth=[_mean_worth(sample) / (at_first or 1) - 1 for sample in samples],
    )


def _mean_worth(sample: Sample) -> float:
    return float(sum(sample.totals().values())) / (len(sample.base_units) or 1)
