"""Leaving the game, by bankruptcy or by resigning, and naming the heirs (M5, I16, I17)."""

from collections.abc import Iterator
from copy import copy

from coordinator.checks import active_player, may_play, nation_named, why_not_play
from coordinator.feature import World, WorldFeature, action
from coordinator.features import ballots, ending, inquiries, offices, trades
from coordinator.features.inquiries import OpenInquiry
from coordinator.features.market import loans, orders
from coordinator.state import Phase, Player, Status, WorldState
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import ResignationDropped
from protos.orders_pb2 import Estate, PlayerLeft
from protos.value_types import NOWHERE
from protos.views_pb2 import Action

feature = WorldFeature()
feature.records(ResignationDropped)


@feature.command("resign")
def resign(world: World, command: Command) -> None:
    state, params = world.state, command.resign
    require(why_not_resign(state, active_player(state, command.player)))
    nation_named(state, params.cash_country)
    nation_named(state, params.deeds_country)
    estate = Estate(pot_country=params.cash_country, heirs_country=params.deeds_country)
    inquiries.ask(world, inquiries.RESIGNATION, command.player, estate=estate)


def why_not_resign(state: WorldState, player: Player) -> Refusal | None:
    if refusal := why_not_play(state) or loans.why_not_leave(state, player):
        return refusal
    if player.owes_in:
        return Refusal(Why.IN_DEBT, player=player.id)
    return Refusal(Why.BEING_ASSESSED, player=player.id) if inquiries.open_about(state, player.id) else None


@inquiries.conclusion(inquiries.RESIGNATION)
def conclude_resignation(world: World, asked: OpenInquiry) -> None:
    player = world.state.players[asked.opened.inquiry.player]
    if any(answer.owes for answer in asked.answers.values()) or len(world.state.playing()) == 1:
        world.emit(ResignationDropped(player=player.id))
    else:
        leave(world, player, Status.RESIGNED, asked.opened.estate)


def expel(world: World, player: Player) -> None:
    """Nobody gains by it: the banks take all that they own, and whatever they owe is not paid."""
    leave(world, player, Status.RESIGNED, Estate())


def leave(world: World, player: Player, status: Status, terms: Estate) -> None:
    state, table = world.state, player.country
    trades.call_off(world, lambda offer: player.id in (offer.proposer, offer.partner))
    inquiries.drop(world, player.id)
    orders.return_all(world, player, "closed")
    loans.call_in(world, player, status)
    if state.phase is Phase.PLAYING and len(state.playing()) <= 2:
        # First, so that no board begins to auction an estate to the one who is left.
        ending.close(world, "last_player")
    estate = _without_heirs(terms) if player.came_back else copy(terms)
    estate.heirs.extend(citizen for citizen in state.citizens(estate.heirs_country) if citizen != player.id)
    world.emit(PlayerLeft(player=player.id, reason=status, estate=estate))
    offices.pass_on(world, table, leaver=player.id)
    for country in player.citizenships:
        ballots.count(world, country)


def _without_heirs(terms: Estate) -> Estate:
    """A fresh start is new money, and must not reach a friend by way of an estate (I19)."""
    return Estate(creditor=terms.creditor, sell_up=bool(terms.creditor))


@feature.player_actions("resign")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if may_play(state, player) and not why_not_resign(state, player):
        yield action(player=player.id, resign={})


@feature.event
def _player_left(state: WorldState, event: PlayerLeft) -> None:
    player = state.players[event.player]
    player.status, player.left_at = Status(event.reason), state.position
    player.last_table, player.country = player.country, NOWHERE
    player.owes_in, player.recalls = [], []
    state.note_crossing(state.players)
