"""Honours at the end that have nothing to do with money."""

from collections.abc import Callable, Iterator

from coordinator.state import Player, WorldState
from protos.views_pb2 import Award

WIDEST_TIE = 3

# What is counted, and the least that earns an award.
_AWARDS: dict[str, tuple[Callable[[Player], int], int]] = {
    "journeys": (lambda player: player.journeys_abroad, 1),
    "stamps": (lambda player: len(player.stamped_passes), 1),
    "citizenships": (lambda player: len(player.citizenships), 2),
    "trades": (lambda player: player.trades, 1),
}


def awards(state: WorldState) -> Iterator[Award]:
    for kind, (count, least) in _AWARDS.items():
        most = max(map(count, state.players.values()))
        best = [player.id for player in state.players.values() if count(player) == most]
        if most >= least and len(best) <= WIDEST_TIE:
            yield Award(kind=kind, players=best, count=most)
