"""The coordinator as a server, which follows the log of every board that registers."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, suppress

from structlog.typing import FilteringBoundLogger

from coordinator.features import approvals, passports, poll_answers, trades
from coordinator.features.poll_plan import Polls, worded
from coordinator.observing import WorldObserver
from coordinator.state import Phase, WorldState
from ledger.changes import Changes
from ledger.core import COORDINATOR, STORE
from ledger.hash_chain import Damaged
from ledger.serving.node import Node
from ledger.stored_ledger import StoredLedger
from ledger.transport import methods
from ledger.transport.interface import (
    CALL_SECONDS,
    Connection,
    LedgerUnreachable,
    Rejected,
    Rejection,
    Transport,
)
from ledger.transport.retrying import RETRY_SECONDS
from protos import cluster_pb2 as rpc
from protos.commands_pb2 import Command, Pause
from protos.ledger_pb2 import Paper, Paused


class CoordinatorNode(Node[WorldState]):
    def __init__(
        self, ledger: StoredLedger[WorldState], transport: Transport, log: FilteringBoundLogger
    ) -> None:
        super().__init__(ledger, log)
        self._transport = transport
        self._boards: dict[str, tuple[str, Connection]] = {}  # by country, each with its address
        self._halting = Changes()
        self.handlers.add_stream(methods.REGISTER, self._register)
        self.handlers.add(methods.HALT, self._pause_for_board)
        self.add_reading(methods.READ_PASSPORT, self._read_passport)
        self.add_reading(methods.READ_ANSWERS, self._read_answers)

    async def have_game_paused(self) -> None:
        """The game must not go on unattended once the disk has room again."""
        while self.ledger.core.clock_runs(self.ledger.state):
            await self.decide(rpc.DecideRequest(actor=STORE, command=Command(pause=Pause())))
            await asyncio.sleep(RETRY_SECONDS if self.halted else 0)

    def writes_on_the_loop(self) -> bool:
        """In the lobby no table waits, and a host reads this ledger and adds to it between two commands."""
        return self.ledger.state.phase is Phase.LOBBY

    def observer(self) -> WorldObserver:
        return WorldObserver(self.ledger, lambda: {country: at for country, (at, _) in self._boards.items()})

    def partners(self) -> Iterable[str]:
        return self.ledger.state.nations

    async def _answer(self, request: rpc.DecideRequest) -> rpc.DecideResponse:
        if request.command.HasField("enrol_roster"):
            # Whoever has an erased game's seed could repeat the core's own shuffle, but not this one.
            request.command.enrol_roster.lines.sort(key=lambda _: secrets.randbits(64))
        request.inspections.clear()
        wanted = trades.to_inspect(self.ledger.state, request.command)
        await asyncio.gather(*(self._inspect(request, country, asked) for country, asked in wanted.items()))
        return await super()._answer(request)

    async def _register(self, request: rpc.RegisterRequest) -> AsyncGenerator[rpc.RegisterResponse]:
        country = request.country
        await self.commits.until_stored()
        self._check_registration(request)
        # Only a resume restarts a halted board's clock, so a pause must be on its way to that board.
        unread = self.ledger.border_events(country, request.followed)
        if request.pause_due and not any(isinstance(border_event.event, Paused) for border_event in unread):
            self.ask_for_pause()
        async with aclosing(self._transport.connect(country, request.address)) as connection:
            registration = self._boards[country] = (request.address, connection)
            following = self.spawn(self.border.follow(country, connection))
            self.observations.note_unlogged_change()
            try:
                while True:  # for as long as the board stays connected
                    seen = self._halting.count
                    yield rpc.RegisterResponse(halted=self.halted)
                    await self._halting.since(seen)
            finally:
                following.cancel()
                if self._boards.get(country) is registration:
                    del self._boards[country]
                    self.observations.note_unlogged_change()

    async def _pause_for_board(self, request: rpc.HaltRequest) -> rpc.HaltResponse:
        self.ask_for_pause()
        return rpc.HaltResponse()

    def stop_clock(self) -> None:
        super().stop_clock()
        self._halting.announce()

    def _read_passport(self, request: rpc.ReadPassportRequest) -> rpc.ReadPassportResponse:
        withheld = approvals.is_withheld(self.ledger.state, approvals.PASSPORT, request.player)
        return rpc.ReadPassportResponse(
            passport=passports.read(self.ledger.personal_data, request.player),
            withheld=withheld,
            details=self.ledger.personal_data.get(request.player, Paper()).details,
        )

    def _read_answers(self, request: rpc.ReadAnswersRequest) -> rpc.ReadAnswersResponse:
        state, personal_data = self.ledger.state, self.ledger.personal_data
        polls = [poll for id, poll in state.of(Polls).asked.items() if request.poll in (0, id)]
        return rpc.ReadAnswersResponse(
            answers=poll_answers.with_authors(state, personal_data, request.poll, request.player),
            results=(
                poll_answers.result(state, personal_data, poll.id) for poll in polls if not request.player
            ),
            polls=(worded(poll, personal_data) for poll in polls),
        )

    async def _inspect(self, request: rpc.DecideRequest, country: str, asked: rpc.InspectRequest) -> None:
        """A board that does not answer is left out, and the core then refuses the trade."""
        if country in self._boards:
            with suppress(LedgerUnreachable):
                found = await self._boards[country][1].call(methods.INSPECT, asked, CALL_SECONDS / 2)
                request.inspections[country].CopyFrom(found)

    def _check_registration(self, board: rpc.RegisterRequest) -> None:
        country = board.country
        if country not in self.ledger.state.nations:
            raise Rejected(COORDINATOR, Rejection.NOT_FOUND, f"this game has no country {country}")
        # A second node with a store of its own meets no lock, and would begin the board anew.
        if not board.followed and (kept := self._boards.get(country)) and kept[0] != board.address:
            raise Rejected(COORDINATOR, Rejection.ALREADY_EXISTS, f"the node at {kept[0]} keeps {country}")
        if self.ledger.followed(country) > board.position:
            raise Rejected(COORDINATOR, Rejection.DATA_LOSS, str(Damaged.cut_short(country, COORDINATOR)))
        if board.followed > self.ledger.state.position:
            raise Rejected(COORDINATOR, Rejection.DATA_LOSS, str(Damaged.cut_short(COORDINATOR, country)))
