"""Parties to a transfer, and the arithmetic of exchange (I12). Whole units and fractions only."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from protos.game_pb2 import Rate
from protos.value_types import CountryId, Institution, Money, Party

BANK = Institution("bank")
POT = Institution("pot")
ESCROW = Institution("escrow")
EXCHANGE = Institution("exchange")
MARKET = Institution("market")  # all central banks, and the orders that they hold
INSTITUTIONS: frozenset[Party] = frozenset({BANK, POT, ESCROW, EXCHANGE, MARKET})

# These keep every sum and every cross rate inside the 64 bits that an event has for it.
MOST_MONEY = Money(10**13)
LARGEST_RATE_TERM = 10**9

C = TypeVar("C", bound=str)  # a country
P = TypeVar("P", bound=str)  # a player

_RATE = re.compile(r"[0-9]{1,10}(/[0-9]{1,10}|\.[0-9]{1,9})?")


class Quote(NamedTuple):
    paid: Money
    bought: Money


def quote(amount: Money, rate: Fraction, most: Money = MOST_MONEY) -> Quote:
    """The whole units, up to `most`, that `amount` buys at `rate`, and their cost rounded up."""
    bought = min(amount * rate.numerator // rate.denominator, most)
    return Quote(cost(bought, rate), bought)


def cost(units: Money, rate: Fraction) -> Money:
    return -(-units * rate.denominator // rate.numerator)


def parse_rate(text: str) -> Fraction | None:
    """Reads `37/2` or `18.5`. None if it is neither, is not positive, or has too many digits."""
    if not _RATE.fullmatch(text.strip()):
        return None
    try:
        rate = Fraction(text)
    except ZeroDivisionError:
        return None
    return rate if rate > 0 and max(rate.numerator, rate.denominator) <= LARGEST_RATE_TERM else None


def storable(rate: Fraction) -> Fraction | None:
    """The rate, or the nearest with terms that an event can hold. None if it is out of all range."""
    small = min(rate, 1 / rate)
    if small * LARGEST_RATE_TERM < 1:
        return None
    nearest = small.limit_denominator(LARGEST_RATE_TERM)
    return nearest if rate <= 1 else 1 / nearest


def read_rates(rates: Iterable[Rate]) -> dict[CountryId, Fraction]:
    return {rate.country: Fraction(rate.numerator, rate.denominator) for rate in rates}


def read_price(price: Rate) -> Fraction | None:
    """None where the market has named no price."""
    return Fraction(price.numerator, price.denominator) if price.denominator else None


def write_rates(rates: Mapping[C, Fraction]) -> list[Rate]:
    return [
        Rate(country=country, numerator=rate.numerator, denominator=rate.denominator)
        for country, rate in rates.items()
    ]


def change_of_unit(before: Mapping[C, Fraction], after: Mapping[C, Fraction], currency: str) -> Fraction:
    """By how much the first country's currency has gained. Its rate is always 1, so the others' show it."""
    first, *others = after
    return after[others[0]] / before[others[0]] if currency == first and others else Fraction(1)


def net_worth(player: P, by_board: Mapping[Any, Mapping[P, int]], rates: Mapping[C, Fraction]) -> Fraction:
    """What a player holds on all boards, exactly, in the first country's currency (I18)."""
    numerator, denominator = 0, 1  # reduced once, at the end: this is worked out after every payment
    for country, worths in by_board.items():
        if worth := worths.get(player):
            units, per = rates[country].as_integer_ratio()
            numerator, denominator = numerator * units + worth * per * denominator, denominator * units
    return Fraction(numerator, denominator)


def rounded_down(worth: Fraction) -> int:
    """An exact sum as it is shown: rounded down, and within what a message can carry."""
    return min(worth.numerator // worth.denominator, 2**63 - 1)
