"""The coordinator as a gRPC server, which follows the log of every board that registers."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import Any

import grpc

from coordinator.features import approvals, passports, trades
from coordinator.observing import WorldObserver
from coordinator.state import WorldState
from ledger.changes import Changes
from ledger.cluster import CALL_SECONDS, RETRY_SECONDS, Cluster, outliving_channel
from ledger.core import COORDINATOR, STORE
from ledger.hash_chain import Damaged
from ledger.node import Node
from ledger.writer import Ledger
from protos import cluster_pb2 as rpc
from protos import cluster_pb2_grpc as services
from protos.commands_pb2 import Command, Pause
from protos.ledger_pb2 import Paper, Paused


class CoordinatorNode(Node[WorldState], services.CoordinatorServiceServicer):
    def __init__(self, ledger: Ledger[WorldState], cluster: Cluster) -> None:
        super().__init__(ledger, cluster)
        self._boards: dict[str, tuple[str, grpc.aio.Channel]] = {}
        self._halting = Changes()
        services.add_CoordinatorServiceServicer_to_server(self, self.server)

    async def serve(self, host: str, port: int = 0) -> str:
        return await self.start(host, port, "CoordinatorService")

    async def have_game_paused(self) -> None:
        """So that nothing goes on unwatched when the disk has room again."""
        while self.ledger.core.clock_runs(self.ledger.state):
            self.decide(rpc.DecideRequest(actor=STORE, command=Command(pause=Pause())))
            await asyncio.sleep(RETRY_SECONDS if self.halted else 0)

    def observer(self) -> WorldObserver:
        return WorldObserver(self.ledger, lambda: {country: at for country, (at, _) in self._boards.items()})

    def partners(self) -> Iterable[str]:
        return self.ledger.state.nations

    async def Decide(self, request: rpc.DecideRequest, context: Any) -> rpc.DecideResponse:
        if request.command.HasField("enrol_roster"):
            # The core's own lot could be drawn again by whoever has an erased game's seed.
            request.command.enrol_roster.lines.sort(key=lambda _: secrets.randbits(64))
        request.inspections.clear()
        wanted = trades.to_inspect(self.ledger.state, request.command)
        await asyncio.gather(*(self._inspect(request, country, asked) for country, asked in wanted.items()))
        return await super().Decide(request, context)

    async def Register(
        self, request: rpc.RegisterRequest, context: Any
    ) -> AsyncIterator[rpc.RegisterResponse]:
        country = request.country
        if country not in self.ledger.state.nations:
            await context.abort(grpc.StatusCode.NOT_FOUND, f"this game has no country {country}")
        # With a store of its own, a second node meets no lock, and would begin the board anew.
        if not request.followed and (kept := self._boards.get(country)) and kept[0] != request.address:
            await context.abort(grpc.StatusCode.ALREADY_EXISTS, f"the node at {kept[0]} keeps {country}")
        if problem := self._lost_end(request):
            await context.abort(grpc.StatusCode.DATA_LOSS, str(problem))
        # Only a resumption starts such a board's clock. A pause that it has yet to read will do.
        unread = self.ledger.crossings(country, request.followed)
        if request.pause_due and not any(isinstance(crossing.event, Paused) for crossing in unread):
            self.ask_for_pause()
        async with self.cluster.channel(request.address) as channel:
            registration = self._boards[country] = (request.address, channel)
            following = self.spawn(self.follow(country, services.LedgerServiceStub(channel)))
            self.show_anew()
            try:
                while True:  # for as long as the board stays connected
                    seen = self._halting.count
                    yield rpc.RegisterResponse(halted=self.halted)
                    await self._halting.since(seen)
            finally:
                following.cancel()
                if self._boards.get(country) is registration:
                    del self._boards[country]
                    self.show_anew()

    async def Halt(self, request: rpc.HaltRequest, context: Any) -> rpc.HaltResponse:
        self.ask_for_pause()
        return rpc.HaltResponse()

    def stand_still(self) -> None:
        super().stand_still()
        self._halting.announce()

    async def ReadPassport(self, request: rpc.ReadPassportRequest, context: Any) -> rpc.ReadPassportResponse:
        withheld = approvals.is_withheld(self.ledger.state, approvals.PASSPORT, request.player)
        return rpc.ReadPassportResponse(
            passport=passports.read(self.ledger.personal_data, request.player),
            withheld=withheld,
            details=self.ledger.personal_data.get(request.player, Paper()).details,
        )

    async def _inspect(self, request: rpc.DecideRequest, country: str, asked: rpc.InspectRequest) -> None:
        """A board that does not answer is left out, and the core refuses for want of it."""
        if country in self._boards:
            board = services.BoardServiceStub(self._boards[country][1])
            with suppress(grpc.aio.AioRpcError), outliving_channel():
                found = await board.Inspect(
                    asked, metadata=self.cluster.metadata_for(country), timeout=CALL_SECONDS / 2
                )
                request.inspections[country].CopyFrom(found)

    def _lost_end(self, board: rpc.RegisterRequest) -> Damaged | None:
        if self.ledger.followed(board.country) > board.position:
            return Damaged.cut_short(board.country, seen_by=COORDINATOR)
        if board.followed > self.ledger.state.position:
            return Damaged.cut_short(COORDINATOR, seen_by=board.country)
        return None
