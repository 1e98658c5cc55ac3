"""The end of the game, as a board sees it: nothing new starts (I18)."""

from board_node.rules import claims
from board_node.table import Table
from protos.board_events_pb2 import ClosingNoted, StepDequeued
from protos.orders_pb2 import ClosingBegun


def begin(table: Table, order: ClosingBegun) -> None:
    table.emit(ClosingNoted())
    claims.lapse(table)
    for index, step in reversed(list(enumerate(table.state.waiting))):
        if not step.player:  # an estate's auction, which is nobody's landing
            table.emit(StepDequeued(index=index))
