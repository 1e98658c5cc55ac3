"""Every event and every refusal has a sentence, and every sentence has its facts."""

import ast

import pytest

from board_node.local_rules import rule_set_for
from board_node.rules.cards import KEPT
from imonopoly.translator import PLACEHOLDER, Translator, catalogue
from ledger import news
from ledger.events import KINDS
from ledger.refusals import Why
from protos.board_events_pb2 import CardAdded
from protos.game_pb2 import Sentence
from tests.support.games import TWO_TABLES, scripted
from tests.support.hosts import ROOT
from tests.support.random_games import Chaos

EVENTS = {kind.DESCRIPTOR.name: kind for kind in KINDS.values()}
FACT_KINDS = {"", "player", "players", "country", "square", "money", "word"}


def facts_wanted(template):
    wanted = set()
    for name, kind, country in PLACEHOLDER.findall(template):
        assert kind in FACT_KINDS
        wanted |= {name, country or "country"} if kind in ("square", "money") else {name}
    return wanted


def refusals_in_the_source():
    for package in ("ledger", "board_node", "coordinator", "imonopoly"):
        for path in (ROOT / package).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refusal":
                    facts = {keyword.arg for keyword in call.keywords} | (
                        {"country"} if "board_node" in path.parts else set()
                    )
                    yield Why[call.args[0].attr], facts, f"{path.name}:{call.lineno}"


@pytest.mark.parametrize("name", EVENTS)
def test_an_event_has_a_sentence_that_asks_only_for_its_facts(name):
    assert f"event.{name}" in catalogue()
    ledger = (
        "coordinator"
        if EVENTS[name].DESCRIPTOR.file.name.endswith(("orders.proto", "coordinator_events.proto"))
        else "us"
    )
    facts = set(news.sentence(ledger, EVENTS[name]()).facts)
    for key, template in catalogue().items():
        if key.split(".")[:2] == ["event", name]:
            assert facts_wanted(template) <= facts, key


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
    chaos = Chaos(2)
    chaos.play(400)
    translator = chaos.game.translator()
    for name, ledger in chaos.game.ledgers.items():
        for event in (event for commit in ledger.log.commits() for event in commit.events):
            assert "{" not in translator.say(news.sentence(name, event))


def test_a_sentence_names_people_places_and_money():
    game = scripted(TWO_TABLES + "C throw 1 2\nC buy\nC exchange de us 119").game
    told = [
        game.translator().say(item.sentence)
        for commit in game.ledgers["de"].log.commits()
        for item in news.news(commit)
    ]
    assert told == [
        "C throws 1 + 2.",
        "C lands on Turmstraße.",
        "C buys Turmstraße for DM 1,200.",
        "C changes DM 100 into $5.",
    ]


def test_a_name_that_looks_like_a_placeholder_stays_a_name():
    sentence = Sentence(key="event.DiceThrown", facts={"player": "p1", "dice": "1 + 2"})
    assert Translator({"p1": "{dice}"}).say(sentence) == "{dice} throws 1 + 2."


def test_news_tells_no_silent_claim_and_no_order_of_a_deck():
    game = scripted(
        TWO_TABLES.replace("start", "set rent silent\nstart") + "deed C us 3\ntop us chance go\nA throw 1 2"
    ).game
    keys = {
        item.sentence.key.split(".")[1]
        for commit in game.ledgers["us"].log.commits()
        for item in news.news(commit)
    }
    assert keys == {"DeedTransferred", "DiceThrown", "TokenMoved"}
    assert not game.board("us").claims
    assert [action.amount for action in game.actions("us", "p3", "claim_rent")] == [0]
    assert "place" not in news.sentence("us", CardAdded(place=3)).facts
