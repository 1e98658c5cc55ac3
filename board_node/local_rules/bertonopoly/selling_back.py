"""Change 13: a deed is not mortgaged but sold back to the bank, with its houses."""

from board_node.rule_set import Mortgaging
from board_node.rules import buildings, holdings
from board_node.rules.payments import pay
from board_node.state import BoardState, Deed
from board_node.table import Table
from ledger.money import BANK
from ledger.reasons import Cause, Payment
from ledger.refusals import Refusal, Why
from protos.value_types import NOBODY, PlayerId


def _why_not(state: BoardState, player: PlayerId, deed: Deed) -> Refusal | None:
    if refusal := holdings.why_not_theirs(state, player, deed):
        return refusal
    # Only a correction can have mortgaged it.
    return Refusal(Why.ALREADY_MORTGAGED, square=deed.square) if deed.mortgaged else None


def _sell_back(table: Table, deed: Deed) -> None:
    if deed.houses:
        buildings.sell_down(table, deed, 0)
    proceeds = table.state.squares[deed.square].mortgage
    pay(table, BANK, deed.owner, proceeds, Payment.MORTGAGE, square=deed.square)
    holdings.give_deed(table, deed, NOBODY, Cause.MORTGAGE)


MORTGAGING = Mortgaging(_why_not, _sell_back)
