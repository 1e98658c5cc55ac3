"""What a bot looks up at nearly every step. A simulation reads the same from the state."""

from collections.abc import Callable
from typing import NamedTuple

from imonopoly.room import Room, cash_of, questions, seat_of
from protos.views_pb2 import BoardView, SeatView


def _throwers(room: Room, board: BoardView) -> dict[str, int]:
    return {
        question.player: throw.opens_ms
        for question in questions(board)
        if question.kind == "throw"
        for throw in room.actions(board.country, question.player, "throw_dice")
    }


class Lookups(NamedTuple):
    cash: Callable[[BoardView, str], int]
    seat: Callable[[BoardView, str], SeatView]
    # Those whose turn it is, each with the time from which they may throw.
    throwers: Callable[[Room, BoardView], dict[str, int]]


IN_VIEWS = Lookups(cash_of, seat_of, _throwers)
