"""A throw that leaves the player a choice of how far to go."""

from collections.abc import Iterator

from board_node.rule_set import QuestionKind
from board_node.rules import movement, prospects, questions
from board_node.state import BoardState
from board_node.table import Table
from ledger.reasons import Cause
from protos.commands_pb2 import Choose
from protos.value_types import PlayerId
from protos.views_pb2 import Action, Question

DISTANCE = "distance"


def offer(table: Table, player: PlayerId, *distances: int, usual: int) -> None:
    """Who does not decide in time goes the `usual` distance. With one to choose from, nobody is asked."""
    if len(choices := sorted(set(distances))) == 1:
        movement.advance(table, player, choices[0], Cause.THROW)
    else:
        questions.ask(table, DISTANCE, player, amount=usual, options=map(str, choices))


def _offers(state: BoardState, question: Question) -> Iterator[Action]:
    for option in question.options:
        end = movement.square_after(state, question.player, int(option))
        action = questions.offer(state, question, choose=Choose(option=option))
        action.squares.append(end)
        action.prospect.CopyFrom(prospects.of_advance(state, question.player, int(option)))
        action.label.key = "choice.distance"
        action.label.facts.update(country=state.country, distance=option, square=str(end))
        yield action


def _chosen(table: Table, question: Question, option: str) -> None:
    if not table.state.tokens[question.player].in_jail:  # where a correction may have put them since
        movement.advance(table, question.player, int(option), Cause.THROW)


def _undecided(table: Table, question: Question) -> None:
    questions.close(table)
    _chosen(table, question, str(question.amount))


QUESTION = QuestionKind(_offers, _undecided, _chosen)
