"""One WebSocket to a gateway, which pairs each response with its request. `bench` uses it too."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from google.protobuf.message import DecodeError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from protos.gateway_pb2 import RequestFrame, ResponseFrame

BROKEN = (OSError, WebSocketException, DecodeError)  # what opening or listening may raise
PING_SECONDS = 20

Listener = Callable[[ResponseFrame], None]


class GatewaySocket:
    def __init__(self, websocket: ClientConnection) -> None:
        self.received_bytes = 0
        self._websocket = websocket
        self._calls = count(1)
        self._listeners: dict[int, Listener] = {}
        self._sending: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, url: str, *, pings: bool = True) -> "GatewaySocket":
        interval = PING_SECONDS if pings else None
        websocket = await connect(
            url, compression=None, max_size=None, proxy=None, ping_interval=interval, close_timeout=1
        )
        return cls(websocket)

    def send(self, request: RequestFrame, listener: Listener | None = None) -> None:
        """`listener` gets the response, or for a watch all of them. On a broken socket it gets none."""
        if listener:
            request.call = next(self._calls)
            self._listeners[request.call] = listener
        self._sending.add(task := asyncio.create_task(self._send(request.SerializeToString())))
        task.add_done_callback(self._sending.discard)

    async def listen(self) -> None:
        """Calls the listeners until the socket is closed. Raises one of BROKEN if it breaks."""
        async for data in self._websocket:
            self.received_bytes += len(data)
            response = ResponseFrame.FromString(data if isinstance(data, bytes) else b"")
            find = self._listeners.get if response.HasField("watch") else self._listeners.pop
            if listener := find(response.call, None):
                listener(response)

    async def aclose(self) -> None:
        await self._websocket.close()

    async def _send(self, data: bytes) -> None:
        with suppress(ConnectionClosed):  # `listen` reports it
            await self._websocket.send(data)
