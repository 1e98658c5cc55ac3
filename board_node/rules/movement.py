"""Moving a token, GO (S1), and the squares that are neither deeds nor cards (S13, M1)."""

from board_node.rules import jail
from board_node.rules.payments import charge, pay
from board_node.rules.throwing import DOUBLES_TO_JAIL
from board_node.table import Table
from ledger.money import BANK, POT
from ledger.reasons import Cause, Payment
from protos.board_events_pb2 import Step, TokenMoved
from protos.reports_pb2 import GoPassed


def follow_throw(table: Table, step: Step) -> None:
    state = table.state
    assert state.move is not None
    if state.tokens[step.player].in_jail:
        jail.try_to_leave(table, step)
    elif state.move.doubles >= DOUBLES_TO_JAIL:
        jail.send(table, step.player, Cause.DOUBLES)
    else:
        move_by_throw(table, step)


def move_by_throw(table: Table, step: Step) -> None:
    advance(table, step.player, step.amount, Cause.THROW)


def advance(
    table: Table, player: str, distance: int, cause: Cause, instead: dict[str, Step] | None = None
) -> None:
    """Moves forward, or back if `distance` is negative, and lands.

    `instead` swaps steps of the landing by name: it is how a card changes the rent.
    """
    state, rules = table.state, table.state.rules
    start, size = state.tokens[player].square, len(state.squares)
    end = (start + distance) % size
    table.emit(TokenMoved(player=player, square=end, reason=cause))
    steps = [
        Step(name=name, player=player, square=passed % size)
        for passed in range(start + 1, start + distance + 1)
        for name in rules.passings.get(state.squares[passed % size].kind, ())
    ]
    for name in rules.landings.get(state.squares[end].kind, ()):
        swap = (instead or {}).get(name, Step(name=name))
        steps.append(Step(name=swap.name, player=player, square=end, amount=swap.amount))
    table.do_next(*steps)


def pay_salary(table: Table, step: Step) -> None:
    pay(table, BANK, step.player, table.state.edition.salary, Payment.SALARY)


def report_go_pass(table: Table, step: Step) -> None:
    """The coordinator keeps the passports, and knows who is a foreigner (I13)."""
    table.emit(GoPassed(player=step.player, id=table.next_id()))


def pay_tax(table: Table, step: Step) -> None:
    state = table.state
    tax = state.squares[step.square].tax
    charge(table, step.player, state.rules.fees_to, tax, Payment.TAX, square=step.square)


def win_pot(table: Table, step: Step) -> None:
    pay(table, POT, step.player, table.state.cash(POT), Payment.POT)
