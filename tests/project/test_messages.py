"""Every event and every refusal has a sentence, and every sentence has its facts."""

import ast
import json
import re

import pytest
from google.protobuf.json_format import ParseDict

from board_node.local_rules import rule_set_for
from board_node.rules.cards import KEPT
from imonopoly.catalogue import catalogue, languages
from imonopoly.translator import Translator
from ledger import event_sentences
from ledger.events import KINDS
from ledger.refusals import Why
from protos.board_events_pb2 import CardAdded
from protos.game_pb2 import Sentence
from protos.gateway_pb2 import Picture
from tests.support.games import TWO_TABLES, news_of, scripted
from tests.support.hosts import ROOT, python
from tests.support.random_games import RandomGame

EVENTS = {kind.DESCRIPTOR.name: kind for kind in KINDS.values()}
SHARED = json.loads((ROOT / "tests/data/sentences.json").read_text(encoding="utf-8"))


def facts_wanted(pattern):
    return set(re.findall(r"\$([A-Za-z]\w*)", pattern))


def refusals_in_the_source():
    for package in ("ledger", "board_node", "coordinator", "imonopoly"):
        for path in (ROOT / package).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refusal":
                    facts = {keyword.arg for keyword in call.keywords}
                    facts |= {"country"} if package == "board_node" else set()
                    yield Why[call.args[0].attr], facts, f"{path.name}:{call.lineno}"


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_has_a_sentence_that_asks_only_for_its_facts(name):
    assert f"event.{name}" in catalogue()
    file = EVENTS[name].DESCRIPTOR.file.name
    ledger = "coordinator" if file.endswith(("orders.proto", "coordinator_events.proto")) else "us"
    facts = set(event_sentences.sentence(ledger, EVENTS[name]()).facts)
    for key, pattern in catalogue().items():
        if key.split(".")[:2] == ["event", name]:
            assert facts_wanted(pattern) <= facts, key


def test_every_refusal_has_a_sentence_and_is_given_its_facts():
    given = list(refusals_in_the_source())
    assert {why for why, _, _ in given} == set(Why)
    for why, facts, place in given:
        assert facts_wanted(catalogue()[f"refusal.{why}"]) <= facts, place


def test_the_catalogue_has_no_sentence_for_an_event_or_refusal_that_does_not_exist():
    for kind, name, *_ in (key.split(".") for key in catalogue()):
        assert name in {"event": EVENTS, "refusal": set(Why)}.get(kind, [name])


def test_every_card_has_its_own_words():
    for effect in {*rule_set_for("official", international=True).effects, *KEPT}:
        assert f"event.CardDrawn.{effect}" in catalogue()


def test_every_event_of_a_real_game_can_be_said():
    random_game = RandomGame(2)
    random_game.play(400)
    translator = random_game.game.translator()
    for name, ledger in random_game.game.ledgers.items():
        for event in (event for commit in ledger.log.commits() for event in commit.events):
            assert "{" not in translator.say(event_sentences.sentence(name, event))


def test_a_sentence_names_people_places_and_money():
    game = scripted(TWO_TABLES + "C throw 1 2\nC buy\nC exchange de us 119").game
    assert [game.translator().say(said) for said in news_of(game, "de")] == [
        "C throws 1 + 2.",
        "C lands on Turmstraße.",
        "C buys Turmstraße for DM\u00a01,200.",
        "C changes DM\u00a0100 into $5.",
    ]


@pytest.mark.parametrize("case", SHARED["sentences"], ids=lambda case: case["key"])
def test_a_sentence_is_said_as_the_browser_says_it_in_every_language(case):
    """client/src/i18n/translator.test.ts holds the browser to the same table."""
    game = ParseDict(SHARED["game"], Picture())
    names = {player.id: player.name for player in game.world.players}
    countries = {country.id: country for country in game.countries}
    sentence = Sentence(key=case["key"], facts=case["facts"])
    assert {code: Translator(names, countries, code).say(sentence) for code in languages()} == case["text"]


def test_a_list_of_names_may_be_longer_than_fluent_allows_by_itself():
    names = {f"p{number}": f"Player number {number}" for number in range(300)}
    assert "Player number 299" in Translator(names).tell("event.GameEnded", winners=",".join(names))


def test_a_command_that_says_no_sentence_does_not_import_fluent():
    probe = "import sys, imonopoly.cli.main, imonopoly.translator; print('fluent' in sys.modules)"
    assert python("-c", probe, check=True).stdout.strip() == "False"


def test_news_tells_no_silent_claim_and_no_order_of_a_deck():
    silent = TWO_TABLES.replace("start", "set rent silent\nstart")
    game = scripted(silent + "deed C us 3\ntop us chance go\nA throw 1 2").game
    keys = {said.key.split(".")[1] for said in news_of(game, "us")}
    assert keys == {"DeedTransferred", "DiceThrown", "TokenMoved"}
    assert not game.board("us").claims
    assert [action.amount for action in game.actions("us", "p3", "claim_rent")] == [0]
    assert "place" not in event_sentences.sentence("us", CardAdded(place=3)).facts
