"""A room full of screens on one host, and the pace at which its tables play."""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import aclosing, asynccontextmanager
from itertools import count
from random import Random
from typing import Any

from imonopoly.players.typed_client.gateway_socket import GatewaySocket
from imonopoly.simulation.bench.counts import Counts
from imonopoly.simulation.bench.failure import TIMEOUT_SECONDS, BenchFailed
from imonopoly.simulation.bench.host_process import HostProcess
from imonopoly.simulation.bench.screen import BenchScreen
from imonopoly.simulation.bench.table import BenchTable, Shared
from protos.gateway_pb2 import IssueKeyRequest


class LoadGenerator:
    def __init__(self, host: HostProcess, seed: int) -> None:
        self._host = host
        self._shared = Shared(seats=0, random=Random(seed))
        self._screens: list[BenchScreen] = []
        self._trouble: asyncio.Future[str] = asyncio.Future()

    @property
    def tables(self) -> int:
        return len(self._shared.tables)

    @property
    def players(self) -> int:
        return len(self._shared.phones)

    @property
    def received(self) -> int:
        return sum(screen.socket.received_bytes for screen in self._screens)

    async def aclose(self) -> None:
        await asyncio.gather(*(screen.aclose() for screen in self._screens))

    async def play(self, rate: float, seconds: float) -> Counts:
        """Tables take evenly spaced slots, and a move is timed from its slot however late it begins."""
        start = time.perf_counter()
        tables = enumerate(self._shared.tables.values())
        plays = (self._keep_pace(table, start, start + seconds, rate, slot) for slot, table in tables)
        return await self._at_every_table(*plays, asyncio.sleep(seconds))

    async def play_flat_out(self, moves: int) -> Counts:
        """Each table plays that many, as fast as it can."""

        async def play(table: BenchTable) -> None:
            for _ in range(moves):
                await self._move(table, time.perf_counter())

        return await self._at_every_table(*map(play, self._shared.tables.values()))

    async def rest(self, seconds: float) -> Counts:
        return await self._at_every_table(asyncio.sleep(seconds))

    async def connect(self, shared_screens: bool) -> None:
        shared, key = self._shared, self._host.facilitator_key
        console, key_issuer = await self.open_screen(key), await self.open_screen(key)
        room = await console.watch(lambda _: None, narrow=False)
        shared.tables = {country.id: BenchTable(shared, country.id) for country in room.countries}
        shared.seats = round(len(room.world.players) / len(shared.tables))
        if shared_screens:
            projector = await self.open_screen(room.viewer.projector_url.partition("#")[2])
            await projector.watch(lambda _: None, narrow=False)
            for country, url in room.viewer.table_urls.items():
                screen = shared.tables[country].own_screen = await self.open_screen(url.partition("#")[2])
                await screen.watch(self._take, narrow=False)
        else:
            await console.aclose()
        for player in (player for player in room.world.players if not player.removed):
            issued = await key_issuer.ask(issue_key=IssueKeyRequest(key=key, player=player.id))
            phone = shared.phones[player.id] = await self.open_screen(issued.issue_key.player_key)
            await phone.watch(self._take, narrow=True)
        await key_issuer.aclose()

    async def open_screen(self, key: str) -> BenchScreen:
        # A browser sends no pings.
        socket = await GatewaySocket.open(f"ws://127.0.0.1:{self._host.port}/ws", pings=False)
        self._screens.append(screen := BenchScreen(socket, key, self._note_trouble))
        return screen

    def _take(self, screen: BenchScreen) -> None:
        for board in screen.picture.boards:
            self._shared.tables[board.country].see(screen, board)

    def _note_trouble(self, trouble: str) -> None:
        if not self._trouble.done():
            self._trouble.set_result(trouble)

    async def _keep_pace(
        self, table: BenchTable, start: float, end: float, rate: float, first_slot: int
    ) -> None:
        for slot in count(first_slot, self.tables):
            now = time.perf_counter()
            if (due := start + slot / rate if rate else now) >= end:
                return
            if now >= end:
                self._shared.counts.missed.append(now - due)
                continue
            if due > now:
                await asyncio.sleep(due - now)
            await self._move(table, min(due, time.perf_counter()))

    async def _move(self, table: BenchTable, due: float) -> None:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await table.move()
        except TimeoutError:
            raise BenchFailed(f"a move at {table.country} took over {TIMEOUT_SECONDS} s") from None
        self._shared.counts.moves.append(time.perf_counter() - due)

    async def _at_every_table(self, *plays: Coroutine[Any, Any, None]) -> Counts:
        async def play() -> None:
            await asyncio.gather(*plays)

        counts = self._shared.counts = Counts()
        await self.unless_trouble(play())
        self._shared.counts = Counts()
        return counts

    async def unless_trouble(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        ends: list[asyncio.Future[Any]] = [task, self._trouble]
        try:
            while not task.done():
                await asyncio.wait(ends, timeout=1, return_when=asyncio.FIRST_COMPLETED)
                if self._trouble.done():
                    raise BenchFailed(self._trouble.result())
                for screen in self._screens:
                    screen.check_if_quiet()
            task.result()
        finally:
            task.cancel()


@asynccontextmanager
async def connected(host: HostProcess, seed: int, shared_screens: bool) -> AsyncIterator[LoadGenerator]:
    async with aclosing(LoadGenerator(host, seed)) as generator:
        await generator.unless_trouble(generator.connect(shared_screens))
        yield generator
