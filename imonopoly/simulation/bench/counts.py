"""What the players did in one stretch of play, and how long each thing took."""

import math
from dataclasses import dataclass, field


@dataclass
class Counts:
    moves: list[float] = field(default_factory=list)  # seconds, each from when it was due
    missed: list[float] = field(default_factory=list)  # due and never begun: how long each had waited
    journeys: list[float] = field(default_factory=list)
    commands: int = 0
    refusals: int = 0
    screens: int = 0  # summed over the moves: how many had to show each


def percentile_ms(seconds: list[float], share: float) -> float | None:
    """By nearest rank."""
    return round(sorted(seconds)[math.ceil(share * len(seconds)) - 1] * 1000, 2) if seconds else None
