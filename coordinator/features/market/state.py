"""What the market's modules share, and the checks that they have in common."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from coordinator.checks import active_player, nation_named, why_not_play, why_not_running
from coordinator.state import Player, WorldState
from ledger.reasons import Policy, Regime
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.market_pb2 import Fill, MarketOrder
from protos.value_types import NO_MONEY, CountryId, Money, PlayerId

PAR = 10**9  # a price that equals the value


@dataclass(slots=True)
class Currency:
    first_value: Fraction
    salary: Money
    sold: int = 0  # the room's net sales since the value or the regime last changed
    price: int = PAR
    prices: list[Fraction] = field(default_factory=list)  # in steady money, for the chart
    policy: Policy = Policy.NONE
    votes: dict[PlayerId, str] = field(default_factory=dict)


@dataclass(slots=True)
class Loan:
    owed: Money = NO_MONEY
    remainder: int = 0  # interest of less than a unit


@dataclass(slots=True)
class Account:
    orders: dict[tuple[CountryId, CountryId], MarketOrder] = field(default_factory=dict)
    loans: dict[CountryId, Loan] = field(default_factory=dict)
    fills: list[Fill] = field(default_factory=list)
    fixing: int = 0

    def owed(self, country: CountryId) -> Money:
        return self.loans[country].owed if country in self.loans else NO_MONEY

    def pay_off(self, country: CountryId, amount: Money) -> None:
        self.loans[country].owed -= amount
        if not self.loans[country].owed:
            del self.loans[country]


@dataclass
class Market:
    regimes: dict[CountryId, Regime] = field(default_factory=dict)  # empty in a game without a market
    currencies: dict[CountryId, Currency] = field(default_factory=dict)  # empty until the start
    accounts: dict[PlayerId, Account] = field(default_factory=dict)
    # Each central bank's account in each currency. What it has lent or paid out is negative.
    banks: Counter[tuple[CountryId, CountryId]] = field(default_factory=Counter)
    depth: int = 0  # in steady money
    next_fixing_ms: int = 0
    fixings: int = 0

    def account(self, player: PlayerId) -> Account:
        """Only to be read. An event that changes an account opens it first."""
        return self.accounts.get(player) or Account()

    def open_account(self, player: PlayerId) -> Account:
        return self.accounts.setdefault(player, Account())

    def trades(self, *countries: CountryId) -> bool:
        return any(self.regimes.get(country, Regime.FIXED) is not Regime.FIXED for country in countries)

    def traded(self) -> list[CountryId]:
        fixed = Regime.FIXED  # looking it up is most of the work
        return [country for country, regime in self.regimes.items() if regime is not fixed]

    def under(self, regime: Regime) -> list[CountryId]:
        return [country for country, own in self.regimes.items() if own is regime]


def accounts_by_seat(state: WorldState) -> list[tuple[PlayerId, Account]]:
    """The order depends neither on who tapped first, nor on ids, which erasing a game shuffles."""

    def seat(entry: tuple[PlayerId, Account]) -> tuple[str, int]:
        return state.players[entry[0]].country, state.players[entry[0]].seated_at

    return sorted(state.of(Market).accounts.items(), key=seat)


def open_orders(state: WorldState) -> list[MarketOrder]:
    return [account.orders[pair] for _, account in accounts_by_seat(state) for pair in sorted(account.orders)]


def value(state: WorldState, country: CountryId) -> Fraction:
    """Of one unit, in steady money (X1)."""
    return state.unit / state.rates[country]


def from_american(state: WorldState, amount: int) -> int:
    """An amount of the settings, in steady money."""
    return amount * next(iter(state.nations.values())).country.edition.scale


def full_reserves(state: WorldState) -> int:
    return state.of(Market).depth * state.settings.reserves_percent // 100


def reserves(state: WorldState, country: CountryId) -> Fraction:
    """In steady money. Travellers can take them below nothing until the next fixing."""
    return full_reserves(state) - state.of(Market).currencies[country].sold * value(state, country)


def why_no_market(state: WorldState) -> Refusal | None:
    return None if state.of(Market).regimes else Refusal(Why.NO_MARKET)


def why_not_steer(state: WorldState) -> Refusal | None:
    return why_no_market(state) or why_not_running(state)


def trader(state: WorldState, command: Command) -> Player:
    """The player of a command about the currency of `command.country`, if they may give it now."""
    if refusal := why_no_market(state) or why_not_play(state):
        raise refusal
    nation_named(state, command.country)
    return active_player(state, command.player)
