"""A game named by a URL: what is wrong with one, and what every command does with it."""

import gzip
import logging
import sys
from contextlib import closing
from dataclasses import replace
from urllib.parse import quote

import pytest

from imonopoly import BadInput, erase, export, simulate, verify
from imonopoly.cli.main import main
from imonopoly.storage.locations import holds_game, location_of, open_game
from imonopoly.storage.reading import read_game
from imonopoly.storage.stored_game import POSITION, InUse, TooNew, Unreachable
from ledger.postgres.url import DatabaseUrl
from protos.replay_pb2 import Recording
from tests.support.exports import assert_transactions_add_up_to_accounts
from tests.support.games import TWO_TABLES, stored
from tests.support.gateway_api import api_of
from tests.support.hosts import QUIET, Program, python
from tests.support.lobbies import ask, host_in
from tests.support.personal_data import ERASABLE, NAMES, personal_game
from tests.support.postgres import PASSWORD
from tests.support.recordings import replayed_views
from tests.support.stores import sql

GAME = TWO_TABLES + "A throw 2 3\nA buy\nA travel de 15\nA buy"


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """The command in this process: its exit status and all that it printed."""

    def command(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["imonopoly", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize(
    ("text", "shown", "password"),
    [
        ("postgres://ann:p%40ss@127.0.0.1/db", "postgresql://ann@127.0.0.1/db?game=default", "p@ss"),
        (
            "postgresql://[::1]:1,127.0.0.1:2/db?password=a%26b&game=9-b",
            "postgresql://[::1]:1,127.0.0.1:2/db?game=9-b",
            "a&b",
        ),
        ("postgresql:///db?host=/run/pg&sslpassword=x", "postgresql:///db?host=/run/pg&game=default", None),
    ],
)
def test_a_url_is_shown_without_its_password(text, shown, password):
    url = location_of(text)
    assert (str(url), repr(url), url.options.get("password")) == (shown, shown, password)
    assert location_of(shown) == url


@pytest.mark.parametrize("name", ["postgres", "games/postgresql", "C:/games/9b", "a:b"])
def test_a_folder_is_not_taken_for_a_url(name):
    assert not isinstance(location_of(name), DatabaseUrl)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("postgresql://ann:hid/den@127.0.0.1:{port}/db", "%2F"),
        ("postgresql://ann:hid@den@127.0.0.1:{port}/db", "%40"),
        ("postgresql://ann:hid?den@127.0.0.1:{port}/db", "%3F"),
        ("postgresql://ann:hidden/db", "has the form"),
        ("postgresql:/ann:hidden@127.0.0.1:{port}/db", "has the form"),
        ("postgresql//ann:hidden@127.0.0.1:{port}/db", "URL of the form"),
        ("mysql://ann:hidden@127.0.0.1:{port}/db", "URL of the form"),
        ("host=127.0.0.1 port={port} password=hidden", "URL of the form"),
        ("postgresql://127.0.0.1:{port}/db?password=a&hidden", "KEY=VALUE"),
        ("postgresql://127.0.0.1:{port}/db?password=a&hidden=b", "unknown option"),
        ("postgresql://a%zz:hidden@127.0.0.1:{port}/db", "cannot be read"),
        ("postgresql://imonopoly:hidden@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("{server}?gmae=one", 'did you mean "game"'),
        ("{server}?sslmode=sometimes", "sslmode"),
        ("{server}?sslmode=require", "does not support SSL"),
        ("{server}?game=Class%209b", "small letters"),
        ('{server}?game=a";drop', "small letters"),
        ("{server}_other", 'database "postgres_other" does not exist'),
    ],
)
def test_a_wrong_url_is_named_in_one_line_without_its_password(postgres, command, tmp_path, text, cause):
    text = text.format(port=postgres.port, server=postgres.server)
    for arguments in (["verify", text], ["host", text, *QUIET, "--port", 0]):
        status, said = command(*arguments)
        assert (status, said.count("\n"), cause in said) == (2, 1, True), said
        assert [word for word in ("hid", "den", PASSWORD) if word in said] == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "words",
    ["check URL", "script URL", "URL", "verify game URL", "export game --out URL", "bench --folder URL"],
)
def test_a_url_in_the_wrong_place_does_not_give_its_password_away(command, tmp_path, words):
    stored(tmp_path / "game", TWO_TABLES)
    status, said = command(*words.replace("URL", "postgresql://ann:hidden@127.0.0.1/db").split())
    assert (status, "hidden" in said, list(tmp_path.iterdir())) == (2, False, [tmp_path / "game"]), said


