"""Counts a process's writes, and has a failure strike at one of them. Only for Linux, and never undone.

SQLite's writes are seen through its own hooks for system calls, Python's through audit events, and
PostgreSQL's as the statements that change something. Of SQLite's many writes in a row to one file, only the
first two count, and the two with which each transaction commits.
"""

import _sqlite3
import ctypes
import errno
import os
import re
import resource
import signal
import sys
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_int64, c_size_t, c_ssize_t, c_void_p
from enum import StrEnum

import psycopg
from psycopg.sql import Composable

_TAKING_ROOM = {"os.mkdir"}
_TAKING_NONE = {"os.rename", "os.remove", "os.rmdir", "os.chmod"}
_CHANGING = re.compile(r"\b(INSERT|DELETE|CREATE|ALTER|VACUUM)\b")
_SYSTEM_CALLS = {
    b"open": (c_int, c_char_p, c_int, c_int),
    b"pwrite": (c_ssize_t, c_int, c_void_p, c_size_t, c_int64),
    b"pwrite64": (c_ssize_t, c_int, c_void_p, c_size_t, c_int64),
    b"write": (c_ssize_t, c_int, c_void_p, c_size_t),
    b"ftruncate": (c_int, c_int, c_int64),
    b"unlink": (c_int, c_char_p),
}
_FRAME_HEADER_BYTES = 24  # of a page in the write-ahead log


class Failure(StrEnum):
    KILL = "a kill"
    FULL = "a full disk"
    BRIEFLY_FULL = "a disk that is full for one write"


class _Vfs(ctypes.Structure):
    """`sqlite3_vfs`, as far as `xGetSystemCall`."""

    _fields_ = (
        ("numbers", c_int * 3),
        ("pointers", c_void_p * 16),
        ("set_call", CFUNCTYPE(c_int, c_void_p, c_char_p, c_void_p)),
        ("get_call", CFUNCTYPE(c_void_p, c_void_p, c_char_p)),
    )


class Writes:
    def __init__(self, failure, at):
        self.count = 0
        self._failure, self._at = failure, at
        self._hooks = []  # SQLite holds only their addresses
        self._is_nested = False
        self._row = []  # the files of SQLite's latest writes, if those are one file
        self._file_size = resource.getrlimit(resource.RLIMIT_FSIZE)
        self._watch_sqlite()
        self._watch_postgres()
        sys.addaudithook(self._watch_python)

    def _finds_no_room(self):
        self.count += 1
        if self._failure is Failure.KILL and self.count == self._at:
            os.kill(os.getpid(), signal.SIGKILL)
        is_full = {Failure.FULL: self.count >= self._at, Failure.BRIEFLY_FULL: self.count == self._at}
        full = is_full.get(self._failure, False)
        # Python's writes to an open file raise no audit event.
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, self._file_size[1]) if full else self._file_size)
        return full

    def _watch_python(self, event, arguments):
        if event == "open" and not self._is_nested:
            path, _, flags = arguments
            if flags & os.O_CREAT and not isinstance(path, int):
                self._make_file(path, flags)
        elif event in _TAKING_NONE:
            self._finds_no_room()
        elif event in _TAKING_ROOM and not _exists(arguments[0]) and self._finds_no_room():
            raise _no_room(arguments[0])

    def _make_file(self, path, flags):
        """Two writes: the file's name, and what it holds."""
        if not _exists(path) and self._finds_no_room():
            raise _no_room(path)
        if self._failure is Failure.KILL and self.count + 1 == self._at:
            self._is_nested = True
            os.close(os.open(path, flags, 0o600))
        self._finds_no_room()

    def _watch_sqlite(self):
        find = ctypes.CDLL(getattr(_sqlite3, "__file__", None)).sqlite3_vfs_find
        find.restype = POINTER(_Vfs)
        vfs = find(None)
        for name, signature in _SYSTEM_CALLS.items():
            if address := vfs.contents.get_call(vfs, name):
                kind = CFUNCTYPE(*signature, use_errno=True)
                self._hooks.append(hook := kind(self._counted(name, kind(address))))
                vfs.contents.set_call(vfs, name, ctypes.cast(hook, c_void_p))

    def _counted(self, name, call):
        def counted(*arguments):
            if name == b"open":
                fails = arguments[1] & os.O_CREAT and not _exists(arguments[0]) and self._finds_no_room()
            elif name in (b"unlink", b"ftruncate"):
                self._finds_no_room()
                fails = False
            elif self._is_amid_a_row(*arguments[:3]):
                fails = self._failure is Failure.FULL and self.count >= self._at
            else:
                fails = self._finds_no_room()
            if fails:
                self._row = []  # so the next write counts, which may find room again
                ctypes.set_errno(errno.ENOSPC)
                return -1
            return call(*arguments)

        return counted

    def _is_amid_a_row(self, file, content, size):
        commits = size == _FRAME_HEADER_BYTES and any(ctypes.string_at(content, size)[4:8])
        self._row = [file] if commits or file not in self._row else [*self._row, file]
        return len(self._row) > 2

    def _watch_postgres(self):
        def counted(run):
            def counted_run(cursor, query, *more, **named):
                text = query.as_string(cursor) if isinstance(query, Composable) else str(query)
                if _CHANGING.search(text) and self._finds_no_room():
                    raise psycopg.errors.DiskFull("could not extend file: No space left on device")
                return run(cursor, query, *more, **named)

            return counted_run

        psycopg.Cursor.execute = counted(psycopg.Cursor.execute)
        psycopg.Cursor.executemany = counted(psycopg.Cursor.executemany)


def _exists(path):
    return os.access(path, os.F_OK)


def _no_room(path):
    return OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), os.fspath(path))
