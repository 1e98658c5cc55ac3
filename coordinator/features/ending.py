"""When the game ends, and who has won (I18)."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from coordinator.checks import why_not_running
from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.features import ballots, bell, inquiries, revaluations, trades
from coordinator.features.debt_draws import Draws
from coordinator.features.inquiries import OpenInquiry
from coordinator.features.market.loans import with_market
from coordinator.state import Phase, Player, Status, WorldState
from ledger.feature import Deadline
from ledger.money import net_worth, rounded_down
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import GameEnded, MovesCounted, RevaluationCalledOff
from protos.ledger_pb2 import Resumed
from protos.orders_pb2 import ClosingBegun
from protos.reports_pb2 import EndingReached, MovesReported
from protos.value_types import NOBODY, CountryId, PlayerId
from protos.views_pb2 import (
    CountryStanding,
    PlayerStanding,
    Standings,
    WorldView,
)

_LEFT, _CAME_BACK, _NEVER_FELL, _NAMED = range(4)

Id = TypeVar("Id", PlayerId, CountryId)
RankKey = TypeVar("RankKey", Fraction, tuple[int, Fraction])

feature = WorldFeature()


@feature.console_command("ring_bell", why_not_running)
def ring_bell(world: World, command: Command) -> None:
    close(world, "bell")
    if world.state.paused:
        world.emit(Resumed())  # or the landings under way could never finish


@feature.reaction
def count_moves(world: World, source: CountryId, report: MovesReported) -> None:
    state = world.state
    world.emit(MovesCounted(country=source, moves=report.moves))
    moves = sum(nation.moves for nation in state.nations.values())
    if state.phase is Phase.PLAYING and moves >= state.settings.rounds * len(_participants(state)):
        close(world, "rounds")


@feature.reaction
def follow_local_ending(world: World, source: CountryId, report: EndingReached) -> None:
    if world.state.phase is Phase.PLAYING:
        close(world, report.reason, report.winner)


def close(world: World, reason: str, winner: PlayerId = NOBODY) -> None:
    world.emit(ClosingBegun(reason=reason, winner=winner))
    trades.call_off(world, lambda offer: not offer.accepted)
    for country in world.state.nations:
        if country in world.state.of(ballots.Ballots).open:
            ballots.close(world, country, passed=False)
        if country in world.state.of(revaluations.Revaluations).announced:
            world.emit(RevaluationCalledOff(country=country))
    inquiries.ask(world, inquiries.WORTH)


@inquiries.conclusion(inquiries.WORTH)
def conclude_worth(world: World, asked: OpenInquiry) -> None:
    if world.state.of(inquiries.Inquiries).open or world.state.of(Draws).open:
        inquiries.ask_again(world, asked)
        return
    ranked = standings(world.state, world.state.counted)
    world.emit(GameEnded(standings=ranked, winners=[row.player for row in ranked.players if row.rank == 1]))


def standings(state: WorldState, worth_by_board: Mapping[Any, Mapping[Any, int]]) -> Standings:
    participants, worth_by_board = _participants(state), with_market(state, worth_by_board)
    worth = {player.id: net_worth(player.id, worth_by_board, state.rates) for player in participants}
    means = _means(state, worth)
    rank_keys = {player.id: _rank_key(player, worth[player.id], state.winner) for player in participants}
    return Standings(
        players=[
            PlayerStanding(
                rank=rank,
                player=id,
                net_worth=rounded_down(worth[id]),
                came_back=rank_keys[id][0] == _CAME_BACK,
            )
            for rank, id in _ranks(rank_keys)
        ],
        countries=[
            CountryStanding(rank=rank, country=c, mean_net_worth=rounded_down(means[c]))
            for rank, c in _ranks(means)
        ],
    )


@feature.deadlines
def _deadline(state: WorldState) -> Iterator[Deadline[World]]:
    if state.phase is Phase.PLAYING and (bell_ms := bell.rings_at_ms(state)):
        yield Deadline(bell_ms, partial(close, reason="minutes"))


@feature.world_view
def _show(view: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    """The ranks as they were announced, with each worth in steady money too."""
    if not state.standings:
        return
    (ranked := view.standings).CopyFrom(state.standings)
    counted = with_market(state, state.counted)
    worth = {row.player: net_worth(row.player, counted, state.rates) for row in ranked.players}
    means = _means(state, worth)
    for row in ranked.players:
        row.steady_worth = rounded_down(worth[row.player] * state.unit)
    for nation in ranked.countries:
        nation.mean_steady_worth = rounded_down(means[nation.country] * state.unit)


def _means(state: WorldState, worth: Mapping[PlayerId, Fraction]) -> dict[CountryId, Fraction]:
    means = {}
    for country in state.nations:
        if starters := [amount for id, amount in worth.items() if state.players[id].home == country]:
            means[country] = sum(starters, Fraction()) / len(starters)
    return means


def _participants(state: WorldState) -> list[Player]:
    return [player for player in state.players.values() if player.status is not Status.WAITING]


def _rank_key(player: Player, worth: Fraction, winner: PlayerId) -> tuple[int, Fraction]:
    """Of those who left, the latest ranks first."""
    if player.status is not Status.PLAYING:
        return _LEFT, Fraction(player.left_at)
    if player.id == winner:
        return _NAMED, worth
    return (_CAME_BACK if player.came_back else _NEVER_FELL), worth


def _ranks(rank_keys: Mapping[Id, RankKey]) -> list[tuple[int, Id]]:
    ranked: list[tuple[int, Id]] = []
    for place, name in enumerate(sorted(rank_keys, key=rank_keys.__getitem__, reverse=True), 1):
        tied = ranked and rank_keys[ranked[-1][1]] == rank_keys[name]
        ranked.append((ranked[-1][0] if tied else place, name))
    return ranked


@feature.event
def _moves_counted(state: WorldState, event: MovesCounted) -> None:
    state.nations[event.country].moves = event.moves


@feature.event
def _closing_begun(state: WorldState, event: ClosingBegun) -> None:
    state.phase, state.ending, state.winner = Phase.CLOSING, event.reason, event.winner


@feature.event
def _game_ended(state: WorldState, event: GameEnded) -> None:
    state.phase, state.standings = Phase.ENDED, event.standings
