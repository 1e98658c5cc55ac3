"""Every language says all that English says, with the same facts."""

import re
from functools import cache

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.serializer import serialize_expression

from board_node import editions
from board_node.local_rules import RULE_SETS
from imonopoly.catalogue import ENGLISH, catalogue, dotted, languages, part_patterns, part_source
from imonopoly.translator import FUNCTIONS
from tests.support.games import news_of, scripted
from tests.support.hosts import ROOT

LOCALES = ROOT / "imonopoly/locales"
PARTS = sorted(file.stem for file in (LOCALES / ENGLISH).iterdir())
RULE_SET_PARTS = [part for part in PARTS if part.startswith("rules-")]
TRANSLATIONS = [language for language in languages() if language != ENGLISH]

# What is rightly the same as in English. A sentence with no word outside its placeables needs no entry.
EVERYWHERE = {"International Monopoly", "Bot", "Bots", "return, deport-uk", "Portugal"}
SHARED_WITH_ENGLISH = {
    "de": {"Japan", "Hotel", "Name", "Party", "in { $time }"},
    "fr": {
        *("Canada", "Chance", "Console", "Corrections", "France", "Minutes", "Pages", "Portrait"),
        *("Signature", "Table", "Table { $number }", "Tables"),
    },
    "es": {"Australia", "Austria", "India", "Hotel", "hotel", "No", "no"},
}


def nodes(node):
    """A piece of Fluent's syntax tree and all that is inside it."""
    yield node
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.BaseNode):
                yield from nodes(child)


@cache
def entries(language, part):
    body = FluentParser(with_spans=False).parse(part_source(language, part)).body
    return [entry for entry in body if not isinstance(entry, ast.BaseComment)]


def messages(language):
    return {(part, entry.id.name): entry for part in PARTS for entry in entries(language, part)}


def words_of(message):
    return "".join(node.value for node in nodes(message) if isinstance(node, ast.TextElement))


def facts_of(message):
    """The facts that a message shows, with their functions. Plurals differ between languages."""
    inside = list(nodes(message))
    selects = (node for node in inside if isinstance(node, ast.SelectExpression))
    selectors = [id(node) for select in selects for node in nodes(select.selector)]
    shown = (node for node in inside if isinstance(node, ast.VariableReference | ast.FunctionReference))
    return {serialize_expression(node) for node in shown if id(node) not in selectors}


def test_there_are_four_languages_or_more():
    assert set(languages()) >= {"en", "de", "fr", "es"}


def test_the_browser_offers_every_language():
    source = (ROOT / "client/src/i18n/languages.ts").read_text(encoding="utf-8")
    assert sorted(re.findall(r'\b([a-z]{2}): "', source)) == languages()


@pytest.mark.parametrize("language", languages())
def test_each_file_holds_only_messages_that_can_be_parsed_one_at_a_time(language):
    assert sorted(file.stem for file in (LOCALES / language).iterdir()) == PARTS
    for part in PARTS:
        whole = entries(language, part)
        assert [entry for entry in whole if not isinstance(entry, ast.Message)] == [], part
        assert [dotted(entry.id.name) for entry in whole] == list(part_patterns(language, part))
        for node in (node for entry in whole for node in nodes(entry)):
            assert not isinstance(node, ast.MessageReference | ast.TermReference | ast.Attribute), part
            assert not isinstance(node, ast.FunctionReference) or node.id.name in FUNCTIONS, part


@pytest.mark.parametrize("language", languages())
def test_a_key_is_in_one_part_unless_rule_sets_have_the_very_same_sentence(language):
    first = {}
    for part in PARTS:
        for key, pattern in part_patterns(language, part).items():
            earlier_part, earlier = first.setdefault(key, (part, pattern))
            if earlier_part != part:
                assert {earlier_part, part} <= set(RULE_SET_PARTS), key
                assert earlier == pattern, key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys_and_facts(language):
    def facts(language):
        return {place: facts_of(message) for place, message in messages(language).items()}

    assert facts(language) == facts(ENGLISH)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_nothing_is_left_in_english_or_left_empty(language):
    english, translated = catalogue(), catalogue(language)
    worded = {place for place, said in messages(ENGLISH).items() if re.search("[A-Za-z]{2}", words_of(said))}
    titles = {english.get(dotted(f"local.{rules}.title")) for rules in RULE_SETS}  # some are proper names
    same = {english[key] for key in (dotted(id) for _, id in worded) if translated[key] == english[key]}
    assert same - titles - EVERYWHERE - SHARED_WITH_ENGLISH.get(language, set()) == set()
    assert worded <= {place for place, said in messages(language).items() if words_of(said)}


def test_english_names_countries_and_squares_as_the_editions_do():
    english = catalogue()
    for key, name in english.items():
        if key.startswith("country."):
            assert editions.load(key.removeprefix("country.")).name == name
    printed = {square.name for square in editions.load("us").squares if not square.group}
    assert {name for key, name in english.items() if key.startswith("square.")} == printed


@pytest.mark.parametrize("part", RULE_SET_PARTS)
def test_a_rule_set_s_part_has_no_sentence_for_the_tables_of_another(part):
    rules = part.removeprefix("rules-")
    assert rules in RULE_SETS
    local = [key for key in part_patterns(ENGLISH, part) if key.startswith("local.")]
    assert local
    assert [key for key in local if not key.startswith(dotted(f"local.{rules}."))] == []


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_rule_set_tells_a_traveller_three_lines(rules):
    series = dotted(f"local.{rules}.differs.")
    lines = {key: line for key, line in catalogue().items() if key.startswith(series)}
    assert sorted(lines) == [f"{series}{number}" for number in (1, 2, 3)]
    # The set-up shows them before there is a table, and so before there is a starting cash.
    assert "$cash" not in "".join(lines.values())


def test_what_a_rule_set_replaces_is_a_general_sentence_or_a_variant_of_one():
    english = catalogue()
    rule_sets = "|".join(re.escape(dotted(rules)) for rules in RULE_SETS)
    replacement = rf"local\.(?:{rule_sets})\.(?:alone\.)?+(?!title$|differs\.|rule\.|deed\.)(.+)"
    for key in english:
        if replaced := re.fullmatch(replacement, key):
            assert replaced[1] in english or replaced[1].rpartition(".")[0] in english, key


@pytest.mark.parametrize("rules", [part.removeprefix("rules-") for part in RULE_SET_PARTS])
@pytest.mark.slow
def test_no_news_of_a_rule_set_needs_the_sentences_of_another(rules):
    """A browser has fetched only those of the rule sets in its game."""
    fetched = {*part_patterns(ENGLISH, "game"), *part_patterns(ENGLISH, f"rules-{rules}")}
    cases = (case.read_text(encoding="utf-8") for case in (ROOT / "tests/cases").glob("L*.game"))
    games = [scripted(case).game for case in cases if re.search(f"^game .*:{rules}\\b", case, re.MULTILINE)]
    told = {said.key for game in games for ledger in game.ledgers for said in news_of(game, ledger)}
    assert told
    assert told & set(catalogue()) <= fetched
