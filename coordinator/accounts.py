"""On which boards a player holds anything, and where they owe. Those boards must all know that (S11)."""

from coordinator.checks import World
from coordinator.state import Player
from protos.coordinator_events_pb2 import AccountNoted, DebtNoted
from protos.orders_pb2 import FundsFound, OwingChanged
from protos.reports_pb2 import AccountOpened, CashGained


def note_board(world: World, player: Player, country: str) -> None:
    if country in player.boards:
        return
    world.emit(AccountNoted(player=player.id, country=country))
    if player.owes_in:
        world.emit(OwingChanged(country=country, player=player.id, owes_in=player.owes_in))
        _suggest_draws(world, player, country)


def note_owing(world: World, player: Player, country: str, owes: bool) -> None:
    if owes == (country in player.owes_in):
        return
    world.emit(DebtNoted(player=player.id, country=country, owes=owes))
    for board in world.state.boards_of(player):
        if board != country:
            world.emit(OwingChanged(country=board, player=player.id, owes_in=player.owes_in))


def note_account(world: World, source: str, report: AccountOpened) -> None:
    note_board(world, world.state.players[report.player], source)


def note_gain(world: World, source: str, report: CashGained) -> None:
    _suggest_draws(world, world.state.players[report.player], source)


def _suggest_draws(world: World, player: Player, source: str) -> None:
    for country in player.owes_in:
        if country != source:
            world.emit(FundsFound(country=country, player=player.id))
