"""Alone, the game ends when the last deed is bought. Each deed earns its rent once more; cash decides."""

from board_node.rule_set import Ending, Valuation
from board_node.rules.payments import pay
from board_node.state import BoardState, Deed
from board_node.table import Table
from ledger.money import BANK
from ledger.reasons import Cause, Payment
from protos.board_events_pb2 import CounterSet, DeedTransferred
from protos.value_types import Money

SOLD_OUT, RENTS_PAID = "sold_out", "rents_paid"
LAST_THROW = 7  # for a utility's rent


def after_purchase(table: Table, sale: DeedTransferred) -> None:
    state = table.state
    is_bought = sale.reason in (Cause.PURCHASE, Cause.AUCTION)
    if is_bought and not state.international and all(deed.owner for deed in state.deeds.values()):
        table.emit(CounterSet(name=SOLD_OUT, value=1))


def sold_out(state: BoardState) -> Ending | None:
    return Ending(SOLD_OUT) if SOLD_OUT in state.counters else None


def pay_last_rents(table: Table) -> None:
    state = table.state
    if SOLD_OUT not in state.counters or RENTS_PAID in state.counters:
        return
    for square, deed in state.deeds.items():
        if deed.owner:
            rent = state.rules.rent(state, deed, LAST_THROW)
            pay(table, BANK, deed.owner, rent, Payment.RENT, square=square)
    table.emit(CounterSet(name=RENTS_PAID, value=1))


def by_last_rent(state: BoardState, deed: Deed) -> Valuation:
    """So the standings show at any moment, and at the bell, what the ending would make of them."""
    due = 0 if RENTS_PAID in state.counters else state.rules.rent(state, deed, LAST_THROW)
    return Valuation(buildings=Money(due)) if deed.houses else Valuation(land=Money(due))
