"""A traveller's cash and a draw for a debt do not wait for a fixing (X3).

Each moves the price as an order would. At the last price itself, a league could sell dear by travelling and
buy back cheap by ordering.
"""

from fractions import Fraction

from coordinator.feature import World, WorldFeature
from coordinator.features.market import fills, last_fixing
from coordinator.features.market.state import Market
from coordinator.state import WorldState
from ledger.money import LARGEST_RATE_TERM, storable, write_rates
from ledger.reasons import Payment, Policy
from protos.coordinator_events_pb2 import CashCarried, DrawCounted
from protos.game_pb2 import Rate
from protos.market_pb2 import MarketOrder
from protos.orders_pb2 import Remittance
from protos.value_types import NO_MONEY, CountryId, Money

feature = WorldFeature()


def carry(world: World, order: MarketOrder) -> None:
    state, source = world.state, order.from_country
    is_visitor = source not in state.players[order.player].citizenships
    is_kept = is_visitor and state.of(Market).currencies[source].policy is Policy.CONTROLS
    (done,), prices = fills.fill(state, [order], [NO_MONEY if is_kept else order.amount], fee_percent=0)
    reason = "controls" if is_kept else "carried"
    world.emit(CashCarried(player=order.player, fill=done, prices=prices, reason=reason))
    fills.pay_out_fills(world, [done])


def draw_price(
    state: WorldState, source: CountryId, target: CountryId, wanted: Money = NO_MONEY
) -> Rate | None:
    """The price as it will be once `wanted` is bought. None where the board's own rate holds."""
    market = state.of(Market)
    if source == target or not _moves_prices(state, source, target):
        return None
    prices = {country: market.currencies[country].price for country in (source, target)}
    if wanted:
        moved = {source: int(wanted / fills.cross_rate(state, source, target, prices)), target: -wanted}
        prices |= {price.country: price.after for price in fills.prices_after(state, moved, {})}
    exact = fills.cross_rate(state, source, target, prices)
    rate = storable(exact) or Fraction(LARGEST_RATE_TERM) ** (1 if exact > 1 else -1)
    return write_rates({target: rate})[0]


def count_draw(world: World, source: CountryId, sent: Remittance) -> None:
    target = sent.to_country
    if sent.reason == Payment.DRAW and _moves_prices(world.state, source, target):
        prices = fills.prices_after(world.state, {source: sent.paid, target: -sent.bought}, {})
        world.emit(
            DrawCounted(
                from_country=source, to_country=target, paid=sent.paid, bought=sent.bought, prices=prices
            )
        )


def _moves_prices(state: WorldState, source: CountryId, target: CountryId) -> bool:
    return state.of(Market).trades(source, target) and not last_fixing.has_begun(state)


@feature.event
def _cash_carried(state: WorldState, event: CashCarried) -> None:
    fills.book(state.of(Market), event.fill)
    fills.book_prices(state.of(Market), event.prices)


@feature.event
def _draw_counted(state: WorldState, event: DrawCounted) -> None:
    market = state.of(Market)
    market.currencies[event.from_country].sold += event.paid
    market.currencies[event.to_country].sold -= event.bought
    fills.book_prices(market, event.prices)
