"""The one price at which all orders of a fixing are filled (X4, X6). Amounts are in steady money.

Floats may differ between machines in their last digit. That is harmless, because events store the outcome.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp, expm1
from typing import NamedTuple

from protos.value_types import CountryId

# The curve is level beyond this, so a price stays between a twentieth of the value and twenty times it.
_STEEPEST = 3.0
_MOST_ROUNDS = 200
_SETTLED = 1e-12
_MOST_SECANTS = 8


class Sale(NamedTuple):
    from_country: CountryId
    to_country: CountryId
    worth: float  # at the value of what is sold


class Clearing(NamedTuple):
    prices: dict[CountryId, float]  # of floating currencies, as shares of their values
    shares: dict[CountryId, float]  # of each peg that breaks: how much of its sales is filled


def price_at(sold: float, depth: float) -> float:
    return exp(-_within_curve(sold / depth))


def mean_price(before: float, after: float, depth: float) -> float:
    """The area under the curve does not depend on the steps taken, so no round trip gains."""
    low, high = sorted((before / depth, after / depth))
    if low == high:
        return price_at(before, depth)
    start, end = _within_curve(low), _within_curve(high)
    level_below, level_above = min(high, start) - min(low, start), max(high, end) - max(low, end)
    area = exp(-start) * (level_below - expm1(start - end)) + exp(-end) * level_above
    return area / (high - low)


def clear(
    sales: Sequence[Sale], sold: Mapping[CountryId, float], reserves: Mapping[CountryId, float], depth: float
) -> Clearing:
    """`sold` has the floating currencies, and `reserves` the pegs. Any other is fixed.

    What a sale buys depends on both prices, so each currency is cleared in turn until none moves.
    """
    offered: defaultdict[CountryId, float] = defaultdict(float)
    bids: defaultdict[CountryId, defaultdict[CountryId, float]] = defaultdict(lambda: defaultdict(float))
    for sale in sales:
        offered[sale.from_country] += sale.worth
        bids[sale.to_country][sale.from_country] += sale.worth
    prices = {country: price_at(net, depth) for country, net in sold.items()}
    shares = dict.fromkeys(reserves, 1.0)

    def bid_for(country: CountryId) -> float:
        return sum(worth * prices.get(c, 1) * shares.get(c, 1) for c, worth in bids[country].items())

    for _ in range(_MOST_ROUNDS):
        before = prices | shares
        for country, left in reserves.items():
            if offered[country]:
                shares[country] = min(1, max(0, left + bid_for(country)) / offered[country])
        for country, net in sold.items():
            if offered[country] or bids[country]:
                prices[country] = _clearing_price(
                    net, offered[country], bid_for(country), depth, prices[country]
                )
        if all(abs(now - before[country]) < _SETTLED for country, now in (prices | shares).items()):
            break
    broken = (c for c, left in reserves.items() if offered[c] - bid_for(c) > left + _SETTLED * depth)
    return Clearing(prices, {country: shares[country] for country in broken})


def _clearing_price(sold: float, offered: float, bid: float, depth: float, guess: float) -> float:
    """Follows the secant from the guess, and halves the range wherever that does not get on.

    The excess grows at least as fast as the price, so the price is never further off than the excess.
    """
    low, high = exp(-_STEEPEST), exp(_STEEPEST)
    price, slope, tried = guess, 1.0, list[tuple[float, float]]()
    while high - low > _SETTLED / 10:
        excess = price - mean_price(sold, sold + offered - bid / price, depth)
        if abs(excess) < _SETTLED / 10:
            return price
        low, high = (price, high) if excess < 0 else (low, price)
        if tried:
            slope = max(1, (excess - tried[-1][1]) / (price - tried[-1][0]))
        tried.append((price, excess))
        price -= excess / slope
        if len(tried) > _MOST_SECANTS or not low < price < high:
            price = (low + high) / 2
    return (low + high) / 2


def _within_curve(depths: float) -> float:
    return max(-_STEEPEST, min(_STEEPEST, depths))
