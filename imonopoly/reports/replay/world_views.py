"""The coordinator's view after each of its commits. As for a live screen, only what changed is made anew."""

from coordinator import view
from coordinator.feature import PersonalData
from coordinator.features.market import views as market_views
from coordinator.observing import changed_by
from coordinator.state import WorldState
from ledger.log import Commit
from protos.coordinator_events_pb2 import AnswerNoted, VoteCast
from protos.value_types import NOBODY, CountryId, PlayerId
from protos.views_pb2 import WorldView


class WorldViews:
    def __init__(self, personal_data: PersonalData) -> None:
        self._personal_data = personal_data
        self._shown = WorldView()

    def after(self, commit: Commit, state: WorldState) -> WorldView:
        """It must be given every commit, with the state that it left. The next call may change its answer."""
        shown, personal_data = self._shown, self._personal_data
        if not (changed := _changed(commit)):
            self._shown = view.view(state, personal_data)
            return self._shown
        players, countries = changed
        shown.position, shown.moves, made = state.position, view.moves(state), WorldView()
        shown.ClearField("market")
        market_views.show(shown, state, personal_data)
        for id in players - {NOBODY}:
            player = shown.players[list(state.players).index(id)]
            view.add_player(made, state, state.players[id], player.name, player.short_name)
            player.CopyFrom(made.players[-1])
        for country in countries:
            view.add_nation(made, state, personal_data, country, state.citizens(country))
            shown.nations[list(state.nations).index(country)].CopyFrom(made.nations[-1])
        return shown


def _changed(commit: Commit) -> tuple[set[PlayerId], set[CountryId]] | None:
    """A live screen needs more after a vote or a board's answer, because it has actions too."""
    match commit.events:
        case [VoteCast() as vote]:
            return set(), {vote.country}
        case [AnswerNoted()]:
            return set(), set()
    return changed_by([commit])
