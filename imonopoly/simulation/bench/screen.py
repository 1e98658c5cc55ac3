"""A simulated screen, which asks the gateway what a browser asks and keeps only the latest update."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any

from imonopoly.players.typed_client.gateway_socket import BROKEN, GatewaySocket
from protos.commands_pb2 import Answer, Command
from protos.gateway_pb2 import Look, Picture, RequestFrame, ResponseFrame, SubmitRequest, WatchRequest

QUIET_SECONDS = 30  # after which a browser makes sure that its socket is alive


class BenchScreen:
    def __init__(self, socket: GatewaySocket, key: str, on_trouble: Callable[[str], None]) -> None:
        self.socket = socket
        self.picture = Picture()  # the latest
        self.positions: dict[str, int] = {}  # of the boards as it shows them
        self._key, self._on_trouble = key, on_trouble
        self._narrow = False
        self._heard_at = float("inf")
        self._listening = asyncio.create_task(self._listen())

    async def aclose(self) -> None:
        self._listening.cancel()
        await self.socket.aclose()

    async def ask(self, **request: Any) -> ResponseFrame:
        answered: asyncio.Future[ResponseFrame] = asyncio.Future()
        self.socket.send(RequestFrame(**request), answered.set_result)
        return await answered

    async def watch(self, on_update: Callable[["BenchScreen"], None], *, narrow: bool) -> Picture:
        """Gives the first update."""
        first: asyncio.Future[Picture] = asyncio.Future()
        self._narrow = narrow

        def take(frame: ResponseFrame) -> None:
            if frame.watch.HasField("refusal"):
                self._on_trouble(f"a screen was turned away: {frame.watch.refusal.key}")
            self.picture, self._heard_at = frame.watch.picture, time.monotonic()
            on_update(self)
            if not first.done():
                first.set_result(self.picture)

        self.socket.send(RequestFrame(watch=WatchRequest(key=self._key, narrow=narrow, patches=True)), take)
        return await first

    def submit(self, offered: Command, on_answer: Callable[[Answer], None]) -> None:
        command = copy(offered)
        command.id = secrets.token_hex(16)
        request = RequestFrame(submit=SubmitRequest(key=self._key, command=command))
        self.socket.send(request, lambda frame: on_answer(frame.submit.answer))

    def check_if_quiet(self) -> None:
        if time.monotonic() - self._heard_at >= QUIET_SECONDS:
            self.socket.send(RequestFrame(look=Look(narrow=self._narrow)))

    async def _listen(self) -> None:
        with suppress(*BROKEN):
            await self.socket.listen()
        self._on_trouble("the host closed a screen's connection")
