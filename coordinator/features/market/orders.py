"""Orders that wait for the next fixing (X3). A board has set their money aside."""

from collections.abc import Iterator
from copy import copy

from coordinator.checks import may_play
from coordinator.feature import World, WorldFeature, action
from coordinator.features.market import fills, instant_exchange
from coordinator.features.market.state import Market, trader
from coordinator.state import Phase, Player, Status, WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import OrderReturned, OrderTaken
from protos.market_pb2 import MarketOrder
from protos.orders_pb2 import MarketPaid
from protos.reports_pb2 import OrderPlaced
from protos.value_types import CountryId
from protos.views_pb2 import Action

feature = WorldFeature()


@feature.reaction
def take(world: World, source: CountryId, report: OrderPlaced) -> None:
    player, target = world.state.players[report.player], report.to_country
    if report.carried:
        order = MarketOrder(player=player.id, from_country=source, to_country=target, amount=report.amount)
        instant_exchange.carry(world, order)
    else:
        world.emit(OrderTaken(player=player.id, from_country=source, to_country=target, amount=report.amount))
        return_if_void(world, player)


@feature.command("withdraw_order")
def withdraw(world: World, command: Command) -> None:
    orders = world.state.of(Market).account(trader(world.state, command).id).orders
    if not (order := orders.get((command.country, command.withdraw_order.to_country))):
        raise Refusal(Why.NO_ORDER)
    give_back(world, order, "withdrawn")


def return_if_void(world: World, player: Player) -> None:
    """A debtor's money must be within reach of a draw, and a leaver's within reach of the heirs."""
    if world.state.phase is not Phase.PLAYING or player.status is not Status.PLAYING:
        return_all(world, player, "closed")
    elif player.owes_in:
        return_all(world, player, "debt")


def return_all(world: World, player: Player, reason: str) -> None:
    for order in list(world.state.of(Market).account(player.id).orders.values()):
        give_back(world, order, reason)


def give_back(world: World, order: MarketOrder, reason: str) -> None:
    done = fills.unfilled(world.state, copy(order))
    world.emit(OrderReturned(player=order.player, fill=done, reason=reason))
    fills.pay_out_fills(world, [done])


@feature.player_actions("withdraw_order")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if (account := state.of(Market).accounts.get(player.id)) and may_play(state, player):
        for (source, target), order in account.orders.items():
            offer = action(player=player.id, country=source, withdraw_order={"to_country": target})
            offer.amount = order.amount
            yield offer


@feature.event
def _order_taken(state: WorldState, event: OrderTaken) -> None:
    source, target = event.from_country, event.to_country
    orders = state.of(Market).open_account(event.player).orders
    empty = MarketOrder(player=event.player, from_country=source, to_country=target)
    order = orders.setdefault((source, target), empty)
    order.amount += event.amount
    order.borrowed += event.borrowed


@feature.event
def _order_returned(state: WorldState, event: OrderReturned) -> None:
    market, order = state.of(Market), event.fill.order
    del market.accounts[event.player].orders[order.from_country, order.to_country]
    fills.book(market, event.fill)


@feature.event
def _market_paid(state: WorldState, event: MarketPaid) -> None:
    state.note_crossing(payout.player for payout in event.payouts)
