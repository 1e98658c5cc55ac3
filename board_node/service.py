"""A board as a gRPC server, which registers with the coordinator and follows its log."""

from collections.abc import Iterable
from typing import Any

from board_node import review, view
from board_node.rules import trades
from board_node.rules.cards import CARD
from board_node.state import BoardState
from ledger.cluster import Cluster, keep_trying
from ledger.core import COORDINATOR
from ledger.node import Node
from ledger.writer import Ledger
from protos import cluster_pb2 as rpc
from protos import cluster_pb2_grpc as services


class BoardNode(Node[BoardState], services.BoardServiceServicer):
    def __init__(self, ledger: Ledger[BoardState], cluster: Cluster, coordinator: str) -> None:
        super().__init__(ledger, cluster)
        self._channel = cluster.channel(coordinator)
        services.add_BoardServiceServicer_to_server(self, self.server)

    async def serve(self, host: str) -> None:
        registration = rpc.RegisterRequest(
            country=self.ledger.name, address=await self.start(host, "BoardService")
        )
        coordinator = services.CoordinatorServiceStub(self._channel)

        async def stay_registered() -> None:
            async for _ in coordinator.Register(
                registration, metadata=self.cluster.metadata, wait_for_ready=True
            ):
                self.log.info("registered")

        self.spawn(keep_trying(stay_registered, self.log, "registration"))
        self.spawn(self.follow(COORDINATOR, services.LedgerServiceStub(self._channel)))

    async def stop(self) -> None:
        await super().stop()
        await self._channel.close()

    def observation(self, shown_up_to: int) -> rpc.ObserveResponse:
        state = self.ledger.state
        if not state.country:
            return rpc.ObserveResponse()
        observation = rpc.ObserveResponse(
            board=view.view(state), facilitator_actions=view.facilitator_actions(state)
        )
        observation.board.clock.CopyFrom(self.clock())
        for player in sorted(state.accounts):
            observation.actions.extend(view.actions(state, player))
        for action in observation.actions if state.question and state.question.kind == CARD else ():
            if paper := self.ledger.papers.get(action.command.name_card.card.note):
                action.words = paper.text
        return observation

    def partners(self) -> Iterable[str]:
        return [COORDINATOR]

    async def Inspect(self, request: rpc.InspectRequest, context: Any) -> rpc.InspectResponse:
        return trades.inspect(self.ledger.state, request)

    async def Review(self, request: rpc.ReviewRequest, context: Any) -> rpc.ReviewResponse:
        return rpc.ReviewResponse(review=review.review(list(self.ledger.log.commits()), self.ledger.papers))
