"""Moving a token, GO (S1), and the squares that are neither deeds nor cards (S13, M1)."""

from board_node.feature import BoardFeature
from board_node.rules import jail
from board_node.rules.payments import charge, pay
from board_node.rules.throwing import DOUBLES_TO_JAIL
from board_node.state import BoardState, Deed
from board_node.table import Table
from ledger.money import BANK, POT
from ledger.reasons import Cause, Payment
from protos.board_events_pb2 import Step, TokenMoved
from protos.reports_pb2 import GoPassed, GoPassUndone
from protos.value_types import PlayerId

feature = BoardFeature()
feature.records(GoPassed, GoPassUndone)


def follow_throw(table: Table, step: Step) -> None:
    state, move = table.state, table.turn.move
    assert move is not None
    if state.tokens[step.player].in_jail:
        jail.try_to_leave(table, step)
    elif move.doubles >= DOUBLES_TO_JAIL:
        jail.send(table, step.player, Cause.DOUBLES)
    else:
        state.rules.steps["move"](table, step)


def move_by_throw(table: Table, step: Step) -> None:
    advance(table, step.player, step.amount, Cause.THROW)


def advance(
    table: Table, player: PlayerId, distance: int, cause: Cause, instead: dict[str, Step] | None = None
) -> None:
    """Moves forward, or back if `distance` is negative, and lands.

    `instead` swaps steps of the landing by name: it is how a card changes the rent.
    """
    _go(table, player, _places(table.state, player, distance), cause, instead)


def advance_to(
    table: Table, player: PlayerId, square: int, cause: Cause, instead: dict[str, Step] | None = None
) -> None:
    """Forward, and so all the way round to the square that the token is on."""
    state = table.state
    _go(table, player, (square - state.tokens[player].square - 1) % len(state.squares) + 1, cause, instead)


def square_after(state: BoardState, player: PlayerId, distance: int) -> int:
    return (state.tokens[player].square + _places(state, player, distance)) % len(state.squares)


def squares_ahead(state: BoardState, player: PlayerId) -> list[int]:
    """Once round the board, ending with the token's own."""
    beyond = state.tokens[player].square + 1
    return [*range(beyond, len(state.squares)), *range(beyond)]


def deeds_ahead(state: BoardState, player: PlayerId) -> list[Deed]:
    """The nearest first, and without the one that the token is on."""
    return [state.deeds[square] for square in squares_ahead(state, player)[:-1] if square in state.deeds]


def _places(state: BoardState, player: PlayerId, distance: int) -> int:
    """The distance together with the lines that it crosses."""
    if not state.lines:
        return distance
    start, way, places = state.tokens[player].square, 1 if distance > 0 else -1, 0
    for _ in range(abs(distance)):
        places += way
        while (start + places) % len(state.squares) in state.lines:
            places += way
    return places


def _go(table: Table, player: PlayerId, places: int, cause: Cause, instead: dict[str, Step] | None) -> None:
    state, rules = table.state, table.state.rules
    start, size = state.tokens[player].square, len(state.squares)
    end = (start + places) % size
    steps = list(rules.setting_out(state, player, places)) if rules.setting_out else []
    table.emit(TokenMoved(player=player, square=end, reason=cause))
    for passed in range(start + 1, start + places + 1):
        if (kind := state.kinds[passed % size]) in rules.passings:
            steps += [Step(name=name, player=player, square=passed % size) for name in rules.passings[kind]]
    for name in rules.landings.get(state.kinds[end], ()):
        if swap := (instead or {}).get(name):
            steps.append(Step(name=swap.name, player=player, square=end, amount=swap.amount))
        else:
            steps.append(Step(name=name, player=player, square=end))
    table.do_next(*steps)


def pay_salary(table: Table, step: Step) -> None:
    pay(table, BANK, step.player, table.state.salary, Payment.SALARY)


def report_go_pass(table: Table, step: Step) -> None:
    """The coordinator keeps the passports, and knows who is a foreigner (I13)."""
    table.emit(GoPassed(player=step.player, id=table.next_id()))


def pay_tax(table: Table, step: Step) -> None:
    state = table.state
    tax = state.squares[step.square].tax
    charge(table, step.player, state.rules.fees_to, tax, Payment.TAX, square=step.square)


def win_pot(table: Table, step: Step) -> None:
    pay(table, POT, step.player, table.state.cash(POT), Payment.POT)


@feature.event
def _token_moved(state: BoardState, event: TokenMoved) -> None:
    token = state.tokens[event.player]
    token.square, token.moved_by = event.square, event.reason
