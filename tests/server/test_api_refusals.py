"""A screen is told a sentence of the catalogue, whatever has gone wrong on the host."""

import asyncio

import pytest

from imonopoly.bad_input import BadInput, about_own_file
from imonopoly.catalogue import catalogue, languages
from imonopoly.server.games.set_up_choices import LocalLobby
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.setup.config import parse_config
from imonopoly.storage.reading import read_game
from imonopoly.translator import Translator
from ledger.refusals import Refusal
from protos.gateway_pb2 import SetUpRequest
from tests.support.games import TWO_TABLES, lobby, stored


def refusal_of(work):
    with pytest.raises(Refusal) as refused, refusing_bad_input():
        work()
    return refused.value


@pytest.mark.parametrize(
    ("file", "content", "why"),
    [
        ("game.json", b"{", "game_damaged"),
        ("game.json", b"{}", "game_damaged"),
        ("game.json", b'{"format": 99}', "game_too_new"),
        ("us.sqlite", b"no database" * 99, "game_damaged"),
        ("game.json", None, "no_access_to_files"),
    ],
)
def test_what_is_wrong_with_a_stored_game_is_told_without_its_path(tmp_path, file, content, why):
    (path := stored(tmp_path, TWO_TABLES) / file).unlink()
    if content:
        path.write_bytes(content)
    else:
        path.mkdir()
    refusal = refusal_of(lambda: read_game(tmp_path))
    assert (refusal.why, refusal.facts) == (why, {})


def test_only_a_message_about_a_users_own_file_is_shown_as_it_is():
    def load():
        parse_config('preset = "party"\nbots = many', "class.toml")

    assert refusal_of(load).facts == {}
    assert refusal_of(about_own_file()(load)).facts["problem"].startswith("class.toml:2: ")
    assert str(BadInput("plain", refusal=refusal_of(load))) == "plain"


def test_no_other_sentence_quotes_an_error():
    def quotes(sentence):
        return any(f"${fact}" in sentence for fact in ("problem", "cause", "path"))

    assert {key for key, sentence in catalogue().items() if quotes(sentence)} == {
        "refusal.bad_input",
        "ui.position.broken",
    }


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"settings": {"minutes": "0"}}, "bad_number"),
        ({"settings": {"rate.de": "0"}}, "bad_rate"),
        ({"settings": {"rate.us": "2"}}, "first_rate"),
        ({"settings": {"pace": "slow"}}, "bad_set_up"),
        ({"bots": 5000}, "too_many_bots"),
        ({"countries": ["us"] * 65}, "bad_table_count"),
    ],
)
def test_a_slip_in_the_set_up_form_is_told_in_every_language(fields, why):
    host = LocalLobby(lambda: lobby("plain", "us de", 0).coordinator)
    with pytest.raises(Refusal) as refused:
        asyncio.run(host.arrange(SetUpRequest(**{"countries": ["us", "de"], **fields})))
    sentence = refused.value.sentence()
    said = {Translator(language=language).say(sentence) for language in languages()}
    assert (refused.value.why, len(said)) == (why, len(languages()))
    assert not [text for text in said if sentence.facts["problem"] in text]
