"""Citizens vote on nationalizing every deed of their country (I14)."""

from collections.abc import Iterator

from coordinator import trades
from coordinator.checks import World, active_player, nation_named, why_not_play, why_not_running
from coordinator.state import MINUTE_MS, Nation, Player, WorldState
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command, Propose, Vote
from protos.coordinator_events_pb2 import BallotClosed, BallotOpened, VoteCast, VotesDefaulted
from protos.orders_pb2 import Nationalized
from protos.views_pb2 import Action, Ballot


def propose(world: World, command: Command) -> None:
    state, country = world.state, command.country
    require(why_not_play(state))
    nation = nation_named(state, country)
    _require_citizen(active_player(state, command.player), country)
    require(_why_not_open(state, nation))
    if world.now_ms < state.settings.ballots_from_minute * MINUTE_MS:
        raise Refusal(Why.BALLOTS_NOT_YET, minute=state.settings.ballots_from_minute)
    if world.now_ms < nation.next_ballot_ms:
        raise Refusal(Why.BALLOT_TOO_SOON, seconds=-((world.now_ms - nation.next_ballot_ms) // 1000))
    _open(world, country, command.player)


def call(world: World, command: Command) -> None:
    state, country = world.state, command.country
    require(why_not_running(state))
    require(why_not_call(state, nation_named(state, country), state.citizens(country)))
    _open(world, country, "")


def vote(world: World, command: Command) -> None:
    state, country = world.state, command.country
    require(why_not_play(state))
    ballot = nation_named(state, country).ballot
    _require_citizen(active_player(state, command.player), country)
    if not ballot:
        raise Refusal(Why.NO_BALLOT, country=country)
    if ballot.id != command.question:
        raise Refusal(Why.STALE)
    if command.player in ballot.yes:
        raise Refusal(Why.ALREADY_VOTED)
    world.emit(VoteCast(country=country, player=command.player, yes=command.vote.yes))
    if command.vote.yes:
        count(world, country)
    else:
        close(world, country, passed=False)


def close_early(world: World, command: Command) -> None:
    state, country = world.state, command.country
    if not (ballot := nation_named(state, country).ballot):
        raise Refusal(Why.NO_BALLOT, country=country)
    if command.question not in (0, ballot.id):
        raise Refusal(Why.STALE)
    if command.close_ballot.cancel:
        close(world, country, passed=False)
    else:
        close_unfinished(world, country)


def close_unfinished(world: World, country: str) -> None:
    """Silence may count as consent, but somebody must have said yes."""
    state = world.state
    yes = ballot.yes if (ballot := state.nations[country].ballot) else ()
    passed = bool(state.settings.silence and yes)
    silent = [citizen for citizen in state.citizens(country) if citizen not in yes]
    world.emit(VotesDefaulted(country=country, players=silent, yes=passed))
    close(world, country, passed=passed)


def count(world: World, country: str) -> None:
    """Closes the ballot if nobody is left to vote."""
    ballot, citizens = world.state.nations[country].ballot, world.state.citizens(country)
    if ballot and set(citizens) <= set(ballot.yes):
        close(world, country, passed=bool(citizens))


def close(world: World, country: str, *, passed: bool) -> None:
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


def why_not_call(state: WorldState, nation: Nation, citizens: list[str]) -> Refusal | None:
    if not citizens:
        return Refusal(Why.NO_CITIZENS, country=nation.country.id)
    return _why_not_open(state, nation)


def _why_not_open(state: WorldState, nation: Nation) -> Refusal | None:
    country, settings = nation.country.id, state.settings
    if not state.international:
        return Refusal(Why.NOT_INTERNATIONAL)
    if nation.ballot:
        return Refusal(Why.BALLOT_OPEN, country=country)
    if settings.HasField("nationalizations") and nation.nationalizations >= settings.nationalizations:
        return Refusal(Why.NO_MORE_NATIONALIZATIONS, country=country)
    return None


def offers(state: WorldState, player: Player) -> Iterator[Action]:
    for country in player.citizenships:
        nation = state.nations[country]
        if nation.ballot and player.id not in nation.ballot.yes:
            for yes in (True, False):
                command = Command(
                    player=player.id, country=country, question=nation.ballot.id, vote=Vote(yes=yes)
                )
                yield Action(command=command, deadline_ms=nation.ballot.deadline_ms)
        elif not _why_not_open(state, nation):
            opens_ms = max(state.settings.ballots_from_minute * MINUTE_MS, nation.next_ballot_ms)
            yield Action(
                command=Command(player=player.id, country=country, propose=Propose()), opens_ms=opens_ms
            )


def _open(world: World, country: str, proposer: str) -> None:
    deadline_ms = world.now_ms + world.state.settings.vote_seconds * 1000
    ballot = Ballot(
        id=world.next_id(), proposer=proposer, yes=[proposer] if proposer else [], deadline_ms=deadline_ms
    )
    reason, citizens = "proposed" if proposer else "called", world.state.citizens(country)
    world.emit(BallotOpened(country=country, ballot=ballot, reason=reason, citizens=citizens))
    count(world, country)


def _require_citizen(player: Player, country: str) -> None:
    if country not in player.citizenships:
        raise Refusal(Why.NOT_CITIZEN, country=country)
