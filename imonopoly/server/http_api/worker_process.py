"""Heavy work in a process of its own: in a thread it would take turns with a running game."""

import asyncio
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from filelock import FileLock, Timeout

from imonopoly.bad_input import BadInput
from imonopoly.server.http_api.refusals import refusal_for, refusing_bad_input
from ledger.garbage_collection import collect_hardly_ever
from ledger.hash_chain import Damaged
from ledger.refusals import Refusal, Why

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

NICENESS = 5
MOST_AT_ONCE = 2  # on a server, where every class may open its debrief at the same bell
POLL_SECONDS = 0.05

_turns: list[FileLock] = []
_own_turn = asyncio.Lock()


def take_turns_in(folder: Path) -> None:
    """From now on this process has one worker at a time, and shares MOST_AT_ONCE with all that name it."""
    _turns[:] = [FileLock(folder / f"worker-{number}.lock") for number in range(MOST_AT_ONCE)]


async def in_worker_process(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """`work` is a module's function, and what goes in and out is pickled. Bad input becomes a Refusal."""
    if not _turns:
        return await _run(work, *arguments)
    async with _own_turn:
        while True:
            for turn in _turns:
                with suppress(Timeout), turn.acquire(blocking=False):
                    return await _run(work, *arguments)
            await asyncio.sleep(POLL_SECONDS)


async def _run(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    context = multiprocessing.get_context("spawn")  # gRPC does not survive a fork
    receiving, sending = context.Pipe(duplex=False)
    process = context.Process(target=_do, args=(sending, work, arguments), daemon=True)
    with sending:
        process.start()
    try:
        done: T | Exception = await asyncio.to_thread(_receive, receiving)
    except asyncio.CancelledError:
        process.kill()
        raise
    with refusing_bad_input():
        if isinstance(done, Exception):
            raise done
    return done


def _receive(receiving: Connection) -> Any:
    with receiving:
        try:
            return receiving.recv()
        except EOFError:
            return BadInput(
                "the work was ended before it was done; the computer may be short of memory",
                refusal=Refusal(Why.WORK_ENDED),
            )


def _do(sending: Connection, work: Callable[..., object], arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the host, which then ends this
    collect_hardly_ever()
    if sys.platform != "win32":
        os.nice(NICENESS)
    try:
        done = work(*arguments)
    except (BadInput, Damaged) as error:
        done = BadInput(str(error), refusal=refusal_for(error))
    except Refusal as refusal:
        done = refusal
    except Exception:
        done = RuntimeError(traceback.format_exc())
    sending.send(done)
