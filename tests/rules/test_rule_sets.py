"""What holds for every listed rule set, and for the one that the docs add as an example."""

import pytest
from fluent.syntax import FluentParser

from board_node import view
from board_node.local_rules import RULE_SETS
from imonopoly import simulate
from imonopoly.bot_games.bot_game import BotRun
from imonopoly.catalogue import ENGLISH, dotted, part_patterns
from imonopoly.reports.debrief import Analysis
from imonopoly.setup.plan import Plan
from imonopoly.simulation.faults.scheduler import FaultScheduler
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.record import Replay
from ledger import news
from ledger.core import COORDINATOR
from ledger.reasons import Cause
from protos.board_events_pb2 import (
    BuildingsChanged,
    DeedTransferred,
    LeaderFound,
    LocalRuleApplied,
    OpeningThrown,
)
from protos.orders_pb2 import ClosingBegun
from tests.support.debriefs import record_of
from tests.support.games import events, scripted
from tests.support.hosts import ROOT

CLASSIC_QUESTIONS = {*RULE_SETS["official"].questions, "journey"}
# The general sentence of these events would say nothing of what has happened.
NEED_THEIR_OWN = ("event.LocalRuleApplied.", "event.CounterSet.", "event.ClosingBegun.", "event.CardDrawn.")


def example(name):
    return (ROOT / "docs/examples/taxi" / name).read_text(encoding="utf-8")


@pytest.fixture
def taxi(monkeypatch):
    module = {}
    exec(example("taxi.py"), module)
    monkeypatch.setitem(RULE_SETS, "taxi", module["TAXI"])


def played_by_bots(rules, seed=1, rounds=40):
    plan = Plan("classic", [f"us:{rules}"], {"rounds": str(rounds)}, bots=4)
    game = InMemoryGame(plan.arrangement("test"), seed_from(seed))
    outcome = BotRun(game, str(seed)).play()
    assert (outcome.finished, outcome.problems) == (True, [])
    return game


def keys_shown(game):
    """Of all the news, pieces and choices that a screen would have drawn."""
    replay, keys = Replay(), set()
    for commit in record_of(game).merged():
        replay.apply(commit)
        keys |= {item.sentence.key for item in news.news(commit)}
        if commit.ledger != COORDINATOR:
            board = replay.boards[commit.ledger]
            keys |= {f"piece.{piece.kind}" for piece in (board.rules.pieces or (lambda board: ()))(board)}
            for kind in ("choose", "throw_dice") if board.turn.question else ():
                keys |= {action.label.key for action in view.actions(board, board.turn.question.player, kind)}
    return keys - {""}


def keys_in(part):
    return set(part_patterns(ENGLISH, part))


def lacking(rules, own, game):
    """A phone has the general sentences, those of the rule sets in its game, and more on its rules page."""
    known = {*own, *keys_in("game"), *keys_in("play")}
    known |= {key for key in keys_in("help") if key.startswith("rules.")}
    known |= {key.removeprefix(dotted(f"local.{rules}.")).removeprefix("alone.") for key in known}
    wanted = {f"differs.{number}" for number in (1, 2, 3)}
    wanted |= {"title", "rule.1"} if own else {f"ui.rules.{rules}", f"rules.set.{rules}"}
    for kind in RULE_SETS[rules].questions.keys() - CLASSIC_QUESTIONS:
        wanted |= {f"question.{kind}", f"word.{kind}", f"ui.table.waits.{kind}"}
    for key in keys_shown(game):
        may_fall_back = key.startswith("event.") and not key.startswith(NEED_THEIR_OWN)
        wanted.add(".".join(key.split(".")[:2]) if may_fall_back else key)
    return sorted(wanted - known)


@pytest.mark.parametrize("rules", list(RULE_SETS))
def test_bots_finish_a_game_that_has_all_its_sentences_and_whose_books_give_its_standings(rules):
    game = played_by_bots(rules)
    assert lacking(rules, keys_in(f"rules-{rules}"), game) == []
    analysis = Analysis(record_of(game))
    for row in game.coordinator.state.standings.players:
        assert analysis.statement(row.player).net_worth == row.net_worth


@pytest.mark.parametrize("rules", list(RULE_SETS))
def test_a_game_under_faults_keeps_every_promise_and_ends(rules):
    tally = simulate(faults=True, preset="cardboard", countries=[f"us:{rules}"], seed=1)
    assert (tally.finished, tally.problems) == (1, ())
    assert tally.throws


def test_so_does_a_room_with_every_rule_set_at_once():
    plan = Plan("party", [f"us:{rules}" for rules in RULE_SETS], bots=3 * len(RULE_SETS))
    game = FaultScheduler(plan.arrangement("test"), seed_from(1))
    outcome = game.play()
    assert (outcome.finished, outcome.problems) == (True, [])
    assert outcome.counts["journeys"]
    assert game.accepted["choose"]
    assert [board.moves > 0 for board in game.checker.replay.boards.values()] == [True] * len(RULE_SETS)


def test_among_sore_losers_the_lowest_throw_leads_and_bots_use_the_top_hat():
    reasons = set()
    for game in (played_by_bots("sore-losers", seed) for seed in range(6)):
        first_round = {throw.player: sum(throw.dice) for throw in events(game, "us", OpeningThrown)[:4]}
        assert first_round[events(game, "us", LeaderFound)[0].player] == min(first_round.values())
        told = events(game, "us", LocalRuleApplied | DeedTransferred | BuildingsChanged)
        reasons |= {event.reason for event in told}
    assert reasons >= {"hat_taken", "coin_taken", "coin_lost", Cause.THEFT, Cause.FREE_HOUSE}


def test_the_docs_list_every_rule_set():
    page = (ROOT / "docs/rules/local-rules.md").read_text(encoding="utf-8")
    assert [rules for rules in RULE_SETS if f"| [`{rules}`](" not in page] == []


def test_the_example_passes_its_script(taxi):
    assert events(scripted(example("taxi.game")).game, "us", LocalRuleApplied)


def test_bots_play_the_example_to_its_own_ending_with_its_own_sentences(taxi):
    game = played_by_bots("taxi", rounds=200)
    assert [closing.reason for closing in events(game, COORDINATOR, ClosingBegun)] == ["last_ride"]
    messages = FluentParser().parse(example("rules-taxi.ftl")).body
    sentences = {dotted(message.id.name): message for message in messages}
    assert lacking("taxi", sentences, game) == []
    del sentences["choice.taxi.ride"], sentences["local.taxi.differs.3"]
    assert lacking("taxi", sentences, game) == ["choice.taxi.ride", "differs.3"]


def test_the_example_holds_among_countries_under_faults(taxi):
    def has_a_choice(seed):
        plan = Plan("party", ["us:taxi", "de:taxi"], bots=6)
        game = FaultScheduler(plan.arrangement("test"), seed_from(seed))
        assert game.play().problems == []
        return game.accepted["choose"]

    assert any(map(has_a_choice, range(1, 10)))
