"""Honours at the end that have nothing to do with money."""

from collections.abc import Callable

from coordinator.feature import PersonalData, WorldFeature
from coordinator.state import Player, WorldState
from protos.views_pb2 import WorldView

WIDEST_TIE = 3

# What is counted, and the least that earns an award.
_AWARDS: dict[str, tuple[Callable[[Player], int], int]] = {
    "journeys": (lambda player: player.journeys_abroad, 1),
    "stamps": (lambda player: len(player.stamped_passes), 1),
    "citizenships": (lambda player: len(player.citizenships), 2),
    "trades": (lambda player: player.trades, 1),
}

feature = WorldFeature()


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    for kind, (count, least) in _AWARDS.items() if state.standings else ():
        most = max(map(count, state.players.values()))
        best = [player.id for player in state.players.values() if count(player) == most]
        if most >= least and len(best) <= WIDEST_TIE:
            shown.awards.add(kind=kind, players=best, count=most)
