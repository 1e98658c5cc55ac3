"""A currency gains or loses a share of its value against all others, at once or after notice (I12)."""

from fractions import Fraction

from coordinator import cues
from coordinator.checks import World, nation_named, why_not_running
from coordinator.state import Nation, WorldState
from ledger.money import storable, write_rates
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import CurrencyRevalued, RevaluationAnnounced, RevaluationCalledOff
from protos.orders_pb2 import RatesChanged


def revalue(world: World, command: Command) -> None:
    state, country, wish = world.state, command.country, command.revalue
    require(why_not_revalue(state, nation_named(state, country)) or cues.why_not_percent(wish.percent))
    if wish.seconds > cues.LONGEST_NOTICE:
        raise Refusal(Why.BAD_TIME)
    if not _rates_after(state, country, wish.percent):
        raise Refusal(Why.BAD_RATE)
    if not wish.seconds:
        carry_out(world, country, wish.percent)
        return
    world.emit(
        RevaluationAnnounced(
            country=country,
            percent=abs(wish.percent),
            reason=_direction(wish.percent),
            seconds=wish.seconds,
            due_ms=world.now_ms + wish.seconds * 1000,
        )
    )


def why_not_revalue(state: WorldState, nation: Nation) -> Refusal | None:
    if refusal := why_not_running(state):
        return refusal
    if not state.international:
        return Refusal(Why.NOT_INTERNATIONAL)
    if not state.settings.devaluation:
        return Refusal(Why.RATES_FIXED)
    return Refusal(Why.REVALUATION_PENDING, country=nation.country.id) if nation.revaluation else None


def call_off(world: World, command: Command) -> None:
    if not nation_named(world.state, command.country).revaluation:
        raise Refusal(Why.NO_REVALUATION, country=command.country)
    world.emit(RevaluationCalledOff(country=command.country))


def carry_out(world: World, country: str, percent: int) -> None:
    if not (rates := _rates_after(world.state, country, percent)):
        world.emit(RevaluationCalledOff(country=country))  # other rates have changed since the notice
        return
    world.emit(CurrencyRevalued(country=country, percent=abs(percent), reason=_direction(percent)))
    world.emit(RatesChanged(rates=write_rates(rates), currency_of=country, rate=str(rates[country])))


def _rates_after(state: WorldState, country: str, percent: int) -> dict[str, Fraction] | None:
    """Rates are counted in the first country's currency, so when that one moves all the others change."""
    moved = state.rates | {country: state.rates[country] / Fraction(100 + percent, 100)}
    unit = next(iter(moved.values()))
    rates = {id: fitting for id, rate in moved.items() if (fitting := storable(rate / unit))}
    return rates if len(rates) == len(moved) else None


def _direction(percent: int) -> str:
    return "up" if percent > 0 else "down"
