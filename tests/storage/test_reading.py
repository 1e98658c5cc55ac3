"""A stored game is read as far as it goes, and its folder is never written to."""

import shutil

import pytest

from imonopoly import BadInput
from imonopoly.storage.reading import read_game
from imonopoly.storage.verifying import problems_in
from ledger.store import StoredLog
from tests.support.exports import contents
from tests.support.games import TWO_TABLES, stored, stored_script
from tests.support.random_games import RandomGame


@pytest.mark.parametrize("lost", [(), ("*-shm",), ("secrets.json",)])
def test_a_game_that_crashed_is_read_to_its_last_event_and_left_as_it_is(tmp_path, lost):
    game = stored_script(tmp_path / "game", TWO_TABLES + "A throw 1 2").game
    crashed = shutil.copytree(tmp_path / "game", tmp_path / "crashed", ignore=shutil.ignore_patterns(*lost))
    game.close()
    before = contents(crashed)
    assert before["us.sqlite-wal"]
    assert read_game(crashed) == read_game(tmp_path / "game")
    assert contents(crashed) == before


@pytest.mark.parametrize("seed", [5, 9])
def test_a_game_that_goes_on_during_the_reading_is_read_whole(location, monkeypatch, seed):
    random_game = RandomGame.stored(location, seed)
    written = [ledger.log for ledger in random_game.game.ledgers.values()]

    def after_more_play(read):
        def reading(log, *arguments):
            if log not in written:
                random_game.play(6)
            return read(log, *arguments)

        return reading

    for method in ("commits", "followed"):
        monkeypatch.setattr(StoredLog, method, after_more_play(getattr(StoredLog, method)))
    records = [read_game(location) for _ in range(4)]
    random_game.game.close()
    assert records[0].length < records[-1].length
    assert [problems_in(record) for record in records] == [[]] * 4


def test_a_ledger_from_an_older_copy_of_the_folder_is_named(tmp_path):
    game = stored(tmp_path / "game", TWO_TABLES + "A exchange us de 100")
    shutil.copy(stored(tmp_path / "older", TWO_TABLES) / "us.sqlite", game)
    with pytest.raises(BadInput, match=r"event \d+ of us, is not in the logs"):
        read_game(game)
