"""A kill or full disk leaves a command's work whole or undone. `tests.write_failures` tries every write."""

import shutil
import signal
import sys

import pytest

from imonopoly import copy, erase, export, verify
from imonopoly.storage.draft_folders import scratch_in, sweep
from imonopoly.storage.reading import read_game
from tests.support.games import TWO_TABLES, stored
from tests.support.gateway_api import api_of
from tests.support.hosts import Host, imonopoly, python
from tests.support.lobbies import ask
from tests.write_failures.cases import CASES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it forks, and hooks SQLite's system calls")

# The kernel ends a process whose file would grow past the limit: here, right after the log's header.
DYING_IN_ITS_FIRST_COMMIT = """
import resource, signal, sqlite3, sys
ledger = sqlite3.connect(sys.argv[1], isolation_level=None)
ledger.execute("SELECT * FROM papers").fetchall()
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (32, 32))
ledger.execute("INSERT INTO papers VALUES ('never', '')")
"""


def assert_sample_passes(*arguments):
    done = python("-m", "tests.write_failures", *arguments, timeout=None)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_sample_of_every_commands_writes_may_fail():
    assert assert_sample_passes("--sample", "2").count(" 2 trials, 0 failed") == len(CASES)


def test_a_sample_of_the_writes_to_a_database_may_fail(postgres):
    cases = ("host --position --start", "erase")
    said = assert_sample_passes(*cases, "--sample", "2", "--database", postgres.new_url())
    assert said.count(" 2 trials, 0 failed") == len(cases)


@pytest.mark.parametrize("ledger", ["coordinator", "de"])
def test_a_game_that_was_killed_in_a_ledgers_first_commit_is_read_opened_and_erased(ledger, tmp_path):
    record = read_game(game := stored(tmp_path / "games" / "lesson", TWO_TABLES))
    dying = python("-c", DYING_IN_ITS_FIRST_COMMIT, game / f"{ledger}.sqlite")
    assert (dying.returncode, (game / f"{ledger}.sqlite-wal").stat().st_size) == (-signal.SIGXFSZ, 32)

    assert verify(game).problems == ()
    export(game, out=tmp_path / "files")
    copy(game, tmp_path / "copy")
    assert read_game(tmp_path / "copy") == record
    erase(erased := shutil.copytree(game, tmp_path / "erased"))
    assert verify(erased).problems == ()
    with Host(tmp_path / "other", cwd=tmp_path) as host, api_of(host) as api:
        assert {listed.obstacle for listed in ask(host, "ListGames").games} == {""}
        ask(host, "OpenGame", name="lesson")
        api.picture(api.facilitator, lambda picture: len(picture.boards) == 2)


def test_the_unfinished_work_of_a_process_that_lives_is_left_alone(tmp_path):
    with scratch_in(tmp_path) as scratch:
        sweep(tmp_path)
        assert scratch.exists()
    assert not any(tmp_path.iterdir())


def test_a_chart_may_go_to_a_pipe(tmp_path):
    (pipe := tmp_path / "chart.svg").symlink_to("/dev/stdout")
    options = ["--compare", "official,quick", "--countries", "us", "--set", "rounds=2", "--games", "2"]
    done = imonopoly("simulate", *options, "--cores", "1", "--chart", pipe)
    assert (done.returncode, "<svg" in done.stdout) == (0, True)
