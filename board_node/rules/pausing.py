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
def _paused(state: BoardState, event: Paused) -> None:
    state.paused = True


@feature.event
def _resumed(state: BoardState, event: Resumed) -> None:
    state.paused = False
