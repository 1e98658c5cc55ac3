"""From orders to what each gets, and from there to the central banks' books and the boards (X3, X10)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from coordinator.feature import World
from coordinator.features import accounts
from coordinator.features.market import last_fixing, pricing
from coordinator.features.market.state import PAR, Market, value
from coordinator.state import WorldState
from ledger.money import MOST_MONEY, quote
from ledger.reasons import Regime
from protos.market_pb2 import Fill, MarketOrder, Payout, Price
from protos.orders_pb2 import MarketPaid
from protos.value_types import NO_MONEY, CountryId, Money, PlayerId


def sales_of(state: WorldState, orders: Iterable[MarketOrder], amounts: Iterable[int]) -> list[pricing.Sale]:
    values = {country: float(value(state, country)) for country in state.nations}
    return [
        pricing.Sale(order.from_country, order.to_country, amount * values[order.from_country])
        for order, amount in zip(orders, amounts, strict=True)
    ]


def net_sales(state: WorldState) -> dict[CountryId, float]:
    """Of the floating currencies, in steady money."""
    market = state.of(Market)
    return {c: float(market.currencies[c].sold * value(state, c)) for c in market.under(Regime.FLOAT)}


def fee_on(amount: Money, percent: int) -> Money:
    return -(-amount * percent // 100)


def fill(
    state: WorldState, orders: Sequence[MarketOrder], amounts: Sequence[Money], fee_percent: int
) -> tuple[list[Fill], list[Price]]:
    """Fills that much of each order, its fee included, at one price for each currency."""
    market, at_value = state.of(Market), last_fixing.has_begun(state)
    sold = {} if at_value else net_sales(state)
    net = [amount - fee_on(amount, fee_percent) for amount in amounts]
    cleared = pricing.clear(sales_of(state, orders, net), sold, {}, market.depth).prices
    filled = {country: round(price * PAR) for country, price in cleared.items()}
    fills, moved = [], Counter[CountryId]()
    for order, amount, selling in zip(orders, amounts, net, strict=True):
        source, target = order.from_country, order.to_country
        paid, bought = quote(selling, cross_rate(state, source, target, filled), MOST_MONEY)
        done = unfilled(state, order, paid + (fee := amount - selling if bought else NO_MONEY))
        done.paid, done.fee, done.bought, done.at_value = paid, fee, bought, at_value
        fills.append(done)
        moved[source] += paid
        moved[target] -= bought
    return fills, [] if at_value else prices_after(state, moved, filled)


def unfilled(state: WorldState, order: MarketOrder, spent: Money = NO_MONEY) -> Fill:
    """What a bet has not sold goes back to the central bank."""
    market, source = state.of(Market), order.from_country
    repaid = min(order.amount - spent, order.borrowed, market.account(order.player).owed(source))
    return Fill(order=order, repaid=repaid, bank=source if market.trades(source) else order.to_country)


def cross_rate(
    state: WorldState, source: CountryId, target: CountryId, prices: Mapping[CountryId, int]
) -> Fraction:
    sold, bought = state.rates[source], state.rates[target]
    return Fraction(  # reduced only once, since a fixing needs one for every order
        bought.numerator * sold.denominator * prices.get(source, PAR),
        bought.denominator * sold.numerator * prices.get(target, PAR),
    )


def prices_after(
    state: WorldState, moved: Mapping[CountryId, int], filled: Mapping[CountryId, int]
) -> list[Price]:
    """Of the floating currencies whose net sales change by `moved`."""
    market, prices = state.of(Market), []
    for country in market.under(Regime.FLOAT):
        if country in moved:
            sold = (market.currencies[country].sold + moved[country]) * value(state, country)
            after = round(pricing.price_at(float(sold), market.depth) * PAR)
            prices.append(Price(country=country, filled=filled.get(country, 0), after=after))
    return prices


def returned(done: Fill) -> Money:
    return done.order.amount - done.paid - done.fee - done.repaid


def pay_out_fills(world: World, fills: Iterable[Fill]) -> None:
    due: defaultdict[CountryId, Counter[PlayerId]] = defaultdict(Counter)
    for done in fills:
        due[done.order.from_country][done.order.player] += returned(done)
        due[done.order.to_country][done.order.player] += done.bought
    for country, amounts in due.items():
        pay_out(world, country, +amounts)


def pay_out(world: World, country: CountryId, amounts: Mapping[PlayerId, int]) -> None:
    for player in amounts:
        accounts.note_board(world, world.state.players[player], country)
    if amounts:
        payouts = [Payout(player=player, amount=amount) for player, amount in amounts.items()]
        world.emit(MarketPaid(country=country, payouts=payouts))


def book(market: Market, done: Fill) -> None:
    """Applies a fill, as part of its event."""
    order = done.order
    source, target = order.from_country, order.to_country
    market.banks[done.bank, source] += done.paid + done.fee
    market.banks[done.bank, target] -= done.bought
    if not done.at_value:
        market.currencies[source].sold += done.paid
        market.currencies[target].sold -= done.bought
    if done.repaid:
        book_repayment(market, order.player, source, done.repaid)


def book_repayment(market: Market, player: PlayerId, country: CountryId, amount: Money) -> None:
    market.banks[country, country] += amount
    market.accounts[player].pay_off(country, amount)


def book_prices(market: Market, prices: Iterable[Price]) -> None:
    for price in prices:
        market.currencies[price.country].price = price.after
