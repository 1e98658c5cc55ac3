"""A board as a server, which registers with the coordinator and follows its log."""

import asyncio
from collections.abc import Iterable
from contextlib import aclosing, suppress
from functools import partial

from structlog.typing import FilteringBoundLogger

from board_node import past_steps
from board_node.observing import BoardObserver
from board_node.rules import trades
from board_node.state import BoardState
from ledger.core import COORDINATOR
from ledger.log import Commit
from ledger.refusals import Refusal, Why
from ledger.serving.node import Node
from ledger.slices import Sliced
from ledger.stored_ledger import StoredLedger
from ledger.transport import methods
from ledger.transport.interface import Connection, LedgerUnreachable, Rejected
from ledger.transport.retrying import keep_streaming
from protos import cluster_pb2 as rpc
from protos.gateway_pb2 import ReviewTableResponse
from protos.ledger_pb2 import Paused


class BoardNode(Node[BoardState]):
    def __init__(
        self, ledger: StoredLedger[BoardState], coordinator: Connection, log: FilteringBoundLogger
    ) -> None:
        super().__init__(ledger, log)
        self.rejected: asyncio.Future[str] = asyncio.Future()  # why, if the coordinator ever rejects it
        self._coordinator = coordinator
        self._pause_is_due = False
        self.add_reading(methods.INSPECT, self._inspect)
        self.handlers.add(methods.REVIEW, self._review)
        ledger.listeners.append(self._note_pause)

    def start(self, address: str) -> None:
        """`address` is the one by which the other parts reach it."""
        super().start(address)
        register = partial(self._stay_registered, address)
        self.spawn(keep_streaming(self._coordinator, register, self.log, "registration"))

    async def have_game_paused(self) -> None:
        with suppress(LedgerUnreachable):
            await self._coordinator.call(methods.HALT, rpc.HaltRequest())

    def stop_clock(self) -> None:
        super().stop_clock()
        self._pause_is_due = not self.ledger.state.paused

    def _note_pause(self, commit: Commit) -> None:
        if self.ledger.state.paused or Paused in map(type, commit.events):  # it may be resumed in one group
            self._pause_is_due, self.barred = False, None

    async def _stay_registered(self, address: str) -> None:
        """It follows the coordinator only after the coordinator has checked that their logs agree."""
        await self.commits.until_stored()
        registration = rpc.RegisterRequest(
            country=self.ledger.name,
            address=address,
            position=self.ledger.state.position,
            followed=self.ledger.followed(COORDINATOR),
            pause_due=self._pause_is_due,
        )
        following = None
        try:
            async with aclosing(self._coordinator.stream(methods.REGISTER, registration)) as responses:
                async for response in responses:
                    if not following:
                        self.log.info("registered")
                        following = self.spawn(self.border.follow(COORDINATOR, self._coordinator))
                    if response.halted:
                        await self.commits.until_stored()
                        self.stop_clock()
                        self.barred = Refusal(Why.PAUSED) if self._pause_is_due else None
        except Rejected as error:
            # After a new commit, the coordinator may only seem to be ahead of this board.
            if registration.position == self.ledger.state.position and not self.rejected.done():
                self.rejected.set_result(error.cause)
            raise
        finally:
            self.barred = None  # a table plays on without a coordinator
            if following:
                following.cancel()

    async def stop(self) -> None:
        await super().stop()
        await self._coordinator.aclose()

    def observer(self) -> BoardObserver:
        return BoardObserver(self.ledger)

    def partners(self) -> Iterable[str]:
        return [COORDINATOR]

    def _inspect(self, request: rpc.InspectRequest) -> rpc.InspectResponse:
        return trades.inspect(self.ledger.state, request)

    async def _review(self, request: rpc.ReviewRequest) -> rpc.ReviewResponse:
        def begin() -> Sliced[ReviewTableResponse]:
            past, personal_data = self.ledger.past.as_of_now(), dict(self.ledger.personal_data)
            return past_steps.review(past, personal_data, player=request.player, before_step=request.before)

        return rpc.ReviewResponse(review=await self.commits.read_past(begin))
