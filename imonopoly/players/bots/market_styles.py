"""How bots differ on the market."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random


class Style(StrEnum):
    IGNORES = "ignores"  # it changes money only to spend it
    NEWS = "news"  # it acts on its own telegrams, and joins a run that is well under way
    CROWD = "crowd"  # it also follows a price that jumps, and is quick to join a run


EVERY_STYLE = tuple(Style)
# The share of a peg's reserves that a run must have taken before the bot joins it. Below 0, any will do.
_NERVE = {Style.CROWD: (-0.25, 0.25), Style.NEWS: (0.25, 0.5)}


@dataclass
class Trader:
    style: Style
    nerve: float
    fixing: int = -1  # the last after which it looked at the market
    changes: int = -1  # of the market, when it last looked
    runs: set[str] = field(default_factory=set)  # the pegs that it attacks
    alarmed_about: set[str] = field(default_factory=set)  # the pegs for which it has wanted a policy
    wanted: dict[str, int] = field(default_factory=dict)  # cash that it would like to have, by country

    @classmethod
    def create(cls, player: str, seed: str, styles: Sequence[Style] = EVERY_STYLE) -> "Trader":
        """Each few seats in a row get one of every style, so that even a small room has them all."""
        row, place = divmod(int(number) - 1 if (number := player[1:10]).isdecimal() else 0, len(styles))
        style = Random(f"{seed}/styles/{row}").sample(styles, len(styles))[place]
        nerve = Random(f"{seed}/nerve/{player}").uniform(*_NERVE[style]) if style in _NERVE else float("inf")
        return cls(style, nerve)
