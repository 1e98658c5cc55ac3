"""Which ledgers are down, behind, or cannot write. They are asked only while a facilitator is watching."""

import asyncio
import time

from imonopoly.gateway.ledger_connections import LedgerConnections
from ledger.core import COORDINATOR
from ledger.transport.interface import LedgerUnreachable
from ledger.transport.methods import READ_PROGRESS
from protos.cluster_pb2 import ReadProgressRequest, ReadProgressResponse
from protos.views_pb2 import Trouble

ROUND_SECONDS = 2
OPENING_MS = 20_000  # the boards of a large room may take this long to open

Round = dict[str, ReadProgressResponse | None]


class Health:
    def __init__(self, connections: LedgerConnections) -> None:
        self._connections = connections
        self._room = connections.room
        self._troubles: list[Trouble] = []
        self._last: Round = {}
        self._asking: asyncio.Task[None] | None = None
        self._asked_at = -float("inf")

    def troubles(self) -> list[Trouble]:
        """Gives what the last round found, and begins the next round if one is due."""
        if time.monotonic() - self._asked_at >= ROUND_SECONDS and (not self._asking or self._asking.done()):
            self._asked_at = time.monotonic()
            self._asking = asyncio.create_task(self._ask_all())
        halted = [ledger for ledger, observed in self._room.ledgers.items() if observed.view.clock.halted]
        return with_halted(self._troubles, halted)

    async def _ask_all(self) -> None:
        room = self._room
        opening = room.world().phase == "lobby" or room.now_ms(COORDINATOR) < OPENING_MS
        ledgers = [
            COORDINATOR,
            *(country for country in room.countries if room.board(country) or not opening),
        ]
        found = dict(zip(ledgers, await asyncio.gather(*map(self._ask, ledgers)), strict=True))
        self._troubles, self._last = troubles_between(self._last, found), found

    async def _ask(self, ledger: str) -> ReadProgressResponse | None:
        try:
            return await self._connections.call(ledger, READ_PROGRESS, ReadProgressRequest(), ROUND_SECONDS)
        except LedgerUnreachable:
            return None


def troubles_between(earlier: Round, later: Round) -> list[Trouble]:
    """A ledger is down if silent in both rounds, and behind if it has not followed what was sent before."""
    troubles = []
    for ledger, progress in later.items():
        if not progress:
            if ledger in earlier and not earlier[ledger]:
                troubles.append(Trouble(ledger=ledger, kind="down"))
        elif any(
            (then := earlier.get(source)) and followed < then.sent.get(ledger, 0)
            for source, followed in progress.followed.items()
        ):
            troubles.append(Trouble(ledger=ledger, kind="behind"))
    return troubles


def with_halted(troubles: list[Trouble], halted: list[str]) -> list[Trouble]:
    """A ledger that cannot write is behind for that reason. Of one that is down, the last view is stale."""
    down = {trouble.ledger for trouble in troubles if trouble.kind == "down"}
    return [
        *(Trouble(ledger=ledger, kind="halted") for ledger in halted if ledger not in down),
        *(trouble for trouble in troubles if trouble.ledger in down or trouble.ledger not in halted),
    ]
