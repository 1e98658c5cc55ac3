"""On which boards a player holds anything, and where they owe. Those boards must all know that (S11)."""

from coordinator.feature import World, WorldFeature
from coordinator.state import Player, WorldState
from protos.coordinator_events_pb2 import AccountNoted, DebtNoted
from protos.orders_pb2 import FundsFound, OwingChanged
from protos.reports_pb2 import AccountOpened, CashGained
from protos.value_types import CountryId

feature = WorldFeature()
feature.records(OwingChanged, FundsFound)


def note_board(world: World, player: Player, country: CountryId) -> None:
    if country in player.boards:
        return
    world.emit(AccountNoted(player=player.id, country=country))
    if player.owes_in:
        world.emit(OwingChanged(country=country, player=player.id, owes_in=player.owes_in))
        _suggest_draws(world, player, country)


def note_owing(world: World, player: Player, country: CountryId, owes: bool) -> None:
    if owes == (country in player.owes_in):
        return
    world.emit(DebtNoted(player=player.id, country=country, owes=owes))
    for board in world.state.boards_of(player):
        if board != country:
            world.emit(OwingChanged(country=board, player=player.id, owes_in=player.owes_in))


@feature.reaction
def note_account(world: World, source: CountryId, report: AccountOpened) -> None:
    note_board(world, world.state.players[report.player], source)


@feature.reaction
def note_gain(world: World, source: CountryId, report: CashGained) -> None:
    _suggest_draws(world, world.state.players[report.player], source)


def _suggest_draws(world: World, player: Player, source: CountryId) -> None:
    for country in player.owes_in:
        if country != source:
            world.emit(FundsFound(country=country, player=player.id))


@feature.event
def _account_noted(state: WorldState, event: AccountNoted) -> None:
    state.players[event.player].boards.add(event.country)
    state.note_crossing([event.player])


@feature.event
def _debt_noted(state: WorldState, event: DebtNoted) -> None:
    owes_in = state.players[event.player].owes_in
    if event.owes:
        owes_in.append(event.country)
    else:
        owes_in.remove(event.country)
    state.note_crossing([event.player])
