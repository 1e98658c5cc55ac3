"""The bots of a hosted game. They go through the gateway, which lets each do what its player may."""

import asyncio
import random
import secrets
from collections import defaultdict
from contextlib import suppress

from structlog.typing import FilteringBoundLogger

from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.service import Gateway
from imonopoly.players.bots import BotPool
from imonopoly.room import questions
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.gateway_pb2 import SubmitRequest

RECHECK_SECONDS = 0.25
MOST_DELAYS_TO_LOOK = 3  # at the market, so that a run builds up before the room's eyes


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
            if room.world().HasField("market"):
                tasks.create_task(self._trade())

    async def _trade(self) -> None:
        """All bots deal side by side, since a fixing waits for nobody."""
        room, changes = self._room, self._room.ledgers[COORDINATOR].changes
        dealing = defaultdict[str, asyncio.Lock](asyncio.Lock)

        async def deal(player: str) -> None:
            async with dealing[player]:
                await asyncio.sleep(self._delay_seconds * random.uniform(1, MOST_DELAYS_TO_LOOK))
                await changes.until(lambda: not room.world().paused or room.world().phase == "ended")
                try:
                    commands = self._pool.look_at_market(room, player)
                except Exception:
                    self._log.exception("a bot failed to choose", ledger=COORDINATOR)
                    return
                for command in commands:
                    await self._submit(command)

        async with asyncio.TaskGroup() as thinking:
            while room.world().phase != "ended":
                seen = changes.count
                for player in self._pool.due_at_market(room):
                    thinking.create_task(deal(player))
                await changes.since(seen)

    async def _play_at(self, ledger: str) -> None:
        """Where all move at once, the bots think side by side too."""
        room, changes = self._room, self._room.ledgers[ledger].changes
        busy: set[str] = set()

        async def send_beside(command: Command) -> None:
            try:
                await self._send(command)
            finally:
                busy.discard(command.player)
                changes.announce()

        async with asyncio.TaskGroup() as thinking:
            while room.world().phase != "ended":
                seen = changes.count
                try:
                    command = None if room.world().paused else self._choose(ledger, busy)
                except Exception:
                    self._log.exception("a bot failed to choose", ledger=ledger)
                    command = None
                if not command:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(self._idle_seconds(ledger)):
                            await changes.since(seen)
                elif (board := room.board(ledger)) and board.HasField("round"):
                    busy.add(command.player)
                    thinking.create_task(send_beside(command))
                else:
                    await self._send(command)

    def _choose(self, ledger: str, busy: set[str]) -> Command | None:
        room, pool = self._room, self._pool
        if command := pool.respond(room, ledger, busy):
            return command
        throwers = (
            player
            for player, opens_ms in pool.throwers(room, ledger).items()
            if opens_ms <= room.now_ms(ledger)
        )
        turns = (pool.take_turn(room, ledger, player) for player in throwers if player not in busy)
        woken = (command for command in pool.wake_absent(room, ledger) if command.player not in busy)
        return next(woken, None) or next(filter(None, turns), None)

    def _idle_seconds(self, ledger: str) -> float | None:
        """Time alone can free a bot only where one is being asked something."""
        board = self._room.board(ledger)
        is_asked = board and any(self._pool.plays(question.player) for question in questions(board))
        return RECHECK_SECONDS if is_asked else None

    def _is_bots(self, seat: str) -> bool:
        player = self._room.player(seat)
        return bool(player and (player.bot or player.stand_in))

    async def _send(self, command: Command) -> None:
        await asyncio.sleep(self._delay_seconds)
        await self._submit(command)

    async def _submit(self, command: Command) -> None:
        if not self._is_bots(command.player):  # the seat was taken back meanwhile
            return
        request = SubmitRequest(command=command)
        request.command.id = secrets.token_hex(8)
        response = await self._gateway.submit(request, Identity(Role.PLAYER, command.player))
        if response.answer.HasField("refusal"):
            await asyncio.sleep(0.05)  # its view was behind, and trying at once would only spin
