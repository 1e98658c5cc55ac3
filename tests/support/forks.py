"""Starts `python -m imonopoly` as a fork of a Python that has done the imports, which take most of a second.

The tests start it hundreds of times. A fork is a whole process, with its own signals, limits and exit status.
"""

import atexit
import json
import os
import select
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

IMONOPOLY = [sys.executable, "-m", "imonopoly"]
# Variables that are read as Python starts or imports, which for a fork is too late.
_READ_EARLY = ("PYTHON", "LANG", "LC_", "TZ", "GRPC_")

# tests/conftest.py sets it for each test.
wanted = False


def can_fork(command):
    """With no subcommand there is nothing to load ahead."""
    return wanted and sys.platform == "linux" and command[:3] == IMONOPOLY and len(command) > 3


class Fork:
    """As much of `subprocess.Popen` as the tests use. Its input is empty, and its output is piped as text."""

    stdin = stderr = returncode = None

    def __init__(self, command, cwd, env, *, stderr_apart=False):
        self.args = command
        early = frozenset(item for item in env.items() if item[0].startswith(_READ_EARLY))
        server, requests = _server(command[3], early)
        request = json.dumps({"arguments": command[3:], "cwd": str(Path(cwd).absolute()), "env": env})
        self._reports, reporting = _socket_pair()
        self.stdout, out = _pipe()
        self.stderr, err = _pipe() if stderr_apart else (None, out)
        with reporting, out, err, suppress(BrokenPipeError):
            socket.send_fds(requests, [request.encode()], [end.fileno() for end in (reporting, out, err)])
        pid = self._reports.recv(20)
        assert pid, server.communicate()[1]
        self.pid = int(pid)

    def wait(self, timeout=None):
        if self.returncode is None:
            reported = select.poll()
            reported.register(self._reports, select.POLLIN)
            if not reported.poll(None if timeout is None else timeout * 1000):
                raise subprocess.TimeoutExpired(self.args, timeout)
            # Left unread, for any other thread that waits.
            self.returncode = int(self._reports.recv(20, socket.MSG_PEEK))
        return self.returncode

    def poll(self):
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __del__(self):
        self._reports.close()


def run(command, cwd, env, timeout):
    """As `subprocess.run` with the output captured."""
    process = Fork(command, cwd, env, stderr_apart=True)
    with process.stdout, process.stderr, ThreadPoolExecutor() as readers:
        output = [readers.submit(stream.read) for stream in (process.stdout, process.stderr)]
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        return subprocess.CompletedProcess(command, status, *(text.result() for text in output))


@cache
def _server(command, early):
    """It ends when this process closes the socket."""
    requests, theirs = _socket_pair()
    late = {name: value for name, value in os.environ.items() if not name.startswith(_READ_EARLY)}
    with theirs:
        server = subprocess.Popen(
            [sys.executable, "-m", "tests.support.fork_server", command, str(theirs.fileno())],
            cwd=Path(__file__).parents[2],
            env=late | dict(early),
            pass_fds=[theirs.fileno()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
    atexit.register(server.communicate)
    atexit.register(requests.close)
    return server, requests


def _socket_pair():
    return socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)


def _pipe():
    reading, writing = os.pipe()
    return os.fdopen(reading, encoding="utf-8"), os.fdopen(writing, "wb")
