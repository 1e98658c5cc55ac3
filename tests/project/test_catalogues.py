"""Every language says all that English says, with the same facts."""

import json
import re

import pytest

from board_node import editions
from board_node.local_rules import RULE_SETS
from imonopoly.translator import ENGLISH, PLACEHOLDER, catalogue, languages, local_parts
from ledger.news import news
from tests.support.games import scripted
from tests.support.hosts import ROOT

MESSAGES = ROOT / "imonopoly/locales"
TRANSLATIONS = [language for language in languages() if language != ENGLISH]

# What is rightly the same as in English. A sentence with no word outside its placeholders needs no entry.
EVERYWHERE = {"International Monopoly", "Bot", "Bots", "return, deport-uk", "Portugal"}
SHARED_WITH_ENGLISH = {
    "de": {"Japan", "Hotel", "Name", "Party", "in {time}"},
    "fr": {
        *(
            "Canada",
            "Chance",
            "Console",
            "Corrections",
            "France",
            "Minutes",
            "Pages",
            "Portrait",
            "Signature",
        ),
        *("Table", "Table {number}", "Tables"),
    },
    "es": {"Australia", "Austria", "India", "Hotel", "hotel", "No", "no"},
}


def no_key_twice(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


def as_written(language):
    """Without the English that the game falls back on. Two rule sets may have the very same sentence."""
    general, local = [], set()
    for part in MESSAGES.rglob(f"{language}.json"):
        pairs = json.loads(part.read_text(encoding="utf-8"), object_pairs_hook=no_key_twice).items()
        if part.parent.name.startswith("rules-"):
            local.update(pairs)
        else:
            general += pairs
    return no_key_twice([*general, *local])


def test_there_are_four_languages_or_more():
    assert set(languages()) >= {"en", "de", "fr", "es"}


def test_the_browser_offers_every_language():
    source = (ROOT / "client/src/words/languages.ts").read_text(encoding="utf-8")
    assert sorted(re.findall(r'\b([a-z]{2}): "', source)) == languages()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys_and_placeholders(language):
    def placeholders(catalogue):
        return {key: set(PLACEHOLDER.findall(sentence)) for key, sentence in catalogue.items()}

    assert placeholders(as_written(language)) == placeholders(as_written(ENGLISH))


@pytest.mark.parametrize("language", languages())
def test_no_placeholder_is_half_written(language):
    for key, sentence in as_written(language).items():
        assert not {"{", "}"} & set(PLACEHOLDER.sub("", sentence)), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_nothing_is_left_in_english_or_left_empty(language):
    english, translated = as_written(ENGLISH), as_written(language)
    worded = {
        key for key, sentence in english.items() if re.search(r"[A-Za-z]{2}", PLACEHOLDER.sub("", sentence))
    }
    titles = {english.get(f"local.{rules}.title") for rules in RULE_SETS}  # some are proper names
    same = {english[key] for key in worded if translated.get(key) == english[key]}
    assert same - titles - EVERYWHERE - SHARED_WITH_ENGLISH.get(language, set()) == set()
    assert [key for key in worded if not translated.get(key, "").strip()] == []


def test_english_names_countries_and_squares_as_the_editions_do():
    english = as_written(ENGLISH)
    for key, name in english.items():
        if key.startswith("country."):
            assert editions.load(key.removeprefix("country.")).name == name
    printed = {square.name for square in editions.load("us").squares if not square.group}
    assert {name for key, name in english.items() if key.startswith("square.")} == printed


def test_each_folder_of_local_sentences_is_a_rule_set_s_and_has_its_keys_in_every_language():
    for folder in MESSAGES.glob("rules-*"):
        rules = folder.name.removeprefix("rules-")
        parts = local_parts(rules)
        assert rules in RULE_SETS
        assert {language: set(part) for language, part in parts.items()} == {
            language: set(parts[ENGLISH]) for language in languages()
        }
        assert {key.split(".")[1] for key in parts[ENGLISH] if key.startswith("local.")} == {rules}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_rule_set_tells_a_traveller_three_lines(rules):
    lines = {key: line for key, line in as_written(ENGLISH).items() if f"local.{rules}.differs." in key}
    assert sorted(lines) == [f"local.{rules}.differs.{number}" for number in (1, 2, 3)]
    # The set-up shows them before there is a table, and so before there is a starting cash.
    assert "{cash" not in "".join(lines.values())


def test_what_a_rule_set_replaces_is_a_general_sentence_or_a_variant_of_one():
    english = as_written(ENGLISH)
    for key in english:
        if replaced := re.fullmatch(
            r"local\.[\w-]+\.(?:alone\.)?+(?!title$|differs\.|rule\.|deed\.)(.+)", key
        ):
            assert replaced[1] in english or replaced[1].rpartition(".")[0] in english, key


@pytest.mark.parametrize("rules", [rules for rules in RULE_SETS if local_parts(rules)])
def test_no_news_of_a_rule_set_needs_the_sentences_of_another(rules):
    """A browser has fetched only those of the rule sets in its game."""
    fetched = {*json.loads((MESSAGES / "en.json").read_text(encoding="utf-8")), *local_parts(rules)[ENGLISH]}
    cases = (case.read_text(encoding="utf-8") for case in (ROOT / "tests/cases").glob("L*.game"))
    games = [scripted(case).game for case in cases if re.search(f"^game .*:{rules}\\b", case, re.MULTILINE)]
    commits = (
        commit for game in games for ledger in game.ledgers.values() for commit in ledger.log.commits()
    )
    told = {item.sentence.key for commit in commits for item in news(commit)}
    assert told
    assert told & set(catalogue()) <= fetched
