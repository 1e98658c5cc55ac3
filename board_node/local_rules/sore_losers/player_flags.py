"""Who wears the top hat and who lies under it, as the table's counters have it."""

from board_node.state import BoardState
from board_node.table import Table
from protos.board_events_pb2 import CounterSet
from protos.value_types import NOBODY, PlayerId

WEARS, TRAPPED, WELCOMED = "wears", "trapped", "welcomed"


def has_flag(state: BoardState, mark: str, player: PlayerId) -> bool:
    return bool(state.counters.get(f"{mark}/{player}"))


def set_flag(table: Table, mark: str, player: PlayerId, marked: bool = True) -> None:
    if has_flag(table.state, mark, player) != marked:
        table.emit(CounterSet(name=f"{mark}/{player}", value=int(marked)))


def wears(state: BoardState, player: PlayerId) -> bool:
    return has_flag(state, WEARS, player)


def wearer(state: BoardState) -> PlayerId:
    """Empty while the top hat is in the middle."""
    return next((player for player in state.seats if wears(state, player)), NOBODY)


def trapped(state: BoardState) -> list[PlayerId]:
    return [player for player in state.seats if has_flag(state, TRAPPED, player)]
