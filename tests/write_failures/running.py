"""A command in a fork of this process, which saves it the second that its imports take."""

import faulthandler
import io
import mmap
import os
import queue
import signal
import sys
import tempfile
import threading
import time
import traceback
from dataclasses import dataclass

from imonopoly.cli.main import main
from tests.support.hosts import TIMEOUT, WebServer
from tests.write_failures.writes import Writes


@dataclass(frozen=True)
class RunResult:
    status: int
    errors: str
    writes: int


class CapturedOutput(WebServer, io.TextIOBase):
    """The command's standard output, as read by a thread of its own process."""

    def __init__(self):
        self.lines, self._unread = [], queue.Queue()

    def write(self, text):
        self._unread.put(text)


def run(arguments, folder, use=None, failure=None, at=0):
    """A command that serves is stopped once `use` has ended, which is given its output."""
    reading, writing = os.pipe()
    count = mmap.mmap(-1, 8)
    if not (child := os.fork()):
        status = 1
        try:
            os.dup2(writing, 2)
            sys.stderr = os.fdopen(2, "w", buffering=1, encoding="utf-8", closefd=False)
            status = _as_child(arguments, folder, use, failure, at, count)
        except BaseException:
            traceback.print_exc()
        finally:
            sys.stderr.flush()
            os._exit(status)
    os.close(writing)
    with os.fdopen(reading, encoding="utf-8") as errors:
        said = errors.read()
    return RunResult(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), said, int.from_bytes(count[:]))


def _as_child(arguments, folder, use, failure, at, count):
    def use_and_stop():
        try:
            use(output)
        except BaseException:
            traceback.print_exc()
        os.kill(os.getpid(), signal.SIGTERM)
        while True:  # an idle loop would sleep on, if the signal came just as it let this thread run
            time.sleep(0.05)
            os.kill(os.getpid(), signal.SIGURG)

    faulthandler.dump_traceback_later(TIMEOUT, exit=True)
    signal.signal(signal.SIGURG, lambda *_: None)
    os.chdir(folder)
    tempfile.tempdir = str(folder / "temporary")
    sys.dont_write_bytecode = True
    sys.argv[1:], sys.stdout = map(str, arguments), (output := CapturedOutput())
    if use:
        threading.Thread(target=use_and_stop, daemon=True).start()
    writes = Writes(failure, at)
    try:
        main()
    except SystemExit as ending:
        count[:] = writes.count.to_bytes(8)
        return ending.code
