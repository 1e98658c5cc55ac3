"""The streams of border events: those that a ledger sends to its followers, and those that it follows."""

import time
from collections import defaultdict
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

from structlog.typing import FilteringBoundLogger

from ledger import following
from ledger.changes import Changes
from ledger.clock import TICKS_PER_MS
from ledger.events import EVERY_BOARD, outgoing
from ledger.log import Commit, StoreFailed
from ledger.serving.counters import Durations
from ledger.store import StoreLost
from ledger.transport.interface import Connection
from ledger.transport.methods import FOLLOW
from ledger.transport.retrying import keep_streaming
from ledger.writer import Ledger
from protos.cluster_pb2 import FollowRequest, FollowResponse


class BorderStreams:
    def __init__(
        self, ledger: Ledger[Any], log: FilteringBoundLogger, lags: Durations, halt: Callable[[str], None]
    ) -> None:
        self._ledger = ledger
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
            seen = sent.count
            for response in feed.read():
                yield response
            await sent.since(seen)

    async def follow(self, source: str, connection: Connection) -> None:
        """Nothing is skipped, because each attempt begins after the last event that was reacted to."""

        async def attempt() -> None:
            request = following.request(self._ledger, source)
            try:
                async with aclosing(connection.stream(FOLLOW, request)) as responses:
                    async for response in responses:
                        self._react(source, response)
            except StoreFailed as failure:
                self._halt(str(failure))
            except StoreLost as loss:
                self._log.warning("not followed", source=source, cause=str(loss))

        await keep_streaming(connection, attempt, self._log, f"following {source}")

    def _react(self, source: str, sent: FollowResponse) -> None:
        player = getattr(following.take(self._ledger, source, sent).event, "player", "")
        self._lags.add(max(0.0, time.time() - sent.order / TICKS_PER_MS / 1000))
        self._log.info("followed", player=player, cause=f"{source}:{sent.position}", topic=sent.topic)
