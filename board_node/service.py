"""A board as a gRPC server, which registers with the coordinator and follows its log."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import grpc

from board_node import review
from board_node.observing import BoardObserver
from board_node.rules import trades
from board_node.state import BoardState
from ledger.cluster import CALL_SECONDS, Cluster, keep_trying
from ledger.core import COORDINATOR
from ledger.log import Commit
from ledger.node import Node
from ledger.refusals import Refusal, Why
from ledger.writer import Ledger
from protos import cluster_pb2 as rpc
from protos import cluster_pb2_grpc as services

_FINAL = (
    grpc.StatusCode.ALREADY_EXISTS,
    grpc.StatusCode.DATA_LOSS,
    grpc.StatusCode.NOT_FOUND,
    grpc.StatusCode.UNAUTHENTICATED,
)


class BoardNode(Node[BoardState], services.BoardServiceServicer):
    def __init__(self, ledger: Ledger[BoardState], cluster: Cluster, coordinator: str) -> None:
        super().__init__(ledger, cluster)
        self._channel = cluster.channel(coordinator)
        self._coordinator = services.CoordinatorServiceStub(self._channel)
        self.turned_away: asyncio.Future[str] = asyncio.Future()  # why, if the coordinator ever does
        self._pause_is_due = False
        services.add_BoardServiceServicer_to_server(self, self.server)
        ledger.listeners.append(self._note_pause)

    async def serve(self, host: str, port: int = 0, known_as: str = "") -> str:
        """`known_as` is the name or address by which the other parts reach this machine."""
        address = await self.start(host, port, "BoardService")
        address = f"{known_as}:{address.rpartition(':')[2]}" if known_as else address
        self.spawn(keep_trying(lambda: self._stay_registered(address), self.log, "registration"))
        return address

    async def have_game_paused(self) -> None:
        with suppress(grpc.aio.AioRpcError):
            await self._coordinator.Halt(
                rpc.HaltRequest(), metadata=self.cluster.metadata, timeout=CALL_SECONDS
            )

    def stand_still(self) -> None:
        super().stand_still()
        self._pause_is_due = not self.ledger.state.paused

    def _note_pause(self, commit: Commit) -> None:
        if self.ledger.state.paused:
            self._pause_is_due, self.barred = False, None

    async def _stay_registered(self, address: str) -> None:
        """It follows the coordinator only once that has found both logs to fit each other."""
        await self._channel.channel_ready()
        registration = rpc.RegisterRequest(
            country=self.ledger.name,
            address=address,
            position=self.ledger.state.position,
            followed=self.ledger.followed(COORDINATOR),
            pause_due=self._pause_is_due,
        )
        following = None
        try:
            async for told in self._coordinator.Register(registration, metadata=self.cluster.metadata):
                if not following:
                    self.log.info("registered")
                    following = self.spawn(
                        self.follow(COORDINATOR, services.LedgerServiceStub(self._channel))
                    )
                if told.halted:
                    self.stand_still()
                    self.barred = Refusal(Why.PAUSED) if self._pause_is_due else None
        except grpc.aio.AioRpcError as error:
            # A commit since the request may be all that the coordinator has seen too much of.
            unchanged = registration.position == self.ledger.state.position
            if error.code() in _FINAL and unchanged and not self.turned_away.done():
                self.turned_away.set_result(error.details() or "")
            raise
        finally:
            self.barred = None  # a table plays on without a coordinator
            if following:
                following.cancel()

    async def stop(self) -> None:
        await super().stop()
        await self._channel.close()

    def observer(self) -> BoardObserver:
        return BoardObserver(self.ledger)

    def partners(self) -> Iterable[str]:
        return [COORDINATOR]

    async def Inspect(self, request: rpc.InspectRequest, context: Any) -> rpc.InspectResponse:
        return trades.inspect(self.ledger.state, request)

    async def Review(self, request: rpc.ReviewRequest, context: Any) -> rpc.ReviewResponse:
        commits, personal_data = list(self.ledger.log.commits()), self.ledger.personal_data
        found = review.review(commits, personal_data, player=request.player, before_step=request.before)
        return rpc.ReviewResponse(review=found)
