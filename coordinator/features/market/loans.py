"""Borrowing a currency, betting against it, and paying it back (X7)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from coordinator.checks import may_play, nation_named
from coordinator.feature import World, WorldFeature, action
from coordinator.features.market import fills
from coordinator.features.market.state import Loan, Market, accounts_by_seat, from_american, trader, value
from coordinator.state import Player, Status, WorldState
from ledger.copies import copy
from ledger.money import MOST_MONEY
from ledger.reasons import Policy, Regime
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import LoanClosed, LoanRecovered, LoanRepaid, LoanTaken, OrderTaken
from protos.market_pb2 import Fill, Interest
from protos.orders_pb2 import RepaymentAsked
from protos.reports_pb2 import RepaymentTaken
from protos.value_types import NO_MONEY, CountryId, Money, PlayerId
from protos.views_pb2 import Action

_PERCENT_SECONDS = 100 * 60  # a rate is in percent a minute

feature = WorldFeature()
feature.crossings(RepaymentAsked)


@feature.command("borrow")
def borrow(world: World, command: Command) -> None:
    player, amount = trader(world.state, command), command.borrow.amount
    _lend(world, player, command.country, amount)
    fills.pay_out(world, command.country, {player.id: amount})


@feature.command("bet_against")
def bet_against(world: World, command: Command) -> None:
    state, source, params = world.state, command.country, command.bet_against
    player = trader(state, command)
    refuges = (c for c in (*state.of(Market).under(Regime.FIXED), *state.nations) if c != source)
    nation_named(state, target := params.to_country or next(refuges))
    if target == source:
        raise Refusal(Why.SAME_CURRENCY)
    amount = params.amount or max(Money(1), _most(state, player.id, source))
    _lend(world, player, source, amount)
    world.emit(
        OrderTaken(player=player.id, from_country=source, to_country=target, amount=amount, borrowed=amount)
    )


def _lend(world: World, player: Player, country: CountryId, amount: Money) -> None:
    require(_why_not_borrow(world.state, player, country, amount))
    world.emit(LoanTaken(player=player.id, country=country, amount=amount))


def _why_not_borrow(state: WorldState, player: Player, country: CountryId, amount: Money) -> Refusal | None:
    if not state.of(Market).trades(country):
        return Refusal(Why.NOT_ON_MARKET, country=country)
    if player.owes_in:
        return Refusal(Why.IN_DEBT, player=player.id)
    if amount <= 0:
        return Refusal(Why.BAD_AMOUNT)
    most = _most(state, player.id, country)
    return Refusal(Why.LOAN_LIMIT, amount=most, country=country) if amount > most else None


def credit(state: WorldState, player: PlayerId) -> Fraction | int:
    """What the player may still borrow, in steady money. A returner could go bankrupt on loans for ever."""
    limit = 0 if state.players[player].came_back else from_american(state, state.settings.loan_limit)
    loans = state.of(Market).account(player).loans
    return max(0, limit - sum(loan.owed * value(state, country) for country, loan in loans.items()))


def _most(state: WorldState, player: PlayerId, country: CountryId) -> Money:
    return min(MOST_MONEY, Money(int(credit(state, player) / value(state, country))))


def interest_percent(state: WorldState, country: CountryId) -> int:
    is_defended = state.of(Market).currencies[country].policy is Policy.DEFEND
    return state.settings.defend_interest_percent if is_defended else state.settings.interest_percent


def interest_due(state: WorldState, done: Iterable[Fill]) -> Iterator[Interest]:
    """What a bet hands back unsold bears none, or a bet that sold nothing would leave a loan."""
    seconds, unsold = state.settings.fixing_seconds, Counter[tuple[PlayerId, CountryId]]()
    for each in done:
        unsold[each.order.player, each.order.from_country] += each.repaid
    for player, account in accounts_by_seat(state):
        for country, loan in sorted(account.loans.items()) if state.is_playing(player) else ():
            lent = int(loan.owed) - unsold[player, country]
            accrued = loan.remainder + lent * interest_percent(state, country) * seconds
            amount, remainder = divmod(accrued, _PERCENT_SECONDS)
            amount = min(amount, MOST_MONEY - loan.owed)
            yield Interest(player=player, country=country, amount=amount, remainder=remainder)


def share_repayments(market: Market, done: Iterable[Fill]) -> None:
    """Several bets against one currency must not together repay more than is owed."""
    repaid = Counter[tuple[PlayerId, CountryId]]()
    for each in done:
        loan = player, country = each.order.player, each.order.from_country
        each.repaid = min(each.repaid, market.account(player).owed(country) - Money(repaid[loan]))
        repaid[loan] += each.repaid


@feature.command("repay")
def repay(world: World, command: Command) -> None:
    player, country = trader(world.state, command), command.country
    require(_why_not_repay(world.state, player, country))
    owed = world.state.of(Market).account(player.id).owed(country)
    world.emit(RepaymentAsked(country=country, player=player.id, amount=owed, for_country=country))


def _why_not_repay(state: WorldState, player: Player, country: CountryId) -> Refusal | None:
    if not state.of(Market).account(player.id).owed(country):
        return Refusal(Why.NO_LOAN, country=country)
    return Refusal(Why.IN_DEBT, player=player.id) if player.owes_in else None


@feature.reaction
def note_repayment(world: World, source: CountryId, report: RepaymentTaken) -> None:
    player, taken = report.player, report.amount
    if report.leaving:
        lender, rates = report.for_country, world.state.rates
        owed = world.state.of(Market).account(player).owed(lender)
        repaid = min(owed, taken * rates[lender] // rates[source])
        world.emit(
            LoanRecovered(player=player, country=source, amount=taken, for_country=lender, repaid=repaid)
        )
        return
    amount = min(taken, world.state.of(Market).account(player).owed(source))
    reason = "repaid" if taken else "no_cash"
    world.emit(LoanRepaid(player=player, country=source, amount=amount, reason=reason))
    if taken > amount:  # they have tapped twice
        fills.pay_out(world, source, {player: taken - amount})


def why_not_leave(state: WorldState, player: Player) -> Refusal | None:
    """Or the borrowed money would go to the heirs."""
    loans = state.of(Market).account(player.id).loans
    return Refusal(Why.LOAN_OPEN, country=next(iter(loans))) if loans else None


def call_in(world: World, player: Player, status: Status) -> None:
    """The central banks come before the heirs. A bankrupt's cash has been drawn to where they owe.

    A bankrupt still owes the rest, or a league would gain what one of them had borrowed and lost to another.
    """
    state = world.state
    for country, loan in list(state.of(Market).account(player.id).loans.items()):
        board = player.owes_in[0] if player.owes_in else country
        amount = min(MOST_MONEY, -(-loan.owed * state.rates[board] // state.rates[country]))
        if status is not Status.BANKRUPT:
            world.emit(LoanClosed(player=player.id, country=country, amount=loan.owed))
        world.emit(
            RepaymentAsked(country=board, player=player.id, amount=amount, for_country=country, leaving=True)
        )


def with_market(
    state: WorldState, by_board: Mapping[Any, Mapping[Any, int]]
) -> Mapping[Any, Mapping[Any, int]]:
    """What the boards hold, with what is set aside for orders and less what is borrowed."""
    if not (accounts := state.of(Market).accounts):
        return by_board
    held = {country: Counter(by_board.get(country, {})) for country in state.nations}
    for player, account in accounts.items():
        for order in account.orders.values():
            held[order.from_country][player] += order.amount
        for country, loan in account.loans.items():
            held[country][player] -= loan.owed
    return held


@feature.player_actions("borrow", "bet_against", "repay")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    market = state.of(Market)
    if not market.currencies or not may_play(state, player) or player.owes_in:
        return
    most = credit(state, player.id)
    if most >= 1 and (countries := market.traded()):
        to_borrow = Action(most=int(most), countries=countries)
        to_borrow.command.player, to_borrow.command.country = player.id, countries[0]
        to_bet = copy(to_borrow)
        to_borrow.command.borrow.SetInParent()
        to_bet.command.bet_against.SetInParent()
        yield from (to_borrow, to_bet)
    for country, loan in market.account(player.id).loans.items():
        offer = action(player=player.id, country=country, repay={})
        offer.amount = loan.owed
        yield offer


@feature.event
def _loan_taken(state: WorldState, event: LoanTaken) -> None:
    market = state.of(Market)
    market.open_account(event.player).loans.setdefault(event.country, Loan()).owed += event.amount
    market.banks[event.country, event.country] -= event.amount


@feature.event
def _loan_repaid(state: WorldState, event: LoanRepaid) -> None:
    if event.amount > NO_MONEY:
        fills.book_repayment(state.of(Market), event.player, event.country, event.amount)


@feature.event
def _loan_closed(state: WorldState, event: LoanClosed) -> None:
    del state.of(Market).accounts[event.player].loans[event.country]


@feature.event
def _loan_recovered(state: WorldState, event: LoanRecovered) -> None:
    state.of(Market).banks[event.for_country, event.country] += event.amount
    if event.repaid:
        state.of(Market).accounts[event.player].pay_off(event.for_country, event.repaid)
