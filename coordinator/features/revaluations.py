"""A currency gains or loses a share of its value against all others, at once or after notice (I12)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from coordinator.checks import nation_named, why_not_running
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features import run_sheet
from coordinator.state import WorldState
from ledger.feature import Deadline
from ledger.money import storable, write_rates
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import CurrencyRevalued, RevaluationAnnounced, RevaluationCalledOff
from protos.orders_pb2 import RatesChanged
from protos.value_types import CountryId
from protos.views_pb2 import Action, NationView, Revaluation

feature = WorldFeature()


@feature.state
@dataclass
class Revaluations:
    announced: dict[CountryId, Revaluation] = field(default_factory=dict)  # by country


@feature.command("revalue")
def revalue(world: World, command: Command) -> None:
    state, country, params = world.state, command.country, command.revalue
    nation_named(state, country)
    require(_why_not_revalue(state, country) or run_sheet.why_not_percent(params.percent))
    if params.seconds > run_sheet.LONGEST_NOTICE:
        raise Refusal(Why.BAD_TIME)
    if not rates_after(state, country, params.percent):
        raise Refusal(Why.BAD_RATE)
    if not params.seconds:
        carry_out(world, country, params.percent)
        return
    world.emit(
        RevaluationAnnounced(
            country=country,
            percent=abs(params.percent),
            reason=_direction(params.percent),
            seconds=params.seconds,
            due_ms=world.now_ms + params.seconds * 1000,
        )
    )


def _why_not_revalue(state: WorldState, country: CountryId) -> Refusal | None:
    if refusal := why_not_running(state):
        return refusal
    if not state.international:
        return Refusal(Why.NOT_INTERNATIONAL)
    if not state.settings.devaluation:
        return Refusal(Why.RATES_FIXED)
    if country in state.of(Revaluations).announced:
        return Refusal(Why.REVALUATION_PENDING, country=country)
    return None


@feature.command("call_off_revaluation")
def call_off(world: World, command: Command) -> None:
    nation_named(world.state, command.country)
    if command.country not in world.state.of(Revaluations).announced:
        raise Refusal(Why.NO_REVALUATION, country=command.country)
    world.emit(RevaluationCalledOff(country=command.country))


def carry_out(world: World, country: CountryId, percent: int) -> None:
    if not (rates := rates_after(world.state, country, percent)):
        world.emit(RevaluationCalledOff(country=country))  # other rates have changed since the notice
        return
    world.emit(CurrencyRevalued(country=country, percent=abs(percent), reason=_direction(percent)))
    world.emit(RatesChanged(rates=write_rates(rates), currency_of=country, rate=str(rates[country])))


def rates_after(state: WorldState, country: CountryId, percent: int) -> dict[CountryId, Fraction] | None:
    """Rates are counted in the first country's currency, so when that one moves all the others change."""
    moved = state.rates | {country: state.rates[country] / Fraction(100 + percent, 100)}
    unit = next(iter(moved.values()))
    rates = {id: fitting for id, rate in moved.items() if (fitting := storable(rate / unit))}
    return rates if len(rates) == len(moved) else None


def _direction(percent: int) -> str:
    return "up" if percent > 0 else "down"


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    for country in state.nations:
        if country in state.of(Revaluations).announced:
            yield action(country=country, call_off_revaluation={})
        elif not _why_not_revalue(state, country):
            yield action(country=country, revalue={})


@feature.deadlines
def _deadlines(state: WorldState) -> Iterator[Deadline[World]]:
    for country, announced in state.of(Revaluations).announced.items():
        yield Deadline(announced.due_ms, partial(carry_out, country=country, percent=announced.percent))


@feature.nation_view
def _show(shown: NationView, state: WorldState, personal_data: PersonalData) -> None:
    if announced := state.of(Revaluations).announced.get(shown.country):
        shown.revaluation.CopyFrom(announced)


@feature.event
def _revaluation_announced(state: WorldState, event: RevaluationAnnounced) -> None:
    percent = event.percent if event.reason == "up" else -event.percent
    state.of(Revaluations).announced[event.country] = Revaluation(percent=percent, due_ms=event.due_ms)


@feature.event
def _notice_ended(state: WorldState, event: CurrencyRevalued | RevaluationCalledOff) -> None:
    state.of(Revaluations).announced.pop(event.country, None)
