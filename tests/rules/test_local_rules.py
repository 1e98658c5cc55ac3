"""A rule set can bring its own dice, steps, questions and counters without a change to shared code."""

from dataclasses import replace

import pytest

from board_node import editions
from board_node.local_rules import RULE_SETS
from board_node.rule_set import QuestionKind
from board_node.rules import movement, questions
from imonopoly import simulate
from imonopoly.setup.plan import Plan
from imonopoly.simulation.faults.scheduler import FaultScheduler
from imonopoly.storage.folder import seed_from
from ledger.reasons import Cause
from protos.board_events_pb2 import CounterSet
from tests.support.games import scripted


def choose_a_die(table, step):
    if table.state.tokens[step.player].in_jail:
        movement.follow_throw(table, step)
    else:
        questions.ask(
            table, "which_die", step.player, options=dict.fromkeys(map(str, table.state.turn.move.dice))
        )


def move_by(table, question, option):
    table.emit(CounterSet(name="squares", value=table.state.counters.get("squares", 0) + int(option)))
    movement.advance(table, question.player, int(option), Cause.THROW)


@pytest.fixture(autouse=True)
def one_of_three(monkeypatch):
    """Throw three dice and move by one of them. There are no doubles, and every rent is 7."""
    official = RULE_SETS["official"]
    asking = QuestionKind(questions.options, lambda table, question: questions.close(table), move_by)
    rules = replace(
        official,
        start_cash=900,
        dice=lambda state, player: [range(1, 7)] * 3,
        is_double=lambda dice: False,
        after_throw=("choose_a_die",),
        steps={**official.steps, "choose_a_die": choose_a_die},
        questions={**official.questions, "which_die": asking},
        rent=lambda state, deed, throw: 7,
    )
    monkeypatch.setitem(RULE_SETS, "one-of-three", rules)


def test_a_traveller_plays_by_the_rules_of_the_board_that_they_are_on():
    game = scripted("""
        game plain us:one-of-three uk
        player A us
        player B us
        player C uk
        start
        expect cash A us 900
        deed B us 5
        refuse A throw 2 3
        A throw 5 5 1
        refuse A move 10
        A move 5
        expect cash B us 907
        A travel uk 5
        A buy
        C throw 4 6
        refuse A throw 1 2 3
        A throw 1 4
        expect at A uk 10
    """).game
    assert dict(game.board("us").counters) == {"squares": 5}


def test_bots_answer_a_local_question():
    tally = simulate(
        preset="plain",
        countries=["us:one-of-three", "de"],
        settings={"rounds": "20"},
        seed=1,
        audit_every_commit=True,
    )
    assert (tally.finished, tally.problems) == (1, ())


def test_a_board_needs_neither_forty_squares_nor_go_nor_two_decks(monkeypatch):
    def load(code, load=editions.load):
        edition = load(code)
        if code == "de":
            squares = [square for square in edition.squares if square.kind not in ("go", "chest")]
            cards = [card for card in edition.cards if card.deck == "chance" and card.effect != "advance_to"]
            del edition.squares[:], edition.cards[:]
            edition.squares.extend(squares)
            edition.cards.extend(cards)
        return edition

    monkeypatch.setattr(editions, "load", load)
    tally = simulate(
        preset="plain", countries=["us", "de"], settings={"rounds": "40"}, seed=1, audit_every_commit=True
    )
    assert (tally.finished, tally.problems) == (1, ())
    assert tally.journeys
    assert simulate(preset="plain", countries=["de", "us"], faults=True, seed=1).problems == ()


def test_the_random_player_answers_a_local_question_and_types_its_dice():
    plan = Plan("cardboard", ["us:one-of-three"], bots=3)
    game = FaultScheduler(plan.arrangement("test"), seed_from(1))
    assert game.play().problems == []
    assert game.accepted["choose"]
