"""The bots of a hosted game. They go through the gateway, which lets each do what its player may."""

import asyncio
import secrets
from contextlib import suppress

from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.service import Gateway
from imonopoly.players.bots import BotPool
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.gateway_pb2 import SubmitRequest

RECHECK_SECONDS = 0.25


class BotRunner:
    def __init__(self, gateway: Gateway, seed: str, delay_seconds: float, log: FilteringBoundLogger) -> None:
        self._gateway = gateway
        self._room = gateway.room
        self._pool = BotPool(seed)
        self._delay_seconds = delay_seconds
        self._log = log

    async def play(self) -> None:
        """One task for each ledger, so that the tables play side by side."""
        room, coordinator = self._room, self._room.ledgers[COORDINATOR]
        async with asyncio.TaskGroup() as tasks:
            await coordinator.changes.until(lambda: coordinator.has_bots)
            tasks.create_task(self._play_at(COORDINATOR))
            await room.changes.until(lambda: room.world().phase != "lobby")
            for country in room.countries:
                tasks.create_task(self._play_at(country))

    async def _play_at(self, ledger: str) -> None:
        room, changes = self._room, self._room.ledgers[ledger].changes
        while room.world().phase != "ended":
            seen = changes.count
            try:
                command = None if room.world().paused else self._choose(ledger)
            except Exception:
                self._log.exception("a bot failed to choose", ledger=ledger)
                command = None
            if command:
                await self._send(command)
            else:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._idle_seconds(ledger)):
                        await changes.since(seen)

    def _choose(self, ledger: str) -> Command | None:
        if command := self._pool.respond(self._room, ledger):
            return command
        opens_ms = None if ledger == COORDINATOR else self._pool.opens_ms(self._room, ledger)
        is_open = opens_ms is not None and opens_ms <= self._room.now_ms(ledger)
        return self._pool.take_turn(self._room, ledger) if is_open else None

    def _idle_seconds(self, ledger: str) -> float | None:
        """Time alone can free a bot only where one is being asked something."""
        board = self._room.board(ledger)
        return RECHECK_SECONDS if board and self._pool.plays(board.question.player) else None

    def _is_bots(self, seat: str) -> bool:
        player = self._room.player(seat)
        return bool(player and (player.bot or player.stand_in))

    async def _send(self, command: Command) -> None:
        await asyncio.sleep(self._delay_seconds)
        if not self._is_bots(command.player):  # the seat was taken back meanwhile
            return
        request = SubmitRequest(command=command)
        request.command.id = secrets.token_hex(8)
        response = await self._gateway.submit(request, Identity(Role.PLAYER, command.player))
        if response.answer.HasField("refusal"):
            await asyncio.sleep(0.05)  # its view was behind, and trying at once would only spin
