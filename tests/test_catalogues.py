"""Every language says all that English says, with the same facts."""

import json
import re

import pytest

from board_node import editions
from client.messages import ENGLISH, PLACEHOLDER, languages
from tests.hosts import ROOT

TRANSLATIONS = [language for language in languages() if language != ENGLISH]

# What is rightly the same as in English. A sentence with no word outside its placeholders needs no entry.
EVERYWHERE = {"International Monopoly", "Bot", "Bots", "return, deport-uk"}
SHARED_WITH_ENGLISH = {
    "de": {"Hotel", "Name", "Party", "in {time}"},
    "fr": {
        *("Chance", "Console", "Corrections", "France", "Minutes", "Pages", "Portrait", "Signature"),
        *("Table", "Table {number}", "Tables"),
    },
    "es": {"Hotel", "hotel", "No", "no"},
}


def no_key_twice(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


def as_written(language):
    """Without the English that the game falls back on."""
    parts = (ROOT / "client/messages").rglob(f"{language}.json")
    pairs = (json.loads(part.read_text(encoding="utf-8"), object_pairs_hook=list) for part in parts)
    return no_key_twice([pair for part in pairs for pair in part])


def test_there_are_four_languages_or_more():
    assert set(languages()) >= {"en", "de", "fr", "es"}


def test_the_browser_offers_every_language():
    source = (ROOT / "client/web/src/words/languages.ts").read_text(encoding="utf-8")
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
    same = {english[key] for key in worded if translated.get(key) == english[key]}
    assert same - EVERYWHERE - SHARED_WITH_ENGLISH.get(language, set()) == set()
    assert [key for key in worded if not translated.get(key, "").strip()] == []


def test_english_names_countries_and_squares_as_the_editions_do():
    english = as_written(ENGLISH)
    for key, name in english.items():
        if key.startswith("country."):
            assert editions.load(key.removeprefix("country.")).name == name
    printed = {square.name for square in editions.load("us").squares if not square.group}
    assert {name for key, name in english.items() if key.startswith("square.")} == printed
