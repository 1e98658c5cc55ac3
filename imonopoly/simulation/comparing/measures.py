"""What is measured of each game, and which interval suits it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from imonopoly.simulation.comparing import intervals
from imonopoly.simulation.comparing.game_summary import GameSummary
from imonopoly.simulation.comparing.intervals import Estimate


class Played(NamedTuple):
    summary: GameSummary
    bankruptcies: int
    players: int


Games = Sequence[Played]


@dataclass(frozen=True)
class Mean:
    title: str
    of: Callable[[Played], float]
    span: Callable[[Played], float]  # how far another game's value could lie from this one's
    digits: int
    most: float = math.inf
    shown: tuple[float, float] = (0, 1)  # what a chart's axis takes in at the least

    def estimate(self, games: Games) -> Estimate:
        return intervals.mean([*map(self.of, games)], max(map(self.span, games))).within(0, self.most)

    def difference(self, games: Games, base: Games) -> Estimate:
        span = max(map(self.span, [*games, *base]))
        return intervals.mean_difference([*map(self.of, games)], [*map(self.of, base)], span)

    def spell(self, value: float, sign: str = "") -> str:
        return f"{value:{sign}z.{self.digits}f}"


@dataclass(frozen=True)
class Share:
    title: str
    of: Callable[[Played], float]
    beyond: Callable[[Played], float] = lambda game: 0  # the share that chance alone would give
    shown: tuple[float, float] = (0, 1)

    def estimate(self, games: Games) -> Estimate:
        return intervals.share([*map(self.of, games)]).less(fmean(map(self.beyond, games)))

    def difference(self, games: Games, base: Games) -> Estimate:
        by_chance = fmean(map(self.beyond, games)) - fmean(map(self.beyond, base))
        return intervals.share_difference([*map(self.of, games)], [*map(self.of, base)]).less(by_chance)

    def spell(self, value: float, sign: str = "") -> str:
        return f"{100 * value:{sign}z.1f}"


MEASURES: dict[str, Mean | Share] = {
    "length": Mean("Length, moves", lambda game: game.summary.moves, lambda game: game.summary.moves, 0),
    "cut_off": Share("Cut off unfinished, %", lambda game: game.summary.is_cut_off),
    "bankruptcies": Mean("Bankruptcies a game", lambda game: game.bankruptcies, lambda game: game.players, 2),
    "inequality_halfway": Mean(
        "Gini halfway", lambda game: game.summary.gini_halfway, lambda game: 1, 3, most=1
    ),
    "inequality": Mean("Gini at the end", lambda game: game.summary.gini_at_end, lambda game: 1, 3, most=1),
    "leader_wins": Share("Richest at halfway wins, %", lambda game: game.summary.leader_won),
    "first_player_advantage": Share(
        "First-player advantage, % points",
        lambda game: game.summary.first_won,
        lambda game: game.summary.fair_share,
        shown=(-0.25, 0.25),
    ),
}
