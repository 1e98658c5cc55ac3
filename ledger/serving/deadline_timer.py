"""Sends a ledger a TimeOut when its next deadline falls."""

import asyncio
from collections.abc import Callable
from typing import Any

from ledger.core import CLOCK
from ledger.refusals import Why
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest, TimeOut
from protos.commands_pb2 import Answer


class DeadlineTimer:
    def __init__(
        self, ledger: Ledger[Any], decide: Callable[[DecideRequest], asyncio.Future[Answer]]
    ) -> None:
        self._ledger = ledger
        self._decide = decide
        self._is_on = False
        self._timer: asyncio.TimerHandle | None = None
        self._is_deciding = False

    def switch(self, *, on: bool) -> None:
        self._is_on = on
        self.reset()

    def reset(self, at_least_ms: int = 0) -> None:
        if self._timer:
            self._timer.cancel()
        if self._is_on and (wait_ms := self._ledger.ms_to_deadline()) is not None:
            seconds = max(wait_ms, at_least_ms) / 1000
            self._timer = asyncio.get_running_loop().call_later(seconds, self._time_out)

    def _time_out(self) -> None:
        self.reset(at_least_ms=1000)  # in case this attempt fails; a commit resets it anyway
        if not self._is_deciding:
            self._is_deciding = True
            self._decide(DecideRequest(actor=CLOCK, time_out=TimeOut())).add_done_callback(self._answered)

    def _answered(self, answered: asyncio.Future[Answer]) -> None:
        self._is_deciding = False
        if answered.exception():  # which the node has logged
            return
        if not (refusal := answered.result().refusal.key):
            self.reset()  # the next may have fallen meanwhile
        elif refusal.endswith(Why.NOTHING_DUE):
            self.reset(at_least_ms=1)  # the loop's clock ran ahead of the game's
