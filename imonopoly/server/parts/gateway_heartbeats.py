"""What several gateways must agree on: who is connected anywhere, and which of them runs the bots.

Each tells the coordinator once a second. None of it is a fact of the game, so none of it is stored.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import grpc

from imonopoly.gateway.keys import Role
from imonopoly.gateway.updates.presence import Presence
from imonopoly.server.parts.coordinator_connection import CoordinatorConnection
from ledger.cluster import CALL_SECONDS, Cluster
from protos.parts_pb2 import AttendRequest, AttendResponse, KeyHolder

if TYPE_CHECKING:
    from protos.parts_pb2_grpc import PartsServiceAsyncStub

CALL_EVERY_SECONDS = 1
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
        present = [said for _, said in self._heard.values()]
        willing = [said.gateway for said in present if said.offers_bots]
        if self._has_bots not in willing:
            self._has_bots = request.gateway if request.offers_bots else ""
        return AttendResponse(
            connected_elsewhere=[who for said in present if said is not request for who in said.connected],
            runs_bots=self._has_bots == request.gateway,
        )


class HeartbeatSender:
    """A gateway's end. While the coordinator is down, it goes on as it was last told."""

    def __init__(
        self,
        uplink: CoordinatorConnection,
        cluster: Cluster,
        presence: Presence,
        run_bots: Callable[[], Coroutine[Any, Any, None]] | None,
    ) -> None:
        self._uplink = uplink
        self._cluster = cluster
        self._presence = presence
        self._run_bots = run_bots
        self._name = secrets.token_hex(8)
        self._bots: asyncio.Task[None] | None = None

    async def attend(self, coordinator: "PartsServiceAsyncStub") -> None:
        try:
            while True:
                await self._call(coordinator)
                await asyncio.sleep(CALL_EVERY_SECONDS)
        finally:
            self._leave_bots()
            with suppress(grpc.aio.AioRpcError):  # so that another takes the bots at once
                leaving = AttendRequest(gateway=self._name)
                await coordinator.Attend(leaving, metadata=self._cluster.metadata, timeout=1)

    async def _call(self, coordinator: "PartsServiceAsyncStub") -> None:
        request = AttendRequest(
            gateway=self._name,
            connected=[KeyHolder(role=role, id=id) for role, id in +self._presence.here],
            offers_bots=self._run_bots is not None,
        )
        try:
            told = await coordinator.Attend(request, metadata=self._cluster.metadata, timeout=CALL_SECONDS)
        except grpc.aio.AioRpcError as error:
            if error.code() is grpc.StatusCode.UNAUTHENTICATED:
                raise self._uplink.turned_away(error) from None
            return
        self._presence.note_elsewhere({(Role(who.role), who.id) for who in told.connected_elsewhere})
        if told.runs_bots:
            self._take_bots()
        else:
            self._leave_bots()

    def _take_bots(self) -> None:
        if self._bots and self._bots.done():
            self._bots.result()  # if they have failed, this gateway stops and another takes them
        elif self._run_bots and not self._bots:
            self._cluster.log.info("running the bots")
            self._bots = asyncio.create_task(self._run_bots())

    def _leave_bots(self) -> None:
        if self._bots:
            self._cluster.log.info("leaving the bots")
            self._bots.cancel()
            self._bots = None
