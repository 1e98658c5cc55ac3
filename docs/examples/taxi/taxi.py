"""A taxi from Free Parking to GO."""

from collections.abc import Iterator
from dataclasses import replace

from board_node.local_rules.official import OFFICIAL
from board_node.rule_set import Ending, QuestionKind
from board_node.rules import movement, questions
from board_node.rules.payments import charge
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import BANK
from ledger.reasons import Cause, Payment
from protos.board_events_pb2 import CounterSet, LocalRuleApplied, Step
from protos.value_types import Money
from protos.views_pb2 import Action, Piece, Question

FARE = Money(150)  # American, like every amount in a rule set
LAST_RIDE = 3


def _hail(table: Table, step: Step) -> None:
    fare = FARE * table.state.edition.scale
    questions.ask(table, "taxi", step.player, amount=fare, options=["ride", "walk"])


def _offers(state: BoardState, question: Question) -> Iterator[Action]:
    for action in questions.options(state, question):
        option = action.command.choose.option
        action.label.key = f"choice.taxi.{option}"
        action.prospect.gain = state.edition.salary - question.amount if option == "ride" else 0
        yield action


def _chosen(table: Table, question: Question, option: str) -> None:
    if option == "ride":
        table.emit(LocalRuleApplied(reason="taxi", player=question.player))
        table.emit(CounterSet(name="rides", value=_rides(table.state) + 1))
        charge(table, question.player, BANK, question.amount, Payment.TAX)
        movement.advance_to(table, question.player, table.state.first("go") or 0, Cause.SQUARE)


def _rides(state: BoardState) -> int:
    return state.counters.get("rides", 0)


TAXI = replace(
    OFFICIAL,
    landings={**OFFICIAL.landings, "free_parking": ("pot", "taxi")},
    steps={**OFFICIAL.steps, "taxi": _hail},
    questions={
        **OFFICIAL.questions,
        "taxi": QuestionKind(_offers, default=lambda table, question: questions.close(table), chosen=_chosen),
    },
    pieces=lambda state: [Piece(kind="ride", count=_rides(state))],
    ending=lambda state: Ending("last_ride") if _rides(state) >= LAST_RIDE else None,
)
