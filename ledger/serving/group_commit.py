"""A served ledger decides all that is waiting, and stores it in one transaction, off the event loop.

While that is under way its memory is ahead of its log. So nothing of the group is answered or announced, the
next group is not begun, and whoever reads the ledger waits for `until_stored`.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from ledger.changes import Changes
from ledger.serving.writer_thread import WriterThread
from ledger.slices import Sliced
from ledger.store import StoreLost
from ledger.stored_ledger import StoredLedger
from ledger.turns import is_in_burst, is_pass_full, wait_for_turn

T = TypeVar("T")

LONGEST_DECIDING_SECONDS = 0.005  # after which the rest waits for the next group
QUIET_BEFORE_CHECKPOINT_SECONDS = 0.1

_log = logging.getLogger("imonopoly.ledger")


@dataclass(slots=True)
class _Job(Generic[T]):
    work: Callable[[], T]
    conclude: Callable[[T | Exception], T]
    future: asyncio.Future[T]

    def settle(self, outcome: T | Exception) -> None:
        try:
            result = self.conclude(outcome)
        except Exception as error:
            if not self.future.cancelled():
                self.future.set_exception(error)
        else:
            if not self.future.cancelled():
                self.future.set_result(result)


def _result_of(outcome: T | Exception) -> T:
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


class GroupCommit:
    def __init__(self, ledger: StoredLedger[Any], writes_on_the_loop: Callable[[], bool]) -> None:
        self._ledger = ledger
        self._writes_on_the_loop = writes_on_the_loop
        self._thread = WriterThread(f"writer of {ledger.name}")
        self._waiting: deque[_Job[Any]] = deque()
        self._is_busy = False  # the next group will be begun without being asked for
        self._is_writing = False
        self._is_stopped = False
        self._readers = 0  # of the state, who are between two slices
        self._written = Changes()
        self._checkpoint: asyncio.TimerHandle | None = None

    def run(
        self, work: Callable[[], T], conclude: Callable[[T | Exception], T] = _result_of
    ) -> asyncio.Future[T]:
        """Runs `work` in its turn, unless the future has been cancelled by then.

        Once its group is stored, `conclude` is given what `work` has returned or raised. If the group could
        not be stored, the ledger is as it was before it, and `conclude` is given the failure.
        """
        job = _Job(work, conclude, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if not self._is_busy:
            self._begin_group()
        return job.future

    async def until_stored(self) -> None:
        """From now until the caller next awaits anything, the ledger holds only what is stored."""
        while self._is_writing or self._ledger.log.fence.why:
            await self._written.since(self._written.count)

    async def until_unread(self) -> None:
        """As `until_stored`, for a caller that is going to change the ledger by itself."""
        await self.until_stored()
        while self._readers:
            await asyncio.sleep(0)
            await self.until_stored()

    async def read_state(self, work: Sliced[T]) -> T:
        """Other ledgers go on between its slices, but this one decides nothing until it is done."""
        await self.until_stored()
        self._readers += 1
        try:
            return await self._in_slices(work)
        finally:
            self._readers -= 1

    async def read_past(self, begin: Callable[[], Sliced[T]]) -> T:
        """This ledger goes on between its slices too, so `begin` must copy what it needs of the present."""
        await self.until_stored()
        return await self._in_slices(begin())

    async def _in_slices(self, work: Sliced[T]) -> T:
        while True:
            if is_pass_full():
                await wait_for_turn()
                await self.until_stored()
            try:
                next(work)
            except StopIteration as end:
                result: T = end.value
                return result

    async def stop(self) -> None:
        """Waits for a write that is under way. What has not been decided yet never is."""
        self._is_stopped = True
        self._thread.stop()
        if self._checkpoint:
            self._checkpoint.cancel()
        await self._written.until(lambda: not self._is_writing)

    def _begin_group(self) -> None:
        if self._ledger.snapshots_due() > 1 and not self._is_stopped:  # it never has a quiet moment
            self._is_busy = False
            self._take_checkpoint()
            if self._is_busy:
                return
        self._is_busy = bool(self._waiting)
        if not self._is_busy:
            return
        if self._readers or is_pass_full():
            self._carry_on()
            return
        on_the_loop, group = self._writes_on_the_loop(), self._decide_waiting()
        write = self._ledger.release()
        if not group:
            self._carry_on()
            return
        if self._checkpoint:
            self._checkpoint.cancel()
        self._write(partial(self._ledger.log.store, write), partial(self._finish_group, group), on_the_loop)

    def _decide_waiting(self) -> list[tuple[_Job[Any], Any]]:
        """Gives the jobs whose outcome rests on the write, as even a refusal after a commit does."""
        group, write = [], self._ledger.hold()
        until = time.perf_counter() + LONGEST_DECIDING_SECONDS
        while self._waiting:
            if (job := self._waiting.popleft()).future.cancelled():
                continue
            try:
                outcome = StoreLost("it is stopping") if self._is_stopped else job.work()
            except Exception as error:
                outcome = error
            if write:
                group.append((job, outcome))
            else:
                job.settle(outcome)
            if time.perf_counter() > until:
                break
        return group

    def _write(
        self, work: Callable[[], None], finish: Callable[[Exception | None], None], on_the_loop: bool = False
    ) -> None:
        def done(failure: Exception | None) -> None:
            try:
                finish(failure)
            finally:
                self._is_writing = False
                self._written.announce()
                self._carry_on()

        self._is_busy = self._is_writing = True
        try:
            if not on_the_loop:
                self._thread.run(work, done)
                return
            work()
        except Exception as failure:
            done(failure)
        else:
            done(None)

    def _finish_group(self, group: list[tuple[_Job[Any], Any]], failure: Exception | None) -> None:
        try:
            if failure:
                self._ledger.roll_back()
            else:
                self._ledger.announce_held()
        except Exception as error:
            failure = error
        for job, outcome in group:
            job.settle(failure or outcome)
        self.plan_checkpoint()

    def plan_checkpoint(self) -> None:
        if self._checkpoint:
            self._checkpoint.cancel()
        if (self._ledger.snapshots_due() or self._ledger.log.is_checkpoint_due()) and not self._is_stopped:
            loop = asyncio.get_running_loop()
            self._checkpoint = loop.call_later(QUIET_BEFORE_CHECKPOINT_SECONDS, self._take_checkpoint)

    def _carry_on(self) -> None:
        """Those who have been woken by now get to read the ledger before the next group changes it."""
        asyncio.get_running_loop().call_soon(self._begin_group)

    def _take_checkpoint(self) -> None:
        """Between two moves if it can, so that no command has to wait for a snapshot or for extra syncs."""
        if self._is_busy or self._ledger.log.fence.why:
            return
        if is_pass_full() or (is_in_burst() and self._ledger.snapshots_due() < 2):
            self.plan_checkpoint()
            return
        store_snapshots = self._ledger.take_snapshot()

        def work() -> None:
            store_snapshots()
            self._ledger.log.checkpoint()

        def finish(failure: Exception | None) -> None:
            if failure:
                _log.warning("the ledger of %s plays on without a checkpoint: %s", self._ledger.name, failure)

        self._write(work, finish, self._writes_on_the_loop())
