"""Runs parts as child processes of the host, and starts each again whenever it dies.

A child stops when its standard input is closed. That works on every system, and also when the host is killed.
"""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from structlog.typing import FilteringBoundLogger

from imonopoly.server.logs import Output
from imonopoly.server.signals import STOPPING_SECONDS
from imonopoly.storage.stored_game import Location

FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 8
STEADY_SECONDS = 30  # a child that has run for this long is not one that keeps dying
DEATHS_BEFORE_WARNING = 4
_LONGEST_LINE = 1 << 24

# In a group of its own, a child does not get the terminal's Ctrl-C before the host has paused the game.
if sys.platform == "win32":
    _OWN_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _OWN_GROUP: dict[str, Any] = {"start_new_session": True}


class ChildProcesses:
    def __init__(self, location: Location, log: FilteringBoundLogger, output: Output) -> None:
        self._place = location.resolve() if isinstance(location, Path) else location
        self._log = log
        self._output = output

    async def keep_running(self, name: str, command: str, *arguments: str) -> None:
        """Runs `imonopoly COMMAND STORE ARGUMENTS` until it is cancelled. `name` begins a sentence."""
        deaths, pause = 0, FIRST_PAUSE_SECONDS
        while True:
            began = time.monotonic()
            try:
                cause = await self._run(command, str(self._place), *arguments)
            except OSError as error:
                cause = f"it cannot be started: {error.strerror}"
            if time.monotonic() - began > STEADY_SECONDS:
                deaths, pause = 0, FIRST_PAUSE_SECONDS
            self._log.warning("part stopped", part=name, cause=cause)
            if (deaths := deaths + 1) < DEATHS_BEFORE_WARNING:
                self._output.say(f"{name} has stopped ({cause}), and is being started again.")
            elif deaths == DEATHS_BEFORE_WARNING:
                self._output.say(
                    f"{name} keeps stopping ({cause}). The host goes on trying every few seconds, and "
                    "whatever needs it waits. If that does not help, stop the host and start it again."
                )
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def _run(self, *arguments: str) -> str:
        """Gives the reason why it has ended."""
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "imonopoly", *arguments, "--json-logs"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=self._environment(),
            limit=_LONGEST_LINE,
            **_OWN_GROUP,
        )
        assert child.stdin
        self._log.info("part started", arguments=" ".join(arguments), pid=child.pid)
        relaying = asyncio.create_task(self._relay_log(child))
        try:
            await asyncio.wait([relaying])
        finally:
            child.stdin.close()
            if not (await asyncio.wait([relaying], timeout=STOPPING_SECONDS))[0]:
                with suppress(ProcessLookupError):
                    child.kill()
            last_line, status = await relaying, await child.wait()
        if status < 0:
            return f"signal {-status}"
        return last_line if status and last_line else f"exit status {status}"

    async def _relay_log(self, child: asyncio.subprocess.Process) -> str:
        """Copies its lines into the host's log. Gives the last one, if that tells of an error."""
        assert child.stdout
        last_error = ""
        async for line in child.stdout:
            try:
                facts = json.loads(line)
                level, event = facts.pop("level"), facts.pop("event")
            except (ValueError, LookupError, TypeError, AttributeError):  # such as a line of a traceback
                level, event, facts = "error", line.decode(errors="replace").rstrip(), {}
            getattr(self._log, level)(event, **facts)
            last_error = event if level == "error" else ""
        return last_error

    def _environment(self) -> dict[str, str]:
        """The host's own IMONOPOLY_ variables, such as its port, would be read as the child's options."""
        location = self._place
        return {
            **{name: value for name, value in os.environ.items() if not name.startswith("IMONOPOLY_")},
            "IMONOPOLY_HOSTED_STORE": str(location) if isinstance(location, Path) else location.in_full(),
            "PYTHONPATH": os.pathsep.join(sys.path),  # so that it runs the same code as the host
        }
