"""A question that picks a player or a square, and may be declined."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from board_node.rule_set import QuestionKind
from board_node.rules import questions
from board_node.state import BoardState
from board_node.table import Table
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Choose
from protos.value_types import PlayerId
from protos.views_pb2 import Action, Question

NONE = "none"


@dataclass(frozen=True)
class Pick:
    kind: str
    # What a player could pick now, each with what it would gain them. Trades and buildings go on while
    # the question is open, so this is asked again for every offer and answer.
    gains: Callable[[BoardState, PlayerId], Mapping[str, int]]
    take: Callable[[Table, PlayerId, Any], None]  # given the option: a player, or a square's number

    def ask(self, table: Table, player: PlayerId, options: list[str]) -> None:
        if options:
            questions.ask(table, self.kind, player, options=[*options, NONE])

    @property
    def question_kind(self) -> QuestionKind:
        return QuestionKind(self._offers, lambda table, question: questions.close(table), self._chosen)

    def _offers(self, state: BoardState, question: Question) -> Iterator[Action]:
        gains = {**self.gains(state, question.player), NONE: 0}
        for option in (option for option in question.options if option in gains):
            action = questions.offer(state, question, choose=Choose(option=option))
            action.prospect.gain = gains[option]
            action.label.key = f"choice.{self.kind}.{NONE}" if option == NONE else f"choice.{self.kind}"
            action.label.facts["country"] = state.country
            if option.isdigit():
                action.squares.append(int(option))
                action.label.facts.update(square=option, owner=state.deeds[int(option)].owner)
            elif option != NONE:
                action.label.facts["player"] = option
            yield action

    def _chosen(self, table: Table, question: Question, option: str) -> None:
        if option == NONE:
            return
        if option not in self.gains(table.state, question.player):
            raise Refusal(Why.STALE)
        self.take(table, question.player, option)
