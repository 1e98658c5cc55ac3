"""Rates, and money on its way from one currency to another (I12)."""

from coordinator import accounts
from coordinator.checks import World, nation_named, why_over
from coordinator.state import Phase, WorldState
from ledger.money import parse_rate, write_rates
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.orders_pb2 import Exchanged, RatesChanged
from protos.reports_pb2 import Withdrawn


def forward(world: World, source: str, report: Withdrawn) -> None:
    sent = report.remittance
    world.emit(Exchanged(country=sent.to_country, from_country=source, remittance=sent))
    if not sent.to_pot:
        accounts.note_board(world, world.state.players[sent.player], sent.to_country)


def set_rate(world: World, command: Command) -> None:
    state = world.state
    nation_named(state, command.country)
    require(why_not_set_rate(state, command.country))
    if not (rate := parse_rate(command.set_rate.rate)):
        raise Refusal(Why.BAD_RATE)
    rates = write_rates(state.rates | {command.country: rate})
    world.emit(RatesChanged(rates=rates, currency_of=command.country, rate=str(rate)))


def why_not_set_rate(state: WorldState, country: str) -> Refusal | None:
    if country == next(iter(state.nations)):
        return Refusal(Why.FIRST_RATE, country=country)
    if state.phase is Phase.PLAYING and not state.settings.devaluation:
        return Refusal(Why.RATES_FIXED)
    return why_over(state)
