"""Citizens vote on nationalizing every deed of their country (I14)."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from functools import partial

from coordinator.checks import active_player, may_play, nation_named, why_not_play, why_not_running
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features import trades
from coordinator.state import MINUTE_MS, Player, WorldState
from ledger.feature import Deadline
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import ChangeVote, Command, Plead, Propose, Vote
from protos.coordinator_events_pb2 import BallotClosed, BallotOpened, PleaSent, VoteCast, VotesDefaulted
from protos.orders_pb2 import Nationalized, PlayerLeft
from protos.value_types import NOBODY, CountryId, PlayerId
from protos.views_pb2 import Action, Ballot, NationView

# Nobody can type a plea, so none needs approval, and each is read in the reader's language.
PLEAS = ("for", "against", "deal", "fair")
PLEA_GAP_MS = 10_000

feature = WorldFeature()
feature.records(VotesDefaulted)


@feature.state
@dataclass
class Ballots:
    """Each by country."""

    open: dict[CountryId, Ballot] = field(default_factory=dict)
    next_ms: dict[CountryId, int] = field(default_factory=dict)  # when the next may open
    passed: dict[CountryId, int] = field(default_factory=dict)


@feature.command("propose")
def propose(world: World, command: Command) -> None:
    state, country = world.state, command.country
    require(why_not_play(state))
    nation_named(state, country)
    _require_citizen(active_player(state, command.player), country)
    require(_why_not_open(state, country))
    if world.now_ms < state.settings.ballots_from_minute * MINUTE_MS:
        raise Refusal(Why.BALLOTS_NOT_YET, minute=state.settings.ballots_from_minute)
    if world.now_ms < (next_ms := state.of(Ballots).next_ms.get(country, 0)):
        raise Refusal(Why.BALLOT_TOO_SOON, seconds=-((world.now_ms - next_ms) // 1000))
    _open(world, country, command.player)


@feature.command("call_ballot")
def call(world: World, command: Command) -> None:
    state, country = world.state, command.country
    require(why_not_running(state))
    nation_named(state, country)
    require(_why_not_call(state, country, state.citizens(country)))
    _open(world, country, NOBODY)


@feature.command("vote")
def vote(world: World, command: Command) -> None:
    if _has_voted(_ballot_answered(world.state, command), command.player):
        raise Refusal(Why.ALREADY_VOTED)
    world.emit(VoteCast(country=command.country, player=command.player, yes=command.vote.yes))
    count(world, command.country)


@feature.command("change_vote")
def change_vote(world: World, command: Command) -> None:
    ballot, yes = _ballot_answered(world.state, command), command.change_vote.yes
    if not _has_voted(ballot, command.player):
        raise Refusal(Why.STALE)
    if not world.state.settings.open_ballots or command.player in (ballot.yes if yes else ballot.no):
        raise Refusal(Why.ALREADY_VOTED)
    world.emit(VoteCast(country=command.country, player=command.player, yes=yes))


@feature.command("plead")
def plead(world: World, command: Command) -> None:
    ballot, plea = _ballot_answered(world.state, command), command.plead.plea
    if not world.state.settings.open_ballots or plea not in PLEAS:
        raise Refusal(Why.NO_SUCH_PLEA)
    if world.now_ms < (next_ms := _next_plea_ms(ballot, command.player)):
        raise Refusal(Why.PLEA_TOO_SOON, seconds=-((world.now_ms - next_ms) // 1000))
    next_ms = world.now_ms + PLEA_GAP_MS
    world.emit(PleaSent(country=command.country, player=command.player, reason=plea, next_ms=next_ms))


@feature.command("close_ballot")
def close_early(world: World, command: Command) -> None:
    state, country = world.state, command.country
    if not (ballot := _ballot_in(state, country)):
        raise Refusal(Why.NO_BALLOT, country=country)
    if command.question not in (0, ballot.id):
        raise Refusal(Why.STALE)
    if command.close_ballot.cancel:
        close(world, country, passed=False)
    else:
        close_unfinished(world, country)


def close_unfinished(world: World, country: CountryId) -> None:
    """Silence may count as consent, but somebody must have said yes."""
    state = world.state
    ballot, citizens = state.of(Ballots).open[country], state.citizens(country)
    silent = [citizen for citizen in citizens if not _has_voted(ballot, citizen)]
    consents = bool(state.settings.silence and ballot.yes)
    if silent:
        world.emit(VotesDefaulted(country=country, players=silent, yes=consents))
    ayes = len(ballot.yes) + (len(silent) if consents else 0)
    close(world, country, passed=ayes >= _needed(state, citizens))


def count(world: World, country: CountryId) -> None:
    """Closes the ballot if no further vote could change its result."""
    state = world.state
    ballot, citizens = _ballot_in(state, country), state.citizens(country)
    if not ballot or (citizens and state.settings.open_ballots):
        return
    needed = _needed(state, citizens)
    if len(ballot.yes) >= needed or len(citizens) - len(ballot.no) < needed:
        close(world, country, passed=len(ballot.yes) >= needed)


def _needed(state: WorldState, citizens: list[PlayerId]) -> int:
    return len(citizens) // 2 + 1 if state.settings.majority else max(1, len(citizens))


def close(world: World, country: CountryId, *, passed: bool) -> None:
    state = world.state
    next_ms = world.now_ms + state.settings.vote_gap_seconds * 1000
    reason, citizens = "passed" if passed else "failed", state.citizens(country)
    world.emit(BallotClosed(country=country, reason=reason, next_ms=next_ms, citizens=citizens))
    if passed:
        trades.call_off(world, lambda offer: trades.touches(offer, country))
        # What a fresh start has bought must not reach a friend this way either (I19).
        takers = [id for id in citizens if not state.players[id].came_back]
        spared = [player.id for player in state.playing() if player.came_back and takers]
        world.emit(Nationalized(country=country, citizens=takers or citizens, spared=spared))


def _ballot_in(state: WorldState, country: CountryId) -> Ballot | None:
    nation_named(state, country)
    return state.of(Ballots).open.get(country)


def _ballot_answered(state: WorldState, command: Command) -> Ballot:
    require(why_not_play(state))
    ballot = _ballot_in(state, command.country)
    _require_citizen(active_player(state, command.player), command.country)
    if not ballot:
        raise Refusal(Why.NO_BALLOT, country=command.country)
    if ballot.id != command.question:
        raise Refusal(Why.STALE)
    return ballot


def _has_voted(ballot: Ballot, player: PlayerId) -> bool:
    return player in ballot.yes or player in ballot.no


def _next_plea_ms(ballot: Ballot, player: PlayerId) -> int:
    return next((plea.next_ms for plea in ballot.pleas if plea.player == player), 0)


def _why_not_call(state: WorldState, country: CountryId, citizens: list[PlayerId]) -> Refusal | None:
    if not citizens:
        return Refusal(Why.NO_CITIZENS, country=country)
    return _why_not_open(state, country)


def _why_not_open(state: WorldState, country: CountryId) -> Refusal | None:
    ballots, settings = state.of(Ballots), state.settings
    if not state.international:
        return Refusal(Why.NOT_INTERNATIONAL)
    if country in ballots.open:
        return Refusal(Why.BALLOT_OPEN, country=country)
    if settings.HasField("nationalizations") and ballots.passed.get(country, 0) >= settings.nationalizations:
        return Refusal(Why.NO_MORE_NATIONALIZATIONS, country=country)
    return None


@feature.player_actions("propose", "vote", "change_vote", "plead")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    ballots = state.of(Ballots)
    for country in player.citizenships if may_play(state, player) else ():
        if ballot := ballots.open.get(country):
            yield from _answers(state, player.id, country, ballot)
        elif not _why_not_open(state, country):
            opens_ms = max(state.settings.ballots_from_minute * MINUTE_MS, ballots.next_ms.get(country, 0))
            command = Command(player=player.id, country=country, propose=Propose())
            yield Action(command=command, opens_ms=opens_ms)


def _answers(state: WorldState, player: PlayerId, country: CountryId, ballot: Ballot) -> Iterator[Action]:
    answer = partial(Command, player=player, country=country, question=ballot.id)
    if not _has_voted(ballot, player):
        for yes in (True, False):
            yield Action(command=answer(vote=Vote(yes=yes)), deadline_ms=ballot.deadline_ms)
    elif state.settings.open_ballots:
        change = ChangeVote(yes=player in ballot.no)
        yield Action(command=answer(change_vote=change), deadline_ms=ballot.deadline_ms)
    for plea in PLEAS if state.settings.open_ballots else ():
        yield Action(command=answer(plead=Plead(plea=plea)), opens_ms=_next_plea_ms(ballot, player))


@feature.facilitator_actions
def _facilitator_offers(state: WorldState) -> Iterator[Action]:
    for country, citizens in () if why_not_running(state) else state.citizens_by_country().items():
        if ballot := _ballot_in(state, country):
            yield action(country=country, question=ballot.id, close_ballot={})
        elif not _why_not_call(state, country, citizens):
            yield action(country=country, call_ballot={})


@feature.deadlines
def _deadlines(state: WorldState) -> Iterator[Deadline[World]]:
    ballots = state.of(Ballots).open
    for country in filter(ballots.__contains__, state.nations) if ballots else ():
        yield Deadline(ballots[country].deadline_ms, partial(close_unfinished, country=country))


@feature.nation_view
def _show(shown: NationView, state: WorldState, personal_data: PersonalData) -> None:
    shown.nationalizations = state.of(Ballots).passed.get(shown.country, 0)
    if ballot := _ballot_in(state, shown.country):
        shown.ballot.CopyFrom(ballot)


def _open(world: World, country: CountryId, proposer: PlayerId) -> None:
    deadline_ms = world.now_ms + world.state.settings.vote_seconds * 1000
    ballot = Ballot(
        id=world.next_id(), proposer=proposer, yes=[proposer] if proposer else [], deadline_ms=deadline_ms
    )
    reason, citizens = "proposed" if proposer else "called", world.state.citizens(country)
    world.emit(BallotOpened(country=country, ballot=ballot, reason=reason, citizens=citizens))
    count(world, country)


def _require_citizen(player: Player, country: CountryId) -> None:
    if country not in player.citizenships:
        raise Refusal(Why.NOT_CITIZEN, country=country)


@feature.event
def _nationalized(state: WorldState, event: Nationalized) -> None:
    passed = state.of(Ballots).passed
    passed[event.country] = passed.get(event.country, 0) + 1
    state.note_crossing(state.players)


@feature.event
def _ballot_opened(state: WorldState, event: BallotOpened) -> None:
    state.of(Ballots).open[event.country] = copy(event.ballot)


@feature.event
def _vote_cast(state: WorldState, event: VoteCast) -> None:
    ballot = state.of(Ballots).open[event.country]
    _drop_vote(ballot, event.player)
    (ballot.yes if event.yes else ballot.no).append(event.player)


@feature.event
def _plea_sent(state: WorldState, event: PleaSent) -> None:
    ballot = state.of(Ballots).open[event.country]
    _drop_plea(ballot, event.player)
    ballot.pleas.add(player=event.player, plea=event.reason, next_ms=event.next_ms)


@feature.event
def _ballot_closed(state: WorldState, event: BallotClosed) -> None:
    ballots = state.of(Ballots)
    ballots.open.pop(event.country, None)
    ballots.next_ms[event.country] = event.next_ms


@feature.event
def _player_left(state: WorldState, event: PlayerLeft) -> None:
    for ballot in state.of(Ballots).open.values():
        _drop_vote(ballot, event.player)
        _drop_plea(ballot, event.player)


def _drop_vote(ballot: Ballot, player: PlayerId) -> None:
    for side in (ballot.yes, ballot.no):
        if player in side:
            side.remove(player)


def _drop_plea(ballot: Ballot, player: PlayerId) -> None:
    for plea in [plea for plea in ballot.pleas if plea.player == player]:
        ballot.pleas.remove(plea)
