"""What several gateways must agree on: who is connected anywhere, and which of them runs the bots.

Each tells the coordinator once a second. None of it is a fact of the game, so none of it is stored.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.identity import Role
from imonopoly.gateway.updates.presence import Presence
from imonopoly.server.parts.coordinator_access import CoordinatorAccess
from imonopoly.server.parts.methods import HEARTBEAT
from ledger.transport.interface import Connection, LedgerUnreachable, Rejected
from protos.parts_pb2 import AttendRequest, AttendResponse, KeyHolder

HEARTBEAT_SECONDS = 1
GONE_AFTER_SECONDS = 5


class Heartbeats:
    """The coordinator's end."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._heard: dict[str, tuple[float, AttendRequest]] = {}  # by gateway
        self._has_bots = ""

    def take(self, request: AttendRequest) -> AttendResponse:
        now = self._now()
        self._heard[request.gateway] = now, request
        self._heard = {name: last for name, last in self._heard.items() if now - last[0] < GONE_AFTER_SECONDS}
        present = [heartbeat for _, heartbeat in self._heard.values()]
        offering = [heartbeat.gateway for heartbeat in present if heartbeat.offers_bots]
        if self._has_bots not in offering:
            self._has_bots = request.gateway if request.offers_bots else ""
        return AttendResponse(
            connected_elsewhere=[
                who for heartbeat in present if heartbeat is not request for who in heartbeat.connected
            ],
            runs_bots=self._has_bots == request.gateway,
        )


class HeartbeatSender:
    """A gateway's end. While the coordinator is down, it goes on as it was last told."""

    def __init__(
        self,
        access: CoordinatorAccess,
        log: FilteringBoundLogger,
        presence: Presence,
        run_bots: Callable[[], Coroutine[Any, Any, None]] | None,
    ) -> None:
        self._access = access
        self._log = log
        self._presence = presence
        self._run_bots = run_bots
        self._name = secrets.token_hex(8)
        self._bots: asyncio.Task[None] | None = None

    async def keep_sending(self, coordinator: Connection) -> None:
        try:
            while True:
                await self._call(coordinator)
                await asyncio.sleep(HEARTBEAT_SECONDS)
        finally:
            self._leave_bots()
            with suppress(LedgerUnreachable):  # so that another takes the bots at once
                await coordinator.call(HEARTBEAT, AttendRequest(gateway=self._name), seconds=1)

    async def _call(self, coordinator: Connection) -> None:
        request = AttendRequest(
            gateway=self._name,
            connected=[KeyHolder(role=role, id=id) for role, id in +self._presence.here],
            offers_bots=self._run_bots is not None,
        )
        try:
            told = await coordinator.call(HEARTBEAT, request)
        except Rejected as error:
            raise self._access.explained(error) from None
        except LedgerUnreachable:
            return
        self._presence.note_other_gateways({(Role(who.role), who.id) for who in told.connected_elsewhere})
        if told.runs_bots:
            self._take_bots()
        else:
            self._leave_bots()

    def _take_bots(self) -> None:
        if self._bots and self._bots.done():
            self._bots.result()  # if they have failed, this gateway stops and another takes them
        elif self._run_bots and not self._bots:
            self._log.info("running the bots")
            self._bots = asyncio.create_task(self._run_bots())

    def _leave_bots(self) -> None:
        if self._bots:
            self._log.info("leaving the bots")
            self._bots.cancel()
            self._bots = None
