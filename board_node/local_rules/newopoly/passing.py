"""What is due on the way: the salary for crossing the Go line, and a toll at every railroad."""

from collections.abc import Iterator

from board_node.rules import claims, movement
from board_node.state import BoardState
from board_node.table import Table
from ledger.reasons import Cause
from protos.board_events_pb2 import Step
from protos.value_types import PlayerId


def set_out(state: BoardState, player: PlayerId, places: int) -> Iterator[Step]:
    """Shared play looks only at the squares ahead, so this covers the one left and those passed backward."""
    token = state.tokens[player]
    if places > 0 and token.square in state.lines and token.moved_by == Cause.CARD:
        yield Step(name="salary", player=player, square=token.square)
    for back in range(1, -places):
        square = (token.square - back) % len(state.squares)
        if state.squares[square].kind == "railroad":
            yield Step(name="toll", player=player, square=square)


def cross_go_line(table: Table, step: Step) -> None:
    if _has_gone_past(table.state, step):
        movement.pay_salary(table, step)


def pay_toll(table: Table, step: Step) -> None:
    """Whoever stops there pays the same, as its rent."""
    state = table.state
    if _has_gone_past(state, step):
        toll = state.rules.rent(state, state.deeds[step.square], 0)
        claims.rent_falls_due(table, step.player, step.square, toll)


def _has_gone_past(state: BoardState, step: Step) -> bool:
    return state.tokens[step.player].square != step.square
