"""What a served ledger counts as it works. Plain sums, which become metrics only when somebody asks."""

from bisect import bisect_left
from dataclasses import dataclass, field

BOUNDS_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


class Durations:
    def __init__(self) -> None:
        self.counts = [0] * (len(BOUNDS_SECONDS) + 1)  # up to each bound, and beyond the last
        self.seconds = 0.0

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(BOUNDS_SECONDS, seconds)] += 1
        self.seconds += seconds


@dataclass
class Counters:
    accepted: int = 0
    refused: int = 0
    commits: Durations = field(default_factory=Durations)  # from taking up a command until it is stored
    lags: Durations = field(default_factory=Durations)  # from a border event's commit to that of the reaction

    def count_command(self, *, refused: bool, seconds: float) -> None:
        if refused:
            self.refused += 1
        else:
            self.accepted += 1
            self.commits.add(seconds)
