"""A weak currency sells exports, and defending a peg costs wages (X8, X9)."""

from fractions import Fraction

from coordinator.feature import World, WorldFeature
from coordinator.features.market.state import Market, value
from coordinator.state import WorldState
from ledger.money import MOST_MONEY
from ledger.reasons import Policy
from protos.orders_pb2 import SalarySet
from protos.value_types import CountryId

feature = WorldFeature()


def adjust(world: World) -> None:
    for country, currency in world.state.of(Market).currencies.items():
        if (salary := _salary(world.state, country)) != currency.salary:
            world.emit(SalarySet(country=country, amount=salary))


def _salary(state: WorldState, country: CountryId) -> int:
    market, settings = state.of(Market), state.settings
    currency, salary = market.currencies[country], Fraction(state.nations[country].country.edition.salary)
    if market.trades(country):
        kept = value(state, country) / currency.first_value
        salary *= (1 + (1 - kept) * settings.exports_percent / 100) / kept
    if currency.policy is Policy.DEFEND:
        salary *= Fraction(settings.defend_salary_percent, 100)
    return max(0, min(round(salary), MOST_MONEY))


@feature.event
def _salary_set(state: WorldState, event: SalarySet) -> None:
    state.of(Market).currencies[event.country].salary = event.amount
