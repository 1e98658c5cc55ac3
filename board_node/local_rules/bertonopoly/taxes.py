"""Changes 6 and 7: both taxes are due on passing, and grow with what a player owns."""

from board_node.rules.payments import charge
from board_node.rules.prospects import TYPICAL_THROW
from board_node.state import BoardState, Deed
from board_node.table import Table
from ledger.reasons import Payment
from protos.board_events_pb2 import Step
from protos.value_types import NO_MONEY, Money, PlayerId


def pay(table: Table, step: Step) -> None:
    state = table.state
    charge(table, step.player, state.rules.fees_to, due(state, step), Payment.TAX, square=step.square)


def due(state: BoardState, step: Step) -> Money:
    """The first tax square of a board is its Income Tax, whatever the edition calls it."""
    if step.square == state.first("tax"):
        return _best_rent(state, step.player)
    return state.squares[step.square].tax * _whole_groups(state, step.player)


def upkeep(state: BoardState, deed: Deed) -> Money:
    return max(_best_rent(state, deed.owner), state.squares[deed.square].rents[deed.houses + 1])


def _best_rent(state: BoardState, player: PlayerId) -> Money:
    rents = (state.rules.rent(state, deed, TYPICAL_THROW) for deed in state.deeds_of(player))
    return max(rents, default=NO_MONEY)


def _whole_groups(state: BoardState, player: PlayerId) -> int:
    streets = (deed for deed in state.deeds_of(player) if state.squares[deed.square].kind == "street")
    return len({deed.group for deed in streets if state.has_whole_group(deed)})
