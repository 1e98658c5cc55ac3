"""The coordinator's observations. A journey, a stamp or a debt changes one player, however large the room."""

from collections.abc import Callable, Mapping, Sequence

from coordinator import view
from coordinator.features import joining, poll_answers
from coordinator.features.market import views as market_views
from coordinator.features.poll_plan import Polls
from coordinator.state import WorldState
from ledger.events import OPTIONS, PATCH_PLAYERS
from ledger.log import Commit
from ledger.observing import Observer
from ledger.slices import Sliced
from ledger.writer import Ledger
from protos import coordinator_events_pb2 as events
from protos.cluster_pb2 import ObserveResponse
from protos.coordinator_events_pb2 import AnswersApproved, PollAnswered
from protos.gateway_pb2 import LivePolls
from protos.orders_pb2 import RepaymentAsked
from protos.value_types import NOBODY, CountryId, PlayerId

_ANSWERS = {PollAnswered, AnswersApproved}
# A commit that begins with one of these changes only what its events declare, though no board has caused it.
_SELF_CONTAINED = {
    *(*_ANSWERS, events.FixingHeld, events.OrderReturned, events.LoanTaken, RepaymentAsked),
    *(events.PolicyVoteCast, events.NewsHeard),
}
_CHANGE_THE_MARKET = {
    *(events.FixingHeld, events.OrderTaken, events.OrderReturned, events.CashCarried, events.DrawCounted),
    events.PolicyVoteCast,
}


class WorldObserver(Observer[WorldState]):
    def __init__(self, ledger: Ledger[WorldState], addresses: Callable[[], Mapping[str, str]]) -> None:
        super().__init__(ledger)
        self._addresses = addresses
        self._names: dict[str, tuple[str, str]] = {}  # whole and short
        self._nations: object = None  # a set-up replaces them

    def whole(self) -> Sliced[ObserveResponse]:
        state, personal_data = self.ledger.state, self.ledger.personal_data
        world = view.view(state, personal_data)
        yield
        observation = ObserveResponse(
            world=world,
            actions=joining.offers(state),
            facilitator_actions=view.facilitator_actions(state),
            console=view.console(state, personal_data),
            addresses=self._addresses(),
            live_polls=self._live_polls(),
        )
        for player in state.players:
            yield
            observation.market_accounts.extend(market_views.accounts(state, [player]))
            observation.actions.extend(view.actions(state, player))
        if self._nations is not state.nations:
            observation.countries.extend(nation.country for nation in state.nations.values())
        self._nations = state.nations
        self._names = {player.id: (player.name, player.short_name) for player in observation.world.players}
        return observation

    def patch(self, commits: Sequence[Commit]) -> Sliced[ObserveResponse | None]:
        state, personal_data = self.ledger.state, self.ledger.personal_data
        if not (changed := changed_by(commits)):
            return None
        players, countries = changed
        observation = ObserveResponse()
        observation.patch.SetInParent()
        kinds = {type(event) for commit in commits for event in commit.events}
        if kinds & _ANSWERS:
            observation.live_polls.CopyFrom(self._live_polls())
            observation.patch.only_answers = kinds <= _ANSWERS
        world = observation.world
        world.position, world.moves = state.position, view.moves(state)
        if kinds & _CHANGE_THE_MARKET:
            market_views.show(world, state, personal_data)
            observation.patch.fixing = events.FixingHeld in kinds
        for id in sorted(players - {NOBODY}):
            yield
            observation.market_accounts.extend(market_views.accounts(state, [id]))
            view.add_player(world, state, state.players[id], *self._names[id])
            observation.patch.players.append(id)
            observation.actions.extend(joining.seat_offers(state, id))
            observation.actions.extend(view.actions(state, id))
        if traders := sorted(_traders_in(commits) - players):
            observation.patch.traders.extend(traders)
            observation.patch.traders_kinds.extend(view.TRADERS_KINDS)
        for id in traders:
            yield
            observation.market_accounts.extend(market_views.accounts(state, [id]))
            observation.actions.extend(view.traders_actions(state, id))
        for country in sorted(countries):
            view.add_nation(world, state, personal_data, country, state.citizens(country))
        return observation

    def _live_polls(self) -> LivePolls:
        state, shown = self.ledger.state, self.ledger.state.of(Polls).shown
        return LivePolls(
            shown=poll_answers.result(state, self.ledger.personal_data, shown) if shown else None,
            revision=state.of(poll_answers.Answers).changed_at,
        )


def _traders_in(commits: Sequence[Commit]) -> set[PlayerId]:
    """Whose orders a fixing has filled, or whose loans it has charged."""
    players: set[PlayerId] = set()
    for commit in commits:
        if isinstance(fixing := commit.events[0], events.FixingHeld):
            players.update(done.order.player for done in fixing.fills)
            players.update(due.player for due in fixing.interest)
    return players


def changed_by(commits: Sequence[Commit]) -> tuple[set[PlayerId], set[CountryId]] | None:
    """Players and countries. In a reaction, an office passes only from someone whose journey it admits."""
    players: set[PlayerId] = set()
    countries: set[CountryId] = set()
    for commit in commits:
        if not (commit.cause_ledger or type(commit.events[0]) in _SELF_CONTAINED):
            return None
        for event in commit.events:
            if (fields := PATCH_PLAYERS.get(type(event))) is None:
                return None
            players.update(getattr(event, field) for field in fields)
            if isinstance(event, events.FixingHeld):  # who has no loan left may resign again
                players.update(done.order.player for done in event.fills if done.repaid)
            elif isinstance(event, events.NewsHeard):
                if event.id < commit.first:  # it was planned, and leaves the console's list
                    return None
                players.update(event.hearers)
            if OPTIONS[type(event)].patch.country:
                countries.add(event.country)  # type: ignore[attr-defined]
    return players, countries
