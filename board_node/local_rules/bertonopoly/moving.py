"""Changes 4 and 8: half a throw, and the jump from another player's railroad."""

from collections.abc import Iterator
from dataclasses import replace

from board_node.rules import distances, journeys, prospects
from board_node.state import BoardState
from board_node.table import Table
from protos.board_events_pb2 import Step
from protos.value_types import PlayerId
from protos.views_pb2 import Action, Question


def sum_or_half(table: Table, step: Step) -> None:
    distances.offer(table, step.player, step.amount, step.amount // 2, usual=step.amount)


def offer_jump(table: Table, step: Step) -> None:
    """Among other countries, the jump is asked in one question with the journeys (I7, I8)."""
    state = table.state
    deed = state.deeds.get(step.square)
    may_jump = deed is not None and deed.owner not in ("", step.player)
    if may_jump or state.international:
        journeys.offer_journey(table, step, free=may_jump)


def _offers(state: BoardState, question: Question) -> Iterator[Action]:
    player, start = question.player, question.square
    for action in journeys.QUESTION.offers(state, question):
        if question.free and (params := action.command.travel).to_country == state.country:
            better = _next_landing(state, player, params.square) - _next_landing(state, player, start)
            action.prospect.gain = better + prospects.headway(state, player, start, params.square)
        yield action


def _next_landing(state: BoardState, player: PlayerId, start: int) -> int:
    """What the next throw's landing brings on average, to one who takes the better of sum and half."""
    squares = ((start + distance) % len(state.squares) for distance in range(max(prospects.ODDS) + 1))
    gains = [prospects.of_landing(state, player, square).gain for square in squares]
    best = (max(gains[throw], gains[throw // 2]) * ways for throw, ways in prospects.ODDS.items())
    return sum(best) // prospects.THROWS


JUMP_QUESTION = replace(journeys.QUESTION, offers=_offers)
