"""What the coordinator and a board share as servers: each decides commands, and halts if it cannot write."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Coroutine, Iterable
from typing import Any, Generic

from structlog.typing import FilteringBoundLogger

from ledger.histories import Histories
from ledger.log import Commit
from ledger.observing import Observer, erases_notes
from ledger.refusals import Refusal, Why
from ledger.serving.border_streams import BorderStreams
from ledger.serving.counters import Counters
from ledger.serving.deadline_timer import DeadlineTimer
from ledger.serving.observation_streams import ObservationStreams
from ledger.state import S
from ledger.store import StoreLost
from ledger.transport import methods
from ledger.transport.interface import Handlers
from ledger.writer import Ledger
from protos import cluster_pb2 as rpc
from protos.commands_pb2 import Answer
from protos.views_pb2 import Clock


class Node(ABC, Generic[S]):
    """Its owner has a transport serve its `handlers`, and then calls `start` with the address."""

    def __init__(self, ledger: Ledger[S], log: FilteringBoundLogger) -> None:
        self.ledger = ledger
        self.log = log.bind(ledger=ledger.name)
        self.counters = Counters()
        self.halted = False  # its last write has failed
        self.barred: Refusal | None = None  # why it takes no command just now
        self.observations = ObservationStreams(self.observer, self._clock)
        self.border = BorderStreams(ledger, self.log, self.counters.lags, self._halt)
        self._deadlines = DeadlineTimer(ledger, self.decide)
        self._histories = Histories(ledger.log, ledger.personal_data)
        self._tasks: set[asyncio.Task[None]] = set()
        self._pausing: asyncio.Task[None] | None = None
        self.handlers = Handlers(ledger.name, self.log)
        self.handlers.add(methods.DECIDE, self._answer)
        self.handlers.add(methods.READ_HISTORY, self._read_history)
        self.handlers.add(methods.READ_PROGRESS, self._read_progress)
        self.handlers.add_stream(methods.FOLLOW, self.border.send)
        self.handlers.add_stream(methods.OBSERVE, self.observations.send)
        ledger.listeners.append(self._committed)

    @abstractmethod
    def observer(self) -> Observer[S]: ...

    @abstractmethod
    def partners(self) -> Iterable[str]:
        """The ledgers that this one follows, and that follow it."""

    @abstractmethod
    async def have_game_paused(self) -> None:
        """Runs after a failed write. If it fails too, it runs again after the next one."""

    def start(self, address: str) -> None:
        self.log.info("serving", address=address, position=self.ledger.state.position)
        self._deadlines.switch(on=True)

    async def stop(self) -> None:
        self._deadlines.switch(on=False)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def decide(self, request: rpc.DecideRequest) -> Answer:
        command = request.command
        kind = command.WhichOneof("kind") or request.WhichOneof("request")
        about = {"player": command.player, "command_id": command.id, "actor": request.actor, "command": kind}
        began = time.perf_counter()
        try:
            answer = self.ledger.decide(request, self.barred)
        except StoreLost as loss:
            self.log.warning("not decided", **about, cause=str(loss))
            raise
        except Exception:
            self.log.exception("failed", **about)
            raise
        self.counters.count_command(refused=answer.HasField("refusal"), seconds=time.perf_counter() - began)
        self.log.info("decided", **about, position=answer.position, refusal=answer.refusal.key)
        if answer.refusal.key.endswith(Why.NOT_STORED):
            self._halt(answer.refusal.facts["cause"])
        return answer

    def stop_clock(self) -> None:
        """No deadline falls until the next commit, which starts the clock again if the game is running."""
        self.ledger.clock.set(self.ledger.clock.now_ms(), running=False)
        self._deadlines.reset()
        self.observations.note_unlogged_change()

    def ask_for_pause(self) -> None:
        if not self._pausing or self._pausing.done():
            self._pausing = self.spawn(self.have_game_paused())

    async def _answer(self, request: rpc.DecideRequest) -> rpc.DecideResponse:
        # Nothing is awaited, so a caller's deadline cannot cancel a commit half way.
        try:
            answer = self.decide(request)
        except StoreLost:  # as if this process had stopped already: the command may or may not be stored
            answer = self.ledger.refuse(Refusal(Why.UNREACHABLE, ledger=self.ledger.name))
        return rpc.DecideResponse(answer=answer)

    async def _read_history(self, request: rpc.ReadHistoryRequest) -> rpc.ReadHistoryResponse:
        return rpc.ReadHistoryResponse(told=self._histories.of(request.player))

    async def _read_progress(self, request: rpc.ReadProgressRequest) -> rpc.ReadProgressResponse:
        return rpc.ReadProgressResponse(
            sent={other: self.ledger.last_sent(other) for other in self.partners()},
            followed={other: self.ledger.followed(other) for other in self.partners()},
        )

    def _clock(self) -> Clock:
        clock = self.ledger.clock
        return Clock(game_ms=clock.now_ms(), running=clock.running, halted=self.halted)

    def _halt(self, cause: str) -> None:
        if not self.halted:
            self.log.error("cannot write", cause=cause)
            self.halted = True
            self.stop_clock()
        self.ask_for_pause()

    def _committed(self, commit: Commit) -> None:
        self.halted = False
        if erases_notes(commit):
            self._histories = Histories(self.ledger.log, self.ledger.personal_data)
        self.observations.note_commit()
        self.border.wake_followers(commit)
        self._deadlines.reset()
