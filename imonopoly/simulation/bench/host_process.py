"""The `host` under load: a process of its own, and what it and its children have used."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from imonopoly.simulation.bench.failure import TIMEOUT_SECONDS, BenchFailed


@dataclass(frozen=True)
class HostProcess:
    process: asyncio.subprocess.Process
    port: int
    facilitator_key: str
    ready_seconds: float  # from starting Python to the line that says where the console is

    def cpu_seconds(self) -> float:
        """User and system time of every thread, with that of children who have ended."""
        return sum(sum(each.cpu_times()[:4]) for each in _with_children(self.process))

    def rss_mb(self) -> float:
        return sum(each.memory_info().rss for each in _with_children(self.process)) / 2**20

    async def crash(self) -> None:
        for each in _with_children(self.process):
            each.kill()
        await self.process.wait()


def with_slow_syncs(ms: float) -> list[str]:
    return ["imonopoly.simulation.bench.slow_syncs", str(ms)] if ms else ["imonopoly"]


@asynccontextmanager
async def hosting(
    folder: Path, options: Sequence[str], module: Sequence[str] = ("imonopoly",)
) -> AsyncIterator[HostProcess]:
    """`module` is what Python runs in place of `imonopoly`, with its own arguments."""
    began = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", *module, "host", "--start", "--no-browser"),
        *("--bind", "127.0.0.1", "--port", "0", *options, "--", str(folder)),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        address, _, key = (await _console_url(process)).partition("/console#")
        yield HostProcess(process, int(address.rpartition(":")[2]), key, time.perf_counter() - began)
    finally:
        await _stop(process)


async def _console_url(process: asyncio.subprocess.Process) -> str:
    assert process.stdout
    said = []
    with suppress(TimeoutError):
        async with asyncio.timeout(TIMEOUT_SECONDS):
            async for line in process.stdout:
                said.append(line.decode(errors="replace").strip())
                if said[-1].startswith("Console: "):
                    return said[-1]
    raise BenchFailed(f"the host did not come up: {said[-1] if said else 'it said nothing'}")


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
    try:
        await asyncio.wait_for(process.communicate(), TIMEOUT_SECONDS)
    except TimeoutError:
        process.kill()
        await process.wait()


def _with_children(process: asyncio.subprocess.Process) -> list[psutil.Process]:
    try:
        host = psutil.Process(process.pid)
        return [host, *host.children(recursive=True)]
    except psutil.NoSuchProcess:
        raise BenchFailed("the host has stopped") from None