def test_a_server_that_is_down_is_told_from_one_that_refuses(postgres):
    with pytest.raises(BadInput) as refused:
        holds_game(location_of(postgres.new_url().replace(PASSWORD, "wrong")))
    assert not isinstance(refused.value, Unreachable)
    postgres.stop()
    with pytest.raises(Unreachable, match=r"does not answer.*Connection refused"):
        holds_game(location_of(postgres.new_url()))


def test_only_a_url_needs_the_driver(postgres, tmp_path):
    program = f"""
import sys
sys.modules["psycopg"] = sys.modules["psycopg_pool"] = None
import imonopoly, imonopoly.server.host.main, imonopoly.cli.main
assert imonopoly.verify({str(stored(tmp_path, TWO_TABLES))!r}).ok
imonopoly.cli.main.main()
"""
    done = python("-c", program, "verify", postgres.new_url())
    assert (done.returncode, 'pip install "imonopoly[postgres]"' in done.stderr) == (2, True), done.stderr


def test_games_share_a_database_and_nothing_else(postgres):
    first, second = stored(postgres.new_url(), TWO_TABLES), stored(postgres.new_url(), GAME)
    with open_game(first).locked(), open_game(second).locked():
        assert verify(first).events < verify(second).events
    assert open_game(first).secrets().keys != open_game(second).secrets().keys
    erase(first)
    assert read_game(second).personal_data["p1"].name == "A" != read_game(first).personal_data["p1"].name
    with pytest.raises(BadInput, match=r"no such game; the database has .*test-\d"):
        verify(postgres.new_url())


def test_a_host_and_the_parts_keep_each_other_out(postgres, monkeypatch):
    monkeypatch.setattr("ledger.postgres.session.LOCK_WAIT_SECONDS", 0.2)
    one, other, host = (open_game(url) for url in [stored(postgres.new_url(), TWO_TABLES)] * 3)
    with one.ledger_locked("us"), other.ledger_locked("de"), pytest.raises(InUse), host.locked():
        pass
    with host.locked(), pytest.raises(InUse, match="a host has this game open"), one.ledger_locked("us"):
        pass


def test_a_role_needs_no_more_than_its_own_schema_and_a_reader_only_to_select(postgres):
    admin = location_of(postgres.new_url())
    sql(admin, "", "CREATE ROLE player LOGIN PASSWORD 'p@ss'; CREATE ROLE reader LOGIN PASSWORD 'p@ss'")
    player, reader = (
        f"postgresql://{role}:{quote('p@ss')}@127.0.0.1:{postgres.port}/postgres?game={admin.game}"
        for role in ("player", "reader")
    )
    with pytest.raises(BadInput, match="permission denied for database"):
        stored(player, GAME)
    sql(admin, "", f'CREATE SCHEMA "{admin.schema}" AUTHORIZATION player')
    erase(stored(player, GAME))
    with pytest.raises(BadInput, match="permission denied for schema"):
        verify(reader)
    sql(admin, "", "GRANT pg_read_all_data TO reader")
    assert verify(reader).problems == ()


def test_a_newer_format_is_refused(postgres):
    url = stored(postgres.new_url(), TWO_TABLES)
    open_game(url).write_file("game.json", b'{"format": 99, "game": "script"}')
    with pytest.raises(TooNew, match="format 99"):
        verify(url)


