"""Rates, and money on its way from one currency to another (I12)."""

from collections.abc import Iterator

from coordinator.checks import nation_named, why_over
from coordinator.feature import World, WorldFeature, action
from coordinator.features import accounts
from coordinator.features.market import instant_exchange
from coordinator.state import Phase, WorldState
from ledger.money import change_of_unit, parse_rate, read_rates, write_rates
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.orders_pb2 import Exchanged, RatesChanged
from protos.reports_pb2 import Withdrawn
from protos.value_types import CountryId
from protos.views_pb2 import Action

feature = WorldFeature()


@feature.reaction
def forward(world: World, source: CountryId, report: Withdrawn) -> None:
    sent = report.remittance
    world.emit(Exchanged(country=sent.to_country, from_country=source, remittance=sent))
    instant_exchange.count_draw(world, source, sent)
    if not sent.to_pot:
        accounts.note_board(world, world.state.players[sent.player], sent.to_country)


@feature.command("set_rate")
def set_rate(world: World, command: Command) -> None:
    state = world.state
    nation_named(state, command.country)
    require(why_not_set_rate(state, command.country))
    if not (rate := parse_rate(command.set_rate.rate)):
        raise Refusal(Why.BAD_RATE)
    rates = write_rates(state.rates | {command.country: rate})
    world.emit(RatesChanged(rates=rates, currency_of=command.country, rate=str(rate)))


def why_not_set_rate(state: WorldState, country: CountryId) -> Refusal | None:
    if country == next(iter(state.nations)):
        return Refusal(Why.FIRST_RATE, country=country)
    if state.phase is Phase.PLAYING and not state.settings.devaluation:
        return Refusal(Why.RATES_FIXED)
    return why_over(state)


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    return (action(country=each, set_rate={}) for each in state.nations if not why_not_set_rate(state, each))


@feature.event
def _rates_changed(state: WorldState, event: RatesChanged) -> None:
    rates = read_rates(event.rates)
    state.unit *= change_of_unit(state.rates, rates, event.currency_of)
    state.rates = rates
    state.note_crossing(state.players)


@feature.event
def _exchanged(state: WorldState, event: Exchanged) -> None:
    state.note_crossing([event.remittance.player])
