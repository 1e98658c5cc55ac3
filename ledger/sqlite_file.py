"""Connecting to a ledger's SQLite file, in whatever state a crash has left it. A reader writes nothing."""

import os
import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from ledger import busy_files
from ledger.store import StoreLost

# Settings of a connection, not of the file. Without fullfsync, macOS does not reach the disk.
_DURABLE = ("synchronous=FULL", "fullfsync=ON", "secure_delete=ON")
# A short write-ahead log is soon written over, and syncing a file that has not grown is much quicker.
# A served ledger takes its checkpoints before this limit, whenever it has a quiet moment.
# A log is read once and then only appended to, so fifty of them need no 2 MB of cache each.
_SMALL = ("wal_autocheckpoint=256", "cache_size=-256")
_WAL_HEADER_BYTES = 32
_WAL_MAGIC = (b"\x37\x7f\x06\x82", b"\x37\x7f\x06\x83")

_Fingerprint = tuple[int, int] | None  # a file's size and time of change


class LedgerFile:
    def __init__(self, path: Path, *, writable: bool) -> None:
        self.path = path
        self._writable = writable
        self._wal, self._index = _beside(path, "wal"), _beside(path, "shm")
        # Kept only if the connection cannot notice a writer.
        self._read_as: tuple[_Fingerprint, _Fingerprint] | None = None

    def connect(self) -> sqlite3.Connection:
        with ExitStack() as on_failure:
            connection = _connect(self.path) if self._writable else self._connect_reader()
            on_failure.callback(connection.close)
            # A reader must not try to switch the journal mode, which would be a write.
            for pragma in (*(["journal_mode=WAL"] if self._writable else []), *_DURABLE, *_SMALL):
                connection.execute(f"PRAGMA {pragma}").close()
            on_failure.pop_all()
        connection.row_factory = sqlite3.Row
        return connection

    def is_outdated(self) -> bool:
        """A writer has come since a reader connected, which must connect again to see its commits."""
        return self._read_as is not None and self._read_as != self._fingerprints()

    def has_unmerged_pages(self) -> bool:
        """Whether its write-ahead log holds anything, so that the file itself may hold what is replaced."""
        try:
            with self._wal.open("rb") as wal:
                start = wal.read(_WAL_HEADER_BYTES + 1)
        except FileNotFoundError:
            return False
        return len(start) > _WAL_HEADER_BYTES and start.startswith(_WAL_MAGIC)

    def remove(self) -> None:
        """The file itself goes last: a write-ahead log without it would be taken for the next one's."""
        self.remove_wal()
        busy_files.remove(self.path)

    def remove_wal(self) -> None:
        for path in (self._wal, self._index, _beside(self.path, "journal")):
            busy_files.remove(path)

    def _connect_reader(self) -> sqlite3.Connection:
        self._read_as = (_, wal) = self._fingerprints()
        has_pages, is_empty = self.has_unmerged_pages(), wal is not None and not wal[0]
        if (has_pages or is_empty) and self._index.exists():
            self._read_as = None
            # After a crash SQLite would rebuild the index in its file, unless told to do so in memory.
            return _connect(self.path, "mode=ro&readonly_shm=1")
        if has_pages:
            return self._copy_in_memory()
        # Even a read-only connection leaves files beside a ledger, unless told that nobody writes it. And at
        # a write-ahead log that is only a header, one with its index in memory retries for 10 s and fails.
        return _connect(self.path, "mode=ro&immutable=1")

    def _copy_in_memory(self) -> sqlite3.Connection:
        """SQLite reads a write-ahead log only through its index, which it would make beside the ledger."""
        with ExitStack() as stack:
            try:
                scratch = stack.enter_context(TemporaryDirectory(prefix="imonopoly-"))
                shutil.copyfile(self.path, copy := Path(scratch, self.path.name))
                shutil.copyfile(self._wal, _beside(copy, "wal"))
                _beside(copy, "shm").touch()
            except OSError as error:
                if self.is_outdated():  # its writer was closing it
                    return self._connect_reader()
                raise StoreLost(
                    f"{self.path.name} is read from a temporary copy, which cannot be made: {error.strerror}"
                ) from None
            memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
            stack.enter_context(closing(_connect(copy, "mode=ro&readonly_shm=1"))).backup(memory)
            return memory

    def _fingerprints(self) -> tuple[_Fingerprint, _Fingerprint]:
        return _fingerprint(self.path), _fingerprint(self._wal)


def _fingerprint(path: Path) -> _Fingerprint:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_size, status.st_mtime_ns


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def _connect(path: Path, options: str = "") -> sqlite3.Connection:
    # Not Path.as_uri(): SQLite refuses the host name that it gives a Windows network folder.
    posix = path.resolve().as_posix()
    uri = "file://" + quote(os.fsencode(posix if posix.startswith("/") else f"/{posix}"), safe="/:")
    return sqlite3.connect(f"{uri}?{options}", uri=True, isolation_level=None, check_same_thread=False)
