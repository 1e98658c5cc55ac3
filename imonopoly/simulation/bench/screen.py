"""One WebSocket to the gateway, asking what a browser asks. Callbacks keep it light: it shares the cores."""

import asyncio
import secrets
import time
from collections.abc import Callable
from copy import copy
from typing import Any, cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from protos.commands_pb2 import Answer, Command
from protos.gateway_pb2 import Look, Picture, RequestFrame, ResponseFrame, SubmitRequest, WatchRequest

QUIET_SECONDS = 30  # after which a browser makes sure that its socket is alive


class Screen(asyncio.Protocol):
    def __init__(self, port: int, key: str, on_trouble: Callable[[str], None]) -> None:
        self.picture = Picture()  # the latest
        self.positions: dict[str, int] = {}  # of the boards as it shows them
        self.received = 0  # bytes
        self._port, self._key, self._on_trouble = port, key, on_trouble
        self._socket = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/ws"), max_size=None)
        self._opened = asyncio.Event()
        self._listeners: dict[int, Callable[[ResponseFrame], None]] = {}
        self._calls = 0
        self._narrow = False
        self._heard_at = float("inf")
        self._transport: asyncio.Transport | None = None

    async def open(self) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", self._port)
        await self._opened.wait()

    def close(self) -> None:
        if transport := self._transport:
            self._transport = None
            transport.abort()

    async def ask(self, **request: Any) -> ResponseFrame:
        answered: asyncio.Future[ResponseFrame] = asyncio.Future()
        self._call(RequestFrame(**request), answered.set_result)
        return await answered

    async def watch(self, on_picture: Callable[["Screen"], None], *, narrow: bool) -> Picture:
        """Gives the first picture."""
        first: asyncio.Future[Picture] = asyncio.Future()
        self._narrow = narrow

        def take(frame: ResponseFrame) -> None:
            if frame.watch.HasField("refusal"):
                self._on_trouble(f"a screen was turned away: {frame.watch.refusal.key}")
            self.picture, self._heard_at = frame.watch.picture, time.monotonic()
            on_picture(self)
            if not first.done():
                first.set_result(self.picture)

        self._call(RequestFrame(watch=WatchRequest(key=self._key, narrow=narrow)), take)
        return await first

    def submit(self, offered: Command, on_answer: Callable[[Answer], None]) -> None:
        command = copy(offered)
        command.id = secrets.token_hex(16)
        request = RequestFrame(submit=SubmitRequest(key=self._key, command=command))
        self._call(request, lambda frame: on_answer(frame.submit.answer))

    def mind_silence(self) -> None:
        if time.monotonic() - self._heard_at >= QUIET_SECONDS:
            self._socket.send_binary(RequestFrame(look=Look(narrow=self._narrow)).SerializeToString())
            self._flush()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._socket.send_request(self._socket.connect())
        self._flush()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._transport:
            self._transport = None
            self._on_trouble("the host closed a screen's connection")

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self._opened.set()
            elif event.opcode is Opcode.BINARY:
                self._take(ResponseFrame.FromString(bytes(event.data)))
        self._flush()  # the answer to a ping

    def _take(self, frame: ResponseFrame) -> None:
        listen = self._listeners[frame.call] if frame.HasField("watch") else self._listeners.pop(frame.call)
        listen(frame)

    def _call(self, request: RequestFrame, listen: Callable[[ResponseFrame], None]) -> None:
        request.call = self._calls = self._calls + 1
        self._listeners[request.call] = listen
        self._socket.send_binary(request.SerializeToString())
        self._flush()

    def _flush(self) -> None:
        for data in self._socket.data_to_send():
            if self._transport:
                self._transport.write(data)
