"""What the coordinator and a board share as servers: each decides commands, and halts if it cannot write."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any, Generic

from structlog.typing import FilteringBoundLogger

from ledger.histories import history_of
from ledger.log import Commit, StoreFailed
from ledger.observing import Observer
from ledger.refusals import Refusal, Why
from ledger.serving.border_streams import BorderStreams
from ledger.serving.counters import Counters
from ledger.serving.deadline_timer import DeadlineTimer
from ledger.serving.group_commit import GroupCommit
from ledger.serving.observation_streams import ObservationStreams
from ledger.slices import Sliced
from ledger.state import S
from ledger.store import StoreLost
from ledger.stored_ledger import StoredLedger
from ledger.transport import methods
from ledger.transport.interface import Call, Handlers, Request, Response
from protos import cluster_pb2 as rpc
from protos.commands_pb2 import Answer
from protos.views_pb2 import Clock


class Node(ABC, Generic[S]):
    """Its owner has a transport serve its `handlers`, and then calls `start` with the address."""

    def __init__(self, ledger: StoredLedger[S], log: FilteringBoundLogger) -> None:
        self.ledger = ledger
        self.log = log.bind(ledger=ledger.name)
        self.counters = Counters()
        self.halted = False  # its last write has failed
        self.barred: Refusal | None = None  # why it takes no command just now
        self.commits = GroupCommit(ledger, self.writes_on_the_loop)
        self.observations = ObservationStreams(self.observer, self._clock, self.commits)
        self.border = BorderStreams(ledger, self.commits, self.log, self.counters.lags, self._halt)
        self._deadlines = DeadlineTimer(ledger, self.decide)
        self._tasks: set[asyncio.Task[None]] = set()
        self._pausing: asyncio.Task[None] | None = None
        self.handlers = Handlers(ledger.name, self.log)
        self.handlers.add(methods.DECIDE, self._answer)
        self.handlers.add(methods.READ_HISTORY, self._read_history)
        self.add_reading(methods.READ_PROGRESS, self._read_progress)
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

    def writes_on_the_loop(self) -> bool:
        return False

    def add_reading(self, method: Call[Request, Response], read: Callable[[Request], Response]) -> None:
        """Answers a call that only reads, from nothing but what is stored."""

        async def answer(request: Request) -> Response:
            await self.commits.until_stored()
            return read(request)

        self.handlers.add(method, answer)

    def start(self, address: str) -> None:
        self.log.info("serving", address=address, position=self.ledger.state.position)
        self._deadlines.switch(on=True)
        self.commits.plan_checkpoint()

    async def stop(self) -> None:
        self._deadlines.switch(on=False)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.commits.stop()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def decide(self, request: rpc.DecideRequest) -> asyncio.Future[Answer]:
        """A caller that gives up cannot cancel a commit half way."""
        conclude = partial(self._conclude, request, time.perf_counter())
        return self.commits.run(lambda: self.ledger.decide(request, self.barred), conclude)

    def stop_clock(self) -> None:
        """No deadline falls until the next commit, which starts the clock again if the game is running."""
        self.ledger.clock.set(self.ledger.clock.now_ms(), running=False)
        self._deadlines.reset()
        self.observations.note_unlogged_change()

    def ask_for_pause(self) -> None:
        if not self._pausing or self._pausing.done():
            self._pausing = self.spawn(self.have_game_paused())

    async def _answer(self, request: rpc.DecideRequest) -> rpc.DecideResponse:
        try:
            answer = await self.decide(request)
        except StoreLost:  # as if this process had stopped already: the command may or may not be stored
            answer = self.ledger.refuse(Refusal(Why.UNREACHABLE, ledger=self.ledger.name))
        return rpc.DecideResponse(answer=answer)

    def _conclude(self, request: rpc.DecideRequest, began: float, answer: Answer | Exception) -> Answer:
        command = request.command
        kind = command.WhichOneof("kind") or request.WhichOneof("request")
        about = {"player": command.player, "command_id": command.id, "actor": request.actor, "command": kind}
        if isinstance(answer, StoreFailed):  # a repeat of what was stored earlier still gets its first answer
            answer = self.ledger.decide(request, Refusal(Why.NOT_STORED, cause=str(answer)))
        if isinstance(answer, StoreLost):
            self.log.warning("not decided", **about, cause=str(answer))
            raise answer
        if isinstance(answer, Exception):
            self.log.exception("failed", **about, exc_info=answer)
            raise answer
        self.counters.count_command(refused=answer.HasField("refusal"), seconds=time.perf_counter() - began)
        self.log.info("decided", **about, position=answer.position, refusal=answer.refusal.key)
        if answer.refusal.key.endswith(Why.NOT_STORED):
            self._halt(answer.refusal.facts["cause"])
        return answer

    async def _read_history(self, request: rpc.ReadHistoryRequest) -> rpc.ReadHistoryResponse:
        def begin() -> Sliced[list[rpc.Told]]:
            return history_of(request.player, self.ledger.past.as_of_now(), dict(self.ledger.personal_data))

        return rpc.ReadHistoryResponse(told=await self.commits.read_past(begin))

    def _read_progress(self, request: rpc.ReadProgressRequest) -> rpc.ReadProgressResponse:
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
        self.observations.note_commit()
        self.border.wake_followers(commit)
        self._deadlines.reset()
