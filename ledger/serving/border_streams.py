"""The streams of border events: those that a ledger sends to its followers, and those that it follows."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import partial
from typing import Any

from structlog.typing import FilteringBoundLogger

from ledger import following
from ledger.changes import Changes
from ledger.clock import TICKS_PER_MS
from ledger.events import EVERY_BOARD, BorderEvent, outgoing, topic
from ledger.log import Commit, StoreFailed
from ledger.serving.counters import Durations
from ledger.serving.group_commit import GroupCommit
from ledger.store import StoreLost
from ledger.transport.interface import Connection
from ledger.transport.methods import FOLLOW
from ledger.transport.retrying import keep_streaming
from ledger.writer import Ledger
from protos.cluster_pb2 import FollowRequest, FollowResponse

MOST_REACTIONS_AT_ONCE = 16


class BorderStreams:
    def __init__(
        self,
        ledger: Ledger[Any],
        commits: GroupCommit,
        log: FilteringBoundLogger,
        lags: Durations,
        halt: Callable[[str], None],
    ) -> None:
        self._ledger = ledger
        self._commits = commits
        self._log = log
        self._lags = lags
        self._halt = halt
        self._sent: dict[str, Changes] = defaultdict(Changes)  # by follower

    def wake_followers(self, commit: Commit) -> None:
        for border_event in outgoing(commit):
            for follower in self._sent if border_event.addressee == EVERY_BOARD else [border_event.addressee]:
                self._sent[follower].announce()

    async def send(self, request: FollowRequest) -> AsyncGenerator[FollowResponse]:
        feed, sent = following.Feed(self._ledger, request), self._sent[request.follower]
        while True:
            await self._commits.until_stored()
            seen = sent.count
            for response in feed.read():
                yield response
            await sent.since(seen)

    async def follow(self, source: str, connection: Connection) -> None:
        """Nothing is skipped, because each attempt begins after the last event that was reacted to."""

        async def attempt() -> None:
            await self._commits.until_stored()
            request, arrived, changes = (
                following.request(self._ledger, source),
                deque[FollowResponse](),
                Changes(),
            )

            async def receive() -> None:
                """It reads on during a write, so that all that has come meanwhile shares the next."""
                async with aclosing(connection.stream(FOLLOW, request)) as responses:
                    async for response in responses:
                        arrived.append(response)
                        changes.announce()

            (receiving := asyncio.create_task(receive())).add_done_callback(lambda _: changes.announce())
            try:
                while arrived or not receiving.done():
                    if arrived:
                        self._note(await self._commits.run(partial(self._react, source, arrived)))
                    else:
                        await changes.since(changes.count)
                receiving.result()
            except StoreFailed as failure:
                self._halt(str(failure))
            except StoreLost as loss:
                self._log.warning("not followed", source=source, cause=str(loss))
            finally:
                receiving.cancel()

        await keep_streaming(connection, attempt, self._log, f"following {source}")

    def _react(self, source: str, arrived: deque[FollowResponse]) -> list[BorderEvent]:
        count = min(len(arrived), MOST_REACTIONS_AT_ONCE)
        return [following.take(self._ledger, source, arrived.popleft()) for _ in range(count)]

    def _note(self, followed: list[BorderEvent]) -> None:
        for sent in followed:
            self._lags.add(max(0.0, time.time() - sent.order / TICKS_PER_MS / 1000))
            player, cause = getattr(sent.event, "player", ""), f"{sent.source}:{sent.position}"
            self._log.info("followed", player=player, cause=cause, topic=topic(sent.event))
