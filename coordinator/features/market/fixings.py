"""A fixing fills every order, charges interest, and breaks the pegs whose reserves run out (X3, X6)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from coordinator.feature import World, WorldFeature
from coordinator.features.market import fills, last_fixing, loans, news, pricing, regimes
from coordinator.features.market.state import PAR, Market, from_american, open_orders, reserves, value
from coordinator.state import Phase, WorldState
from ledger.feature import Deadline
from ledger.reasons import Policy, Regime
from protos.coordinator_events_pb2 import FixingHeld
from protos.market_pb2 import MarketOrder
from protos.value_types import CountryId, Money, PlayerId

PRICES_KEPT = 40

feature = WorldFeature()


def hold(world: World) -> None:
    state, market = world.state, world.state.of(Market)
    orders, fee_percent = open_orders(state), state.settings.fee_percent
    allowed = within_controls(state, orders)
    is_last = last_fixing.has_begun(state)
    shares = {} if is_last else _shares_of_breaking_pegs(state, orders, allowed)
    amounts = [
        Money(int(amount * shares[order.from_country])) if order.from_country in shares else amount
        for order, amount in zip(orders, allowed, strict=True)
    ]
    done, prices = fills.fill(state, orders, amounts, fee_percent)
    loans.share_repayments(market, done)
    # Fixings keep to their times, and one that is long overdue is not made up for.
    due_ms, period_ms = market.next_fixing_ms, state.settings.fixing_seconds * 1000
    due_ms += (world.now_ms - due_ms) // period_ms * period_ms
    interest = () if is_last else loans.interest_due(state, done)  # or repaying just before it would gain
    world.emit(FixingHeld(prices=prices, fills=done, interest=interest, next_fixing_ms=due_ms + period_ms))
    fills.pay_out_fills(world, done)
    news.draw(world, due_ms)
    for country in shares:
        regimes.end_peg(world, country, state.settings.break_percent, "broken")


def _shares_of_breaking_pegs(
    state: WorldState, orders: Sequence[MarketOrder], amounts: Sequence[Money]
) -> dict[CountryId, float]:
    market = state.of(Market)
    left = {country: float(reserves(state, country)) for country in market.under(Regime.PEG)}
    offered = Counter[CountryId]()
    for order, amount in zip(orders, amounts, strict=True):
        offered[order.from_country] += amount
    if all(offered[country] * value(state, country) < left[country] for country in left):
        return {}  # even if nobody buys
    net = [amount - fills.fee_on(amount, state.settings.fee_percent) for amount in amounts]
    return pricing.clear(
        fills.sales_of(state, orders, net), fills.net_sales(state), left, market.depth
    ).shares


def within_controls(state: WorldState, orders: Sequence[MarketOrder]) -> list[Money]:
    """A player's orders out of a currency share the limit in proportion (X8)."""
    limit = from_american(state, state.settings.controls_limit)
    currencies = state.of(Market).currencies.items()
    most = {c: int(limit / value(state, c)) for c, each in currencies if each.policy is Policy.CONTROLS}
    offered = Counter[tuple[PlayerId, CountryId]]()
    for order in orders:
        offered[order.player, order.from_country] += order.amount
    return [
        min(order.amount, order.amount * most[source] // offered[order.player, source])
        if (source := order.from_country) in most
        else order.amount
        for order in orders
    ]


@feature.deadlines
def _deadline(state: WorldState) -> Iterator[Deadline[World]]:
    if (due_ms := state.of(Market).next_fixing_ms) and state.phase is Phase.PLAYING:
        yield Deadline(due_ms, hold)


@feature.event
def _fixing_held(state: WorldState, event: FixingHeld) -> None:
    market = state.of(Market)
    market.next_fixing_ms, market.fixings = event.next_fixing_ms, market.fixings + 1
    for due in event.interest:
        loan = market.accounts[due.player].loans[due.country]
        loan.owed, loan.remainder = loan.owed + due.amount, due.remainder
    for done in event.fills:
        account = market.accounts[done.order.player]
        if account.fixing != market.fixings:
            account.orders, account.fills, account.fixing = {}, [], market.fixings
        account.fills.append(done)
        fills.book(market, done)
    fills.book_prices(market, event.prices)
    for country, currency in market.currencies.items():
        currency.prices.append(value(state, country) * currency.price / PAR)
        del currency.prices[:-PRICES_KEPT]
