"""A ledger's file and the one connection to it."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from subprocess import PIPE, Popen

import pytest

from ledger.garbage_collection import collector_paused
from ledger.hash_chain import Damaged
from ledger.log import Commit
from ledger.sqlite import SqliteLog
from ledger.store import StoreLost
from protos.ledger_pb2 import Paused


def opened(folder):
    return SqliteLog(folder / "us.db", "game", "us", writable=True)


def commit(position):
    return Commit("us", position, [Paused()], wall_ms=0, game_ms=0, order=position)


def test_closing_lets_go_of_the_file_even_after_a_write_has_failed(tmp_path):
    with collector_paused():
        with closing(opened(tmp_path)) as late, closing(opened(tmp_path)) as rival:
            rival.append(commit(1))
            with pytest.raises(StoreLost):
                late.append(commit(1))
        assert [file.name for file in tmp_path.iterdir()] == ["us.db"]


def test_a_closed_log_does_not_call_its_file_damaged(tmp_path):
    log = opened(tmp_path)
    log.close()
    for use in (log.last_row, lambda: log.append(commit(1))):
        with pytest.raises(ValueError, match="closed"):
            use()


def test_threads_may_read_one_log_together(tmp_path):
    with closing(opened(tmp_path)) as log, ThreadPoolExecutor(4) as threads:
        log.append(commit(1))
        assert set(threads.map(lambda _: log.last_row().originator_version, range(400))) == {1}


def test_a_reader_that_came_too_early_does_not_keep_its_process_from_writing(tmp_path):
    """A node may look while the coordinator lays the file out. SQLite shares a file's index in a process."""
    laying_out = (
        "import sqlite3, sys; (file := sqlite3.connect(sys.argv[1])).executescript("
        "'PRAGMA journal_mode=WAL; CREATE TABLE early (x)'); print(flush=True); sys.stdin.read()"
    )
    command = [sys.executable, "-c", laying_out, tmp_path / "us.db"]
    with collector_paused(), Popen(command, stdin=PIPE, stdout=PIPE) as coordinator:
        coordinator.stdout.readline()
        with pytest.raises(Damaged, match="no such table"):
            SqliteLog(tmp_path / "us.db", "game", "us", writable=False)
        with closing(opened(tmp_path)) as log:
            log.append(commit(1))
            assert log.last_row().originator_version == 1
