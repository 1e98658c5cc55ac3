"""Real `imonopoly` processes for a test, on loopback and free ports."""

import os
import queue
import re
import subprocess
import sys
import threading
import urllib.request
from contextlib import suppress
from pathlib import Path

from tests.support import forks

ROOT = Path(__file__).parents[2]
TIMEOUT = 60
WITH_THE_CHECKOUT = {"PYTHONPATH": str(ROOT), "no_grpc_proxy": "127.0.0.1"}
QUIET = ("--no-browser", "--bind", "127.0.0.1")
# However slow the machine, no deadline makes a move for somebody.
UNHURRIED_CLASSROOM = ("--preset", "classroom", "--set", "decision_seconds=none")


def python(*arguments, cwd=ROOT, env=(), timeout=120, **options):
    """Runs it to its end, with this checkout's packages."""
    command, env = [sys.executable, *map(str, arguments)], os.environ | WITH_THE_CHECKOUT | dict(env)
    if forks.can_fork(command) and not options:
        return forks.run(command, cwd, env, timeout)
    return subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=timeout, **options
    )


def imonopoly(*arguments, **options):
    return python("-m", "imonopoly", *arguments, **options)


def fetch(url, **request):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(urllib.request.Request(url, **request), timeout=TIMEOUT) as response:
        return response.headers


class Program:
    """A command that serves until the block ends. Entered again, it runs again."""

    stdin = None

    def __init__(self, *arguments, program=(sys.executable, "-m", "imonopoly"), cwd=ROOT, env=()):
        self.env = dict(env)
        self.lines = []
        self._cwd = cwd
        self._command = [*program, *arguments]

    def __enter__(self):
        self.launch()
        try:
            self.wait_until_ready()
        except BaseException:
            self.kill()
            raise
        return self

    def launch(self):
        self.process = self._start(list(map(str, self._command)), os.environ | self.env)
        self._unread = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _start(self, command, env):
        if forks.can_fork(command) and self.stdin is None:
            return forks.Fork(command, self._cwd, env)
        return subprocess.Popen(
            command,
            cwd=self._cwd,
            env=env,
            stdin=self.stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def wait_until_ready(self):
        pass

    def __exit__(self, *_):
        self.stop()

    def sees(self, pattern):
        """The match in the next line that has one."""
        ending = "fell silent"
        with suppress(queue.Empty):
            while (line := self._unread.get(timeout=TIMEOUT)) is not None:
                if found := re.search(pattern, line):
                    return found
            ending = "ended"
        raise AssertionError(f"the program {ending} without printing {pattern!r}:\n" + "\n".join(self.lines))

    def wait_for(self, start):
        """The rest of the next line that begins so."""
        return self.sees(f"(?s)^{re.escape(start)}(.*)")[1]

    def stop(self):
        self.process.terminate()
        return self._ended()

    def kill(self):
        self.process.kill()
        return self._ended()

    def _ended(self):
        try:
            return self.process.wait(TIMEOUT)
        finally:
            self.process.kill()
            self._reader.join()
            for pipe in filter(None, (self.process.stdin, self.process.stdout)):
                pipe.close()

    def _read(self):
        for line in self.process.stdout:
            self.lines.append(line.rstrip("\n"))
            self._unread.put(self.lines[-1])
        self._unread.put(None)


class WebServer(Program):
    """A host or a gateway."""

    def wait_until_ready(self):
        self.grpc_address = self.wait_for("gRPC: ")
        self.join_url = self.wait_for("Join: ")
        self.console_url = self.wait_for("Console: ")
        self.url, _, self.room_code = self.join_url.partition("/join/")
        self.port = int(self.url.rpartition(":")[2])
        self.facilitator_key = self.console_url.partition("#")[2]


class Host(WebServer):
    """`with Host(folder, "--preset", "plain") as host:` serves until the block ends."""

    def __init__(self, folder, *options, port=0, **how):
        self.folder = Path(folder)
        super().__init__("host", folder, *QUIET, "--port", port, *options, **how)
