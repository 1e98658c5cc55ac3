"""Changing money (I12). It leaves through this board's exchange account, and comes out of another's."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from board_node.feature import BoardFeature
from board_node.rules import actions, market
from board_node.rules.payments import pay, why_not_raise
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import BANK, EXCHANGE, POT, Quote, quote, read_rates
from ledger.reasons import Payment
from ledger.refusals import Refusal, Why, require
from protos.board_events_pb2 import Deposited, RatesNoted
from protos.commands_pb2 import Command
from protos.orders_pb2 import Exchanged, RatesChanged, Remittance
from protos.reports_pb2 import Withdrawn
from protos.value_types import NO_MONEY, CountryId, Money, PlayerId
from protos.views_pb2 import Action

feature = BoardFeature()


@feature.state
@dataclass
class Remittances:
    totals: dict[str, Counter[tuple[str, str]]] = field(default_factory=dict)  # by player, from and to


def rate_to(state: BoardState, country: CountryId) -> Fraction:
    return state.rates[country] / state.rates[state.country]


@feature.command("exchange")
def exchange(table: Table, command: Command) -> None:
    state, player = table.state, command.player
    country, amount = command.exchange.to_country, command.exchange.amount
    require(_why_not_exchange(state, player, country, amount))
    withdraw(table, player, country, quote(amount, rate_to(state, country)), Payment.EXCHANGE)


def withdraw_all(
    table: Table,
    player: PlayerId,
    country: CountryId,
    reason: Payment,
    *,
    to_pot: bool = False,
    but: Money = NO_MONEY,
) -> None:
    """Cash too little to buy one more unit stays."""
    cash = max(NO_MONEY, table.state.free_cash(player) - but)
    quoted = quote(cash, rate_to(table.state, country))
    if quoted.bought and reason is Payment.CARRY and market.trades(table.state, country):
        market.set_aside(table, player, country, cash, carried=True)
    else:
        withdraw(table, player, country, quoted, reason, to_pot=to_pot)


def withdraw(
    table: Table,
    player: PlayerId,
    country: CountryId,
    quoted: Quote,
    reason: Payment,
    *,
    to_pot: bool = False,
    pays_for: int | None = None,
    price: Fraction | None = None,
) -> None:
    if not quoted.bought:
        return
    rate = price or rate_to(table.state, country)
    remittance = Remittance(
        ref=f"{table.state.country}:{table.next_id()}",
        player=player,
        to_country=country,
        paid=quoted.paid,
        bought=quoted.bought,
        rate_numerator=rate.numerator,
        rate_denominator=rate.denominator,
        reason=reason,
        to_pot=to_pot,
        pays_for=pays_for,
    )
    table.emit(Withdrawn(remittance=remittance))
    pay(table, player, EXCHANGE, quoted.paid, reason, ref=remittance.ref)


@feature.reaction
def deposit(table: Table, order: Exchanged) -> None:
    sent = order.remittance
    table.emit(Deposited(from_country=order.from_country, remittance=sent))
    pay(table, EXCHANGE, POT if sent.to_pot else sent.player, sent.bought, sent.reason, ref=sent.ref)
    if sent.HasField("pays_for"):
        pay(table, sent.player, BANK, sent.bought, Payment.DEAL, square=sent.pays_for)


@feature.reaction
def note_rates(table: Table, order: RatesChanged) -> None:
    table.emit(RatesNoted(rates=order.rates))


@feature.player_actions("exchange")
def offers(state: BoardState, player: PlayerId) -> Iterator[Action]:
    if (cash := state.free_cash(player)) <= 0 or why_not_raise(state, player):
        return
    if countries := _within_reach(state, cash, _allowed(state, player)):
        action = actions.new_action(state, player)
        action.command.exchange.SetInParent()
        action.most = cash
        action.countries.extend(countries)
        yield action


def _why_not_exchange(
    state: BoardState, player: PlayerId, country: CountryId, amount: Money
) -> Refusal | None:
    if country not in state.countries:
        return Refusal(Why.NO_SUCH_COUNTRY, name=country)
    if country == state.country:
        return Refusal(Why.SAME_CURRENCY)
    if market.trades(state, country):
        return Refusal(Why.ORDER_NEEDED)
    if amount <= 0:
        return Refusal(Why.BAD_AMOUNT)
    if country not in _allowed(state, player):
        return Refusal(Why.IN_DEBT, player=player)
    if amount > state.free_cash(player):
        return Refusal(Why.NOT_ENOUGH_CASH, player=player, amount=amount, cash=state.free_cash(player))
    if not _within_reach(state, amount, [country]):
        return Refusal(Why.BUYS_NOTHING, amount=amount, to_country=country)
    return why_not_raise(state, player)


def _allowed(state: BoardState, player: PlayerId) -> list[CountryId]:
    """A debtor may change money only into the currency of a debt, and none that is owed here."""
    if state.country in state.market_countries:
        return []
    abroad = [c for c in state.countries if c != state.country and c not in state.market_countries]
    if not state.owes(player):
        return abroad
    return [] if state.debts_of(player) else [c for c in abroad if c in state.owing_abroad[player]]


def _within_reach(state: BoardState, amount: Money, countries: list[CountryId]) -> list[CountryId]:
    """Those of which the amount buys a unit."""
    return [country for country in countries if amount >= state.unit_prices[country]]


@feature.event
def _rates_noted(state: BoardState, event: RatesNoted) -> None:
    state.set_rates(read_rates(event.rates))


@feature.event
def _withdrawn(state: BoardState, event: Withdrawn) -> None:
    _count_remittance(state, state.country, event.remittance)


@feature.event
def _deposited(state: BoardState, event: Deposited) -> None:
    _count_remittance(state, event.from_country, event.remittance)


def _count_remittance(state: BoardState, from_country: CountryId, sent: Remittance) -> None:
    """What is bound for a pot, or pays for a dealt deed, is no longer the player's."""
    if not (sent.to_pot or sent.HasField("pays_for")):
        totals = state.of(Remittances).totals.setdefault(sent.player, Counter())
        totals[from_country, sent.to_country] += sent.bought