def test_a_server_that_does_not_wait_for_its_disk_is_warned_of(postgres, caplog):
    url = stored(location_of(postgres.new_url()), TWO_TABLES)
    sql(url, "", "ALTER SYSTEM SET fsync = off")
    try:
        postgres.restart()
        with caplog.at_level(logging.WARNING), open_game(url).locked():
            assert "fsync=off" in caplog.text
    finally:
        sql(url, "", "ALTER SYSTEM RESET fsync")
        postgres.restart()


def test_a_setting_that_waits_for_a_standby_is_kept(postgres):
    url = stored(location_of(postgres.new_url()), TWO_TABLES)
    url = replace(url, options={**url.options, "options": "-c synchronous_commit=remote_apply"})
    with closing(open_game(url).open_log("us", writable=True)) as log:
        assert log._session.query("SHOW synchronous_commit") == [{"synchronous_commit": "remote_apply"}]


def test_a_simulated_game_is_the_same_in_either_store(postgres, tmp_path):
    game = {"preset": "party", "countries": ["us", "de"], "settings": {"minutes": "3"}, "seed": 3}
    simulate(**game, out=(url := postgres.new_url()))
    simulate(**game, out=tmp_path / "game")
    assert (read_game(url), verify(url).problems) == (read_game(tmp_path / "game"), ())
    export(url, out=tmp_path / "out")
    assert_transactions_add_up_to_accounts(tmp_path / "out")


def test_no_byte_of_a_name_or_text_is_left_in_the_tables_of_an_erased_game(postgres, command):
    def left():
        sql(url, "", "CHECKPOINT")
        paths = """SELECT pg_relation_filepath(pg_class.oid) FROM pg_class
            JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE nspname = current_schema()"""
        files = b"".join((postgres.data / path).read_bytes() for (path,) in sql(url, "", paths) if path)
        return {word for word in ERASABLE if word.encode() in files}

    personal_game(url := location_of(text := postgres.new_url())).close()
    open_game(url).write_file(POSITION, f"player {NAMES[0]} us".encode())
    assert left() >= set(ERASABLE) - set(NAMES[3:])
    assert command("erase", text, "--yes") == (0, f"Erased the names, drawings and typed text of {url}.\n")
    assert (left(), verify(url).problems) == (set(), ())


def test_a_replay_is_served_from_a_database(postgres):
    with Program("replay", url := stored(postgres.new_url(), GAME), "--no-browser", "--port", 0) as replay:
        address, _, key = replay.wait_for("Replay: ").partition("/replay#")
        replay.port = int(address.rpartition(":")[2])
        served = Recording.FromString(gzip.decompress(ask(replay, "ReadRecording", key=key).packed))
    *_, (last_seq, last) = replayed_views(served).items()
    assert last_seq == read_game(url).length
    deeds = [(board.country, deed.square, deed.owner) for board in last.boards for deed in board.deeds]
    assert deeds == [("us", 5, "p1"), ("de", 15, "p1")]


def test_the_console_does_with_a_game_in_a_database_all_that_it_does_with_a_folder(postgres, tmp_path):
    (script := tmp_path / "lesson.game").write_text(TWO_TABLES + "cash A us 77")
    name = location_of(url := postgres.new_url()).game
    with host_in(tmp_path, url, "--preset", "plain", "--countries", "us,de", "--position", script) as host:
        ask(host, "NewGame")
        (listed,) = (game for game in ask(host, "ListGames").games if not game.current)
        assert (listed.name, listed.countries, listed.obstacle) == (name, ["us", "de"], "")
        ask(host, "OpenGame", name=name)
        assert ask(host, "ReadPosition").script == script.read_text()
        with api_of(host) as api:
            assert api.order(start={}) == ""
            api.picture(api.code, lambda p: any(a.cash == 77 for board in p.boards for a in board.accounts))
        assert ask(host, "ReadRecording").game == name
        ask(host, "EraseGame")
    assert not open_game(url).has_file(POSITION)
    assert "A" not in {paper.name for paper in read_game(url).personal_data.values()}
    assert (verify(url).problems, PASSWORD in "\n".join(host.lines)) == ((), False)
