"""A board's part in the currency market: it sets money aside, and pays out what it is told to (X3, X10)."""

from collections.abc import Iterator

from board_node.feature import BoardFeature
from board_node.rules import actions
from board_node.rules.payments import pay, why_not_afford
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import MARKET
from ledger.reasons import Payment
from ledger.refusals import Refusal, Why, require
from protos.board_events_pb2 import AccountOpenedByMarket, MarketCountriesNoted, SalaryNoted
from protos.commands_pb2 import Command
from protos.orders_pb2 import MarketCountriesListed, MarketPaid, RepaymentAsked, SalarySet
from protos.reports_pb2 import OrderPlaced, RepaymentTaken
from protos.value_types import NO_MONEY, CountryId, Money, PlayerId
from protos.views_pb2 import Action

feature = BoardFeature()
feature.records(OrderPlaced, RepaymentTaken)


def trades(state: BoardState, country: CountryId) -> bool:
    """Whether this board's currency is changed into that one on the market."""
    return state.country in state.market_countries or country in state.market_countries


@feature.command("place_order")
def place_order(table: Table, command: Command) -> None:
    player, country, amount = command.player, command.place_order.to_country, command.place_order.amount
    require(_why_not_order(table.state, player, country, amount))
    set_aside(table, player, country, amount)


def set_aside(
    table: Table, player: PlayerId, country: CountryId, amount: Money, *, carried: bool = False
) -> None:
    table.emit(OrderPlaced(player=player, to_country=country, amount=amount, carried=carried))
    pay(table, player, MARKET, amount, Payment.MARKET)


def _why_not_order(state: BoardState, player: PlayerId, country: CountryId, amount: Money) -> Refusal | None:
    if country not in state.countries:
        return Refusal(Why.NO_SUCH_COUNTRY, name=country)
    if country == state.country:
        return Refusal(Why.SAME_CURRENCY)
    if not trades(state, country):
        return Refusal(Why.NOT_ON_MARKET, country=country)
    if state.closing:
        return Refusal(Why.GAME_OVER)
    if amount <= 0:
        return Refusal(Why.BAD_AMOUNT)
    if amount < state.unit_prices[country]:
        return Refusal(Why.BUYS_NOTHING, amount=amount, to_country=country)
    return why_not_afford(state, player, amount)


@feature.player_actions("place_order")
def offers(state: BoardState, player: PlayerId) -> Iterator[Action]:
    if not state.market_countries or (cash := state.free_cash(player)) <= 0:
        return
    here, prices = state.country, state.unit_prices
    traded = prices if here in state.market_countries else state.market_countries
    countries = [c for c in state.countries if c in traded and cash >= prices[c] and c != here]
    # The rest of the check is the same for every currency, and a fixing has a whole room's offers made anew.
    if countries and not _why_not_order(state, player, countries[0], cash):
        action = actions.new_action(state, player)
        action.command.place_order.SetInParent()
        action.most = cash
        action.countries.extend(countries)
        yield action


@feature.reaction
def pay_out(table: Table, order: MarketPaid) -> None:
    for payout in order.payouts:
        if payout.player not in table.state.accounts:
            table.emit(AccountOpenedByMarket(player=payout.player))
        pay(table, MARKET, payout.player, payout.amount, Payment.MARKET)


@feature.reaction
def take_repayment(table: Table, order: RepaymentAsked) -> None:
    state, player, leaving = table.state, order.player, order.leaving
    may_pay = leaving or not (state.owes(player) or player in state.defaulted)
    amount = min(order.amount, state.free_cash(player)) if may_pay else NO_MONEY
    table.emit(RepaymentTaken(player=player, amount=amount, for_country=order.for_country, leaving=leaving))
    pay(table, player, MARKET, amount, Payment.MARKET)


@feature.reaction
def note_countries(table: Table, order: MarketCountriesListed) -> None:
    table.emit(MarketCountriesNoted(countries=order.countries))


@feature.reaction
def note_salary(table: Table, order: SalarySet) -> None:
    table.emit(SalaryNoted(amount=order.amount))


@feature.event
def _account_opened(state: BoardState, event: AccountOpenedByMarket) -> None:
    state.accounts.add(event.player)


@feature.event
def _countries_noted(state: BoardState, event: MarketCountriesNoted) -> None:
    state.market_countries = set(event.countries)


@feature.event
def _salary_noted(state: BoardState, event: SalaryNoted) -> None:
    state.changed_salary = event.amount
