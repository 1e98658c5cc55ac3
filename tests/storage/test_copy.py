"""A copy is the same game, whole, or there is none."""

import shutil
import stat

import pytest

from imonopoly import BadInput, copy, fork, verify
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.storage.locations import holds_game, location_of, open_game, require_free
from imonopoly.storage.reading import read_game
from imonopoly.storage.stored_game import POSITION
from ledger.log import StoreFailed
from ledger.store import StoredLog
from tests.saving import SAVED_GAMES
from tests.support.database_relay import Break, relay_to
from tests.support.exports import contents
from tests.support.games import TWO_TABLES, stored
from tests.support.hosts import Host, imonopoly
from tests.support.personal_data import personal_game, personal_lobby
from tests.support.postgres import PASSWORD
from tests.support.random_games import RandomGame
from tests.support.stores import sql

ROWS = "SELECT originator_version, topic, state FROM stored_events WHERE originator_id = '{}' ORDER BY 1"


def whole(location):
    record, game = read_game(location), open_game(location)
    rows = {ledger: sql(location, ledger, ROWS.format(ledger)) for ledger in record.logs}
    return record, rows, game.game, game.secrets(), game.read_file(POSITION)


@pytest.mark.parametrize("play", [personal_lobby, personal_game])
def test_a_game_goes_into_a_database_and_back_unchanged(postgres, tmp_path, play):
    play(original := tmp_path / "game").close()
    (original / POSITION).write_text("player Zoë us", encoding="utf-8")
    before, url = contents(original), location_of(postgres.new_url())
    assert copy(original, url) == copy(url, tmp_path / "back") == read_game(original).length
    assert contents(original) == before
    assert whole(original) == whole(url) == whole(tmp_path / "back")
    assert stat.S_IMODE((tmp_path / "back/secrets.json").stat().st_mode) == 0o600


@pytest.mark.parametrize("archive", sorted(SAVED_GAMES.glob("*.zip")), ids=lambda archive: archive.stem)
def test_a_saved_game_is_whole_in_a_database(postgres, tmp_path, archive):
    shutil.unpack_archive(archive, tmp_path)
    copy(tmp_path / "game", url := postgres.new_url())
    assert (read_game(url), verify(url).problems) == (read_game(tmp_path / "game"), ())


def test_a_game_goes_on_in_the_database_with_the_keys_that_it_had(postgres, tmp_path):
    game = stored(tmp_path / "game", TWO_TABLES.replace("start", "set rounds 2\nstart") + "A throw 4 6")
    folder = fork(game, at=read_game(game).length, out=tmp_path / "bots", bots=True)
    done = imonopoly("copy", folder, url := postgres.new_url())
    assert (done.returncode, PASSWORD in done.stdout + done.stderr) == (0, False)
    with Host(url, "--start", "--bot-delay", 0) as after:
        after.wait_for("Winner: ")
    assert after.facilitator_key == Keys(open_game(folder).secrets().keys).issue(Identity(Role.FACILITATOR))
    assert verify(url).problems == ()


def test_the_copy_of_a_running_game_has_followed_all_that_it_has_reacted_to(location, tmp_path, monkeypatch):
    random_game = RandomGame.stored(location, 5)
    written, followed = [ledger.log for ledger in random_game.game.ledgers.values()], StoredLog.followed

    def before_more_play(log, source):
        position = followed(log, source)
        if log not in written:
            random_game.play(20)
        return position

    with monkeypatch.context() as patch:
        patch.setattr(StoredLog, "followed", before_more_play)
        copy(location, tmp_path / "copy")
    random_game.game.close()
    record = read_game(tmp_path / "copy")
    reactions = [commit for commit in record.merged() if commit.cause_ledger]
    assert all(record.followed[c.ledger, c.cause_ledger] >= c.cause_position for c in reactions)
    assert verify(tmp_path / "copy").problems == ()


def test_a_copy_replaces_nothing(location, tmp_path):
    before = whole(stored(location, TWO_TABLES))
    with pytest.raises(BadInput, match=r"needs an empty folder|this name is taken"):
        copy(stored(tmp_path / "other", TWO_TABLES + "A throw 4 6"), location)
    with pytest.raises(BadInput, match=r"own folder|this name is taken"):
        copy(location, location)
    (tmp_path / "keys").mkdir()
    (tmp_path / "keys/secrets.json").touch()
    with pytest.raises(BadInput, match="replaces nothing"):
        copy(location, tmp_path / "keys")
    assert whole(location) == before


def test_a_copy_that_fails_leaves_nothing_and_was_never_seen(location, tmp_path, monkeypatch):
    restore = StoredLog.restore

    def full_at_the_last(log, rows, *more):
        assert not holds_game(location)
        if rows[0].originator_id == "de":
            raise StoreFailed("the disk is full")
        restore(log, rows, *more)

    original = stored(tmp_path / "original", TWO_TABLES)
    monkeypatch.setattr(StoredLog, "restore", full_at_the_last)
    with pytest.raises(BadInput, match="disk is full"):
        copy(original, location)
    require_free(location)
    assert list(tmp_path.iterdir()) == [original]


@pytest.mark.parametrize(
    ("word", "how"), [(b"de follows", Break.BEFORE), (b"COMMIT", Break.AFTER)], ids=["early", "late"]
)
def test_a_copy_whose_connection_breaks_is_whole_or_absent(postgres, tmp_path, word, how):
    original, url = stored(tmp_path, TWO_TABLES), location_of(postgres.new_url())
    with relay_to(postgres) as relay:
        relay.break_at(word, how, after=b"us follows")
        with pytest.raises(BadInput, match="connection to the database has broken"):
            copy(original, relay.to(url))
    if how is Break.BEFORE:
        assert not holds_game(url)
        copy(original, url)
    assert whole(url) == whole(original)


def test_a_damaged_game_is_not_copied(location, tmp_path):
    sql(original := stored(tmp_path / "original", TWO_TABLES), "us", "UPDATE stored_events SET topic = 'x'")
    with pytest.raises(BadInput, match="the ledger of us is damaged"):
        copy(original, location)
    require_free(location)
