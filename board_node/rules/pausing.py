"""A board stops and starts with the coordinator."""

from board_node.feature import BoardFeature
from board_node.state import BoardState
from board_node.table import Table
from protos.ledger_pb2 import Paused, Resumed

feature = BoardFeature()


@feature.reaction
def _pause(table: Table, order: Paused) -> None:
    table.emit(Paused())


@feature.reaction
def _resume(table: Table, order: Resumed) -> None:
    table.emit(Resumed())


@feature.event
def _switched(state: BoardState, event: Paused | Resumed) -> None:
    state.paused = isinstance(event, Paused)
