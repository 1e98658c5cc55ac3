"""What the product does for those who do not decide in time."""

from collections.abc import Callable, Iterator
from functools import partial

from board_node.rules import auctions, claims
from board_node.state import BoardState
from board_node.table import Table
from ledger.refusals import Refusal, Why
from protos.board_events_pb2 import SettlementChosen


def next_deadline(state: BoardState) -> int | None:
    return min((deadline for deadline, _ in _deadlines(state)), default=None)


def time_out(table: Table) -> None:
    """Acts on the earliest deadline only: what it sets off may end the others."""
    due = [pair for pair in _deadlines(table.state) if pair[0] <= table.now_ms]
    if not due:
        raise Refusal(Why.NOTHING_DUE)
    _, act = min(due, key=lambda pair: pair[0])
    act(table)


def _deadlines(state: BoardState) -> Iterator[tuple[int, Callable[[Table], None]]]:
    # A debtor's question waits for the debt, which has a deadline of its own.
    if (question := state.question) and question.deadline_ms and not state.owes(question.player):
        yield (
            question.deadline_ms,
            lambda table: state.rules.questions[question.kind].default(table, question),
        )
    if state.auction:
        yield state.auction.deadline_ms, auctions.close
    for debt in state.debts:
        if debt.deadline_ms and debt.debtor not in state.settling:
            yield debt.deadline_ms, partial(_settle_for, debt.debtor)
    if state.claims and state.claims_lapse_ms:
        yield state.claims_lapse_ms, claims.lapse


def _settle_for(player: str, table: Table) -> None:
    table.emit(SettlementChosen(player=player))
