"""A real PostgreSQL server for tests, on 127.0.0.1 and in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg

from tests.support.ports import free_ports

PASSWORD = "s3cret-of-the-tests"
TIMEOUT = 60
ROOM = 500 << 20


def programs():
    """The folder of the server's programs, or None. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else None


def _memory():
    """After a crash the server syncs its thousand files one by one, which on a disk takes seconds."""
    return (
        "/dev/shm" if os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > ROOM else None
    )


class Postgres:
    """Its own default is synchronous_commit=off, so that every test shows that we override it."""

    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="imonopoly-postgres-", dir=_memory()))
        self._numbers = count(1)
        self._process = None
        # The server refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        self.data = self._folder / "data"
        [self.port] = free_ports(1)

    def __enter__(self):
        (password := self._folder / "password").write_text(PASSWORD)
        for path in (self._folder, password) if self._user else ():
            shutil.chown(path, self._user)
        options = ["-U", "imonopoly", "-A", "password", "--pwfile", password, "--no-sync", "--no-locale"]
        assert self._run("initdb", "-D", self.data, "-E", "UTF8", *options).wait(TIMEOUT) == 0, self.log()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    @property
    def server(self):
        return f"postgresql://imonopoly:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    def new_url(self):
        """Of a game that does not exist yet."""
        return f"{self.server}?game=test-{next(self._numbers)}"

    def start(self):
        if self._process:
            return
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "shared_buffers": "16MB",
            "synchronous_commit": "off",
            "autovacuum": "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self._process = self._run("postgres", "-D", self.data, *options)
        give_up_at = time.monotonic() + TIMEOUT
        while psycopg.pq.PGconn.ping(self.server.encode()) != psycopg.pq.Ping.OK:
            assert self._process.poll() is None, self.log()
            assert time.monotonic() < give_up_at, self.log()
            time.sleep(0.03)

    def stop(self, *, crash=False):
        """A crash writes nothing more, and the next start recovers from the write-ahead log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait(TIMEOUT)
            self._process = None

    def restart(self):
        self.stop()
        self.start()

    def log(self):
        return (self._folder / "log").read_text()

    def _run(self, program, *arguments):
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(
                [programs() / program, *arguments],
                user=self._user,
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
