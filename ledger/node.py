"""A ledger on the network: its gRPC service, followers and deadlines. Asyncio only wraps the writer."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import suppress
from typing import Any, Generic

from ledger import following
from ledger.changes import Changes
from ledger.clock import TICKS_PER_MS
from ledger.cluster import Cluster, hang_up, keep_trying, listen
from ledger.core import CLOCK
from ledger.counters import Counters
from ledger.events import EVERY_BOARD, outgoing
from ledger.histories import Histories
from ledger.log import Commit, StoreFailed
from ledger.observing import Observer, erases_notes
from ledger.refusals import Refusal, Why
from ledger.state import S
from ledger.store import StoreLost
from ledger.writer import Ledger
from protos import cluster_pb2 as rpc
from protos.cluster_pb2_grpc import (
    LedgerServiceServicer,
    LedgerServiceStub,
    add_LedgerServiceServicer_to_server,
)
from protos.commands_pb2 import Answer
from protos.views_pb2 import Clock

# As a multiple of the time that it took, so that a large view does not keep the ledgers from their work.
REST_AFTER_OBSERVING = 3
SHORTEST_REST_SECONDS = 0.01
LONGEST_REST_SECONDS = 0.25


class Node(LedgerServiceServicer, ABC, Generic[S]):
    def __init__(self, ledger: Ledger[S], cluster: Cluster) -> None:
        self.ledger = ledger
        self.cluster = cluster
        self.log = cluster.log.bind(ledger=ledger.name)
        self.address = ""  # while it serves
        self.server = cluster.server(ledger.name)
        self.counters = Counters()
        self.halted = False
        self.barred: Refusal | None = None  # why it takes no command just now
        self._changes = Changes()
        self._changes_beside_the_log = 0
        self._mail: dict[str, Changes] = defaultdict(Changes)  # by follower
        self._histories = Histories(ledger.log, ledger.personal_data)
        self._tasks: set[asyncio.Task[None]] = set()
        self._pausing: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        add_LedgerServiceServicer_to_server(self, self.server)
        ledger.listeners.append(self._committed)

    @abstractmethod
    def observer(self) -> Observer[S]: ...

    @abstractmethod
    def partners(self) -> Iterable[str]:
        """The ledgers that this one follows, and that follow it."""

    @abstractmethod
    async def have_game_paused(self) -> None:
        """After a failed write. It may fail in turn, and is then tried with the next one."""

    async def start(self, host: str, port: int, own_service: str) -> str:
        services = [
            rpc.DESCRIPTOR.services_by_name[name].full_name for name in ("LedgerService", own_service)
        ]
        tls = self.cluster.tls
        address = await listen(self.server, host, port, services, tls.for_server() if tls else None)
        self.address, self.cluster.nodes[self.ledger.name] = address, self
        self.log.info("serving", address=address, position=self.ledger.state.position)
        self._set_timer()
        return address

    async def stop(self) -> None:
        self.address = ""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.server.stop(None)
        if self._timer:
            self._timer.cancel()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def clock(self) -> Clock:
        return Clock(
            game_ms=self.ledger.clock.now_ms(), running=self.ledger.clock.running, halted=self.halted
        )

    def stand_still(self) -> None:
        """No deadline falls until the next commit, which starts the clock again if the game is on."""
        self.ledger.clock.set(self.ledger.clock.now_ms(), running=False)
        self._set_timer()
        self.show_anew()

    def show_anew(self) -> None:
        """After a change that is in no commit."""
        self._changes_beside_the_log += 1
        self._changes.announce()

    def ask_for_pause(self) -> None:
        if not self._pausing or self._pausing.done():
            self._pausing = self.spawn(self.have_game_paused())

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

    async def follow(self, source: str, stub: LedgerServiceStub) -> None:
        async def attempt() -> None:
            request = following.request(self.ledger, source)
            stream = stub.Follow(request, metadata=self.cluster.metadata_for(source), wait_for_ready=True)
            try:
                async for sent in stream:  # type: ignore[attr-defined]
                    player = getattr(following.take(self.ledger, source, sent).event, "player", "")
                    self.counters.lags.add(max(0.0, time.time() - sent.order / TICKS_PER_MS / 1000))
                    self.log.info(
                        "followed", player=player, cause=f"{source}:{sent.position}", topic=sent.topic
                    )
            except StoreFailed as failure:
                self._halt(str(failure))
            except StoreLost as loss:
                self.log.warning("not followed", source=source, cause=str(loss))
            finally:
                await hang_up(stream)

        await keep_trying(attempt, self.log, f"following {source}")

    async def Decide(self, request: rpc.DecideRequest, context: Any) -> rpc.DecideResponse:
        # Nothing is awaited, so a caller's deadline cannot cancel a commit half way.
        try:
            answer = self.decide(request)
        except StoreLost:  # as if this process had stopped already: the command may or may not be stored
            answer = self.ledger.refuse(Refusal(Why.UNREACHABLE, ledger=self.ledger.name))
        return rpc.DecideResponse(answer=answer)

    async def Follow(self, request: rpc.FollowRequest, context: Any) -> AsyncIterator[rpc.FollowResponse]:
        feed, mail = following.Feed(self.ledger, request), self._mail[request.follower]
        while True:
            seen = mail.count
            for sent in feed.read():
                yield sent
            await mail.since(seen)

    async def Observe(self, request: rpc.ObserveRequest, context: Any) -> AsyncIterator[rpc.ObserveResponse]:
        observer, shown_anew = self.observer(), self._changes_beside_the_log
        while True:
            began, seen = time.perf_counter(), self._changes.count
            may_patch = request.patches and shown_anew == self._changes_beside_the_log
            observation, shown_anew = observer.next(may_patch=may_patch), self._changes_beside_the_log
            if view := observation.WhichOneof("view"):
                getattr(observation, view).clock.CopyFrom(self.clock())
            rest = min(REST_AFTER_OBSERVING * (time.perf_counter() - began), LONGEST_REST_SECONDS)
            yield observation
            if rest >= SHORTEST_REST_SECONDS and not observation.HasField("patch"):
                await asyncio.sleep(rest)
            await self._changes.since(seen)

    async def ReadHistory(self, request: rpc.ReadHistoryRequest, context: Any) -> rpc.ReadHistoryResponse:
        return rpc.ReadHistoryResponse(told=self._histories.of(request.player))

    async def ReadProgress(self, request: rpc.ReadProgressRequest, context: Any) -> rpc.ReadProgressResponse:
        return rpc.ReadProgressResponse(
            sent={other: self.ledger.last_sent(other) for other in self.partners()},
            followed={other: self.ledger.followed(other) for other in self.partners()},
        )

    def _halt(self, cause: str) -> None:
        if not self.halted:
            self.log.error("cannot write", cause=cause)
            self.halted = True
            self.stand_still()
        self.ask_for_pause()

    def _committed(self, commit: Commit) -> None:
        self.halted = False
        if erases_notes(commit):
            self._histories = Histories(self.ledger.log, self.ledger.personal_data)
        self._changes.announce()
        for crossing in outgoing(commit):
            for follower in self._mail if crossing.addressee == EVERY_BOARD else [crossing.addressee]:
                self._mail[follower].announce()
        self._set_timer()

    def _set_timer(self, at_least_ms: int = 0) -> None:
        if self._timer:
            self._timer.cancel()
        if (wait_ms := self.ledger.ms_to_deadline()) is not None:
            self._timer = asyncio.get_running_loop().call_later(
                max(wait_ms, at_least_ms) / 1000, self._time_out
            )

    def _time_out(self) -> None:
        self._set_timer(at_least_ms=1000)  # in case this attempt fails; a commit sets it anew
        with suppress(StoreLost):
            answer = self.decide(rpc.DecideRequest(actor=CLOCK, time_out=rpc.TimeOut()))
            if answer.refusal.key.endswith(Why.NOTHING_DUE):
                self._set_timer(at_least_ms=1)  # the loop's clock ran ahead of the game's
