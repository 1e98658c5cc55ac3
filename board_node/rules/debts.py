"""A debt that local cash does not cover: drawing on other countries, selling up, default (S12, I12).

A board has one request at a time with the coordinator for each debtor, and asks for exactly what is
still short when the last has ended. So money that is on its way is never drawn twice.
"""

from collections.abc import Iterator

from board_node.feature import BoardFeature
from board_node.rules import actions, exchange
from board_node.rules.holdings import has_escrow
from board_node.rules.payments import pay_covered_debts, shortfall
from board_node.rules.selling_up import raisable, raise_cash
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import cost, quote, read_price
from ledger.reasons import Payment
from ledger.refusals import Refusal, Why
from protos import orders_pb2 as orders
from protos.board_events_pb2 import DefaultLifted, DrawClosed, FundsNoted, OwingNoted, SettlementChosen
from protos.commands_pb2 import Command
from protos.reports_pb2 import CashGained, DebtsCleared, Defaulted, DrawAnswered, FundsRequested
from protos.value_types import NO_MONEY, Money, PlayerId
from protos.views_pb2 import Action, BoardView

feature = BoardFeature()
feature.records(CashGained, DrawAnswered)


@feature.command("settle")
def settle(table: Table, command: Command) -> None:
    if not table.state.debts_of(command.player):
        raise Refusal(Why.NO_DEBT)
    if command.player in table.state.settling:
        raise Refusal(Why.ALREADY_SETTLING)
    table.emit(SettlementChosen(player=command.player))


@feature.player_actions("settle")
def offers(state: BoardState, player: PlayerId) -> Iterator[Action]:
    if (debts := state.debts_of(player)) and player not in state.settling:
        action = actions.new_action(state, player, shortfall(state, player))
        action.command.settle.SetInParent()
        action.deadline_ms = debts[0].deadline_ms
        yield action


def pay_what_can_be(table: Table) -> None:
    """Cash abroad comes first. After that, a board that can cover a debt by itself asks nobody."""
    state = table.state
    pay_covered_debts(table)
    for player in sorted(state.settling - state.drawing - state.draw_due - state.defaulted.keys()):
        short = shortfall(state, player)
        if 0 < short <= raisable(state, player) and not has_escrow(state, player):
            raise_cash(table, player, short)
            pay_covered_debts(table)


def report(table: Table) -> None:
    """Brings the coordinator up to date with who owes here, and which debtors abroad have cash here."""
    state = table.state
    debtors = dict.fromkeys(debt.debtor for debt in state.debts)
    for player in sorted(state.known_debtors - debtors.keys()):
        table.emit(DebtsCleared(player=player))
    for player in debtors:
        draw_due = player in state.draw_due or player not in state.known_debtors
        if (draw_due or player in state.settling) and player not in state.drawing | state.defaulted.keys():
            oldest = state.debts_of(player)[0]
            request = FundsRequested(player=player, amount=shortfall(state, player), settle=not draw_due)
            request.debt, request.creditor = oldest.id, oldest.creditor
            table.emit(request)
    for player in sorted(table.gained_cash & state.owing_abroad.keys() - debtors.keys()):
        if state.free_cash(player):
            table.emit(CashGained(player=player))


@feature.reaction
def note_owing(table: Table, order: orders.OwingChanged) -> None:
    abroad = [country for country in order.owes_in if country != table.state.country]
    if abroad != table.state.owing_abroad.get(order.player, []):
        table.emit(OwingNoted(player=order.player, owes_in=abroad))


@feature.reaction
def note_funds(table: Table, order: orders.FundsFound) -> None:
    if table.state.debts_of(order.player):
        table.emit(FundsNoted(player=order.player))


@feature.reaction
def answer_draw(table: Table, order: orders.DrawAsked) -> None:
    own = order.for_country == table.state.country
    rest = _still_short(table, order) if own else order.amount - _send_abroad(table, order)
    table.emit(DrawAnswered(player=order.player, for_country=order.for_country, rest=rest))


@feature.reaction
def end_draw(table: Table, order: orders.DrawEnded) -> None:
    table.emit(DrawClosed(player=order.player))


@feature.reaction
def default(table: Table, order: orders.InsolvencyFound) -> None:
    """Freezes the debtor, if the debt still stands. What they own moves only when they have left."""
    state, player = table.state, order.player
    table.emit(DrawClosed(player=player))
    debts = state.debts_of(player)
    still_short = shortfall(state, player) > raisable(state, player)
    if debts and debts[0].id == order.debt and player in state.settling and still_short:
        table.emit(Defaulted(player=player, debt=order.debt, estate=state.rules.estate_to_bank(state)))


@feature.reaction
def lift_default(table: Table, order: orders.SolvencyFound) -> None:
    """The debtor has still chosen to settle, so the board asks for the money again."""
    if order.player in table.state.defaulted:
        table.emit(DefaultLifted(player=order.player))


def _still_short(table: Table, order: orders.DrawAsked) -> Money:
    player = order.player
    if player not in table.state.settling:
        return NO_MONEY
    if order.may_sell:
        raise_cash(table, player, shortfall(table.state, player))
        pay_covered_debts(table)
    return max(NO_MONEY, shortfall(table.state, player))


def _send_abroad(table: Table, order: orders.DrawAsked) -> Money:
    state, player = table.state, order.player
    if player in state.defaulted:
        return NO_MONEY
    rate = read_price(order.price) or exchange.rate_to(state, order.for_country)
    if order.may_sell:
        raise_cash(table, player, shortfall(state, player) + cost(order.amount, rate))
        pay_covered_debts(table)
    if state.debts_of(player):
        return NO_MONEY
    drawn = quote(state.free_cash(player), rate, most=order.amount)
    exchange.withdraw(table, player, order.for_country, drawn, Payment.DRAW, price=rate)
    return drawn.bought


@feature.view
def _show(shown: BoardView, state: BoardState) -> None:
    if state.debts:
        shown.debts.extend(state.debts)


@feature.event
def _settlement_chosen(state: BoardState, event: SettlementChosen) -> None:
    state.settling.add(event.player)


@feature.event
def _funds_requested(state: BoardState, event: FundsRequested) -> None:
    state.known_debtors.add(event.player)
    state.drawing.add(event.player)
    state.draw_due.discard(event.player)


@feature.event
def _funds_noted(state: BoardState, event: FundsNoted) -> None:
    state.draw_due.add(event.player)


@feature.event
def _draw_closed(state: BoardState, event: DrawClosed) -> None:
    state.drawing.discard(event.player)


@feature.event
def _debts_cleared(state: BoardState, event: DebtsCleared) -> None:
    state.known_debtors.discard(event.player)


@feature.event
def _owing_noted(state: BoardState, event: OwingNoted) -> None:
    if event.owes_in:
        state.owing_abroad[event.player] = list(event.owes_in)
    else:
        state.owing_abroad.pop(event.player, None)


@feature.event
def _defaulted(state: BoardState, event: Defaulted) -> None:
    state.defaulted[event.player] = event.debt


@feature.event
def _default_lifted(state: BoardState, event: DefaultLifted) -> None:
    del state.defaulted[event.player]
