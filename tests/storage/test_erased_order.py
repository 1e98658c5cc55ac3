"""Erasing stores the game renumbered, so nothing in its store or on its screens follows the class list."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from imonopoly import BadInput, copy, erase, verify
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.storage import replacing
from imonopoly.storage.erasing import awaits_renumbering, erase_everything
from imonopoly.storage.locations import location_of, open_game
from imonopoly.storage.reading import read_game
from imonopoly.storage.record import Record, Replay
from imonopoly.storage.renumbering import renumbered
from imonopoly.storage.renumbering.random_numbers import numbers
from imonopoly.storage.reopening import opened
from ledger.core import COORDINATOR
from tests.saving import SAVED_GAMES
from tests.support.games import TWO_TABLES, stored
from tests.support.gateway_api import api_of
from tests.support.hosts import Host
from tests.support.lobbies import Refused, ask, host_in, status_of

FAILING_TO_REPLACE = """
from imonopoly.bad_input import BadInput
from imonopoly.storage.folder import GameFolder
def replace(*_):
    raise BadInput("No space left on device")
GameFolder.replace = replace
"""


@pytest.fixture
def released(tmp_path):
    """A game that a release has stored."""
    shutil.unpack_archive(SAVED_GAMES / "format-1-facilitated-cardboard.zip", tmp_path / "released")
    return tmp_path / "released" / "game"


def new_ids(record):
    ids = {id: f"p{number}" for id, number in numbers(record).items()}
    assert any(old != new for old, new in ids.items())
    return ids


def seats(record, ids):
    world = Replay.of(record.merged()).world
    return {c: [ids.get(player.id, player.id) for player in world.seated(c)] for c in world.nations}


def cash(boards, ids):
    return {(b.country, ids.get(a.player, a.player)): a.cash for b in boards for a in b.accounts}


def events_of(record):
    return {
        ledger: [event for commit in log for event in commit.events] for ledger, log in record.logs.items()
    }


def erase_only_the_names(location):
    """As the release did, and as a lone coordinator does."""
    with opened(open_game(location), read_game(location)) as game:
        game.carry_out_or_raise(command=erase_everything())


def test_the_stored_game_is_the_renumbered_one_with_new_secrets(released, location):
    copy(released, location)
    before, secrets = read_game(location), open_game(location).secrets()
    erase(location)
    after = read_game(location)
    assert verify(location).problems == ()
    for ledger, events in events_of(renumbered(before)).items():
        assert events_of(after)[ledger][: len(events)] == events
    assert {commit.wall_ms for commit in after.merged()} == {0}
    assert seats(after, {}) == seats(before, new_ids(before))
    assert {secrets.keys, secrets.seed}.isdisjoint(vars(open_game(location).secrets()).values())
    erase(location)
    assert seats(read_game(location), {}) == seats(after, {})


def test_no_old_row_log_or_secret_is_left_in_a_folder(released):
    (released / "host.log").write_text('{"player": "p3"}')
    with closing(open_game(released).open_log(COORDINATOR, writable=False)) as log:
        old = [row.hash for row in log.sealed_rows(50)]
    old += [secret.hex().encode() for secret in vars(open_game(released).secrets()).values()]
    ledgers = {path.name for path in released.glob("*.sqlite")}
    erase(released)
    assert {path.name for path in released.iterdir()} == {*ledgers, "game.json", "secrets.json", "host.lock"}
    assert not [trace for trace in old for path in released.iterdir() if trace in path.read_bytes()]


def test_no_old_row_or_secret_is_left_in_a_database_and_a_backup_only_delays_that(released, postgres):
    def left():
        backup.execute("CHECKPOINT")
        paths = backup.execute(
            """SELECT pg_relation_filepath(pg_class.oid) FROM pg_class
            JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE nspname = %s""",
            [url.schema],
        )
        files = b"".join((postgres.data / path).read_bytes() for (path,) in paths if path)
        return [trace for trace in old if trace in files]

    copy(released, url := location_of(postgres.new_url()))
    with closing(open_game(url).open_log(COORDINATOR, writable=False)) as log:
        old = [log.last_row().hash, open_game(url).secrets().seed.hex().encode()]
    with psycopg.connect(postgres.server) as backup:
        backup.execute(f'SELECT FROM "{url.schema}".stored_events')
        with pytest.raises(BadInput, match="erase again"):
            erase(url)
        assert (left(), verify(url).problems) == (old, ())
        backup.rollback()
        erase(url)
        assert left() == []


@pytest.mark.parametrize("store", ["folder", "database"])
def test_a_running_game_comes_back_renumbered_and_no_old_key_opens_a_seat(released, store, tmp_path, request):
    location = tmp_path / "game" if store == "folder" else request.getfixturevalue("postgres").new_url()
    copy(released, location)
    ids, old_keys = new_ids(read_game(location)), Keys(open_game(location).secrets().keys)
    with host_in(tmp_path, location, "--start") as host, api_of(host) as api, ThreadPoolExecutor() as phones:
        tables = len(read_game(location).logs) - 1
        before = api.picture(api.facilitator, lambda picture: len(picture.boards) == tables)
        erasing = phones.submit(status_of, host, "EraseGame")
        while not erasing.done():  # whatever they are told meanwhile, the host must not fail
            api.order(player="p1", country=before.boards[0].country, buy={})
        assert erasing.result() == 200

        after = api.picture(api.facilitator, lambda picture: len(picture.boards) == tables)
        assert cash(after.boards, {}) == cash(before.boards, ids)
        assert sorted(player.name for player in after.world.players) == sorted(f"#{id[1:]}" for id in ids)
        for id in ids:
            key = old_keys.issue(Identity(Role.PLAYER, id, generation=10**6))
            assert api.give(key, player=id, resign={}) == "wrong_key"
        assert after.world.paused
        assert api.order(resume={}) == ""
        assert host.wait_for("Join: ") != host.join_url
        assert [game.obstacle for game in ask(host, "ListGames").games] == [""]
    assert not [line for line in host.lines if "Traceback" in line]
    assert (verify(location).problems, awaits_renumbering(open_game(location))) == ((), False)


def test_a_game_whose_names_alone_were_erased_is_renumbered_when_it_is_next_hosted(released):
    erase_only_the_names(released)
    before = read_game(released)
    with Host(released) as host:
        assert seats(read_game(released), {}) == seats(before, new_ids(before))
    with Host(released) as again:
        assert again.facilitator_key == host.facilitator_key


def test_a_running_game_that_cannot_be_rewritten_goes_on_and_the_console_is_told(released, tmp_path):
    with host_in(tmp_path, released, before=FAILING_TO_REPLACE) as host, api_of(host) as api:
        with pytest.raises(Refused, match=r"^refusal\.order_not_erased$"):
            ask(host, "EraseGame")
        assert "erase again. No space left" in (released / "host.log").read_text(encoding="utf-8")
        assert api.order(resume={}) == ""
    assert awaits_renumbering(open_game(released))


def test_a_reading_that_an_erasure_overtakes_begins_again(released, tmp_path, monkeypatch):
    read = Record.read

    def overtaken(game):
        monkeypatch.setattr(Record, "read", read)
        erase(released)
        return read(game)

    monkeypatch.setattr(Record, "read", overtaken)
    copy(released, tmp_path / "copy")
    assert read_game(tmp_path / "copy") == read_game(released)
    assert open_game(tmp_path / "copy").secrets() == open_game(released).secrets()


def test_a_lone_part_moves_the_new_files_into_place_before_it_writes(tmp_path, monkeypatch):
    game = stored(tmp_path, TWO_TABLES)
    with monkeypatch.context() as killed:
        killed.setattr(replacing, "finish", lambda _: None)
        erase(game)
    record = read_game(game)
    assert replacing.waiting(game)
    with open_game(game).ledger_locked("us"):
        assert (replacing.waiting(game), read_game(game)) == ([], record)
