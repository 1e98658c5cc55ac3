"""A browser's WebSocket. Each frame is one call of the gateway's service."""

import asyncio
from contextlib import aclosing, suppress

from google.protobuf.message import DecodeError
from starlette.websockets import WebSocket, WebSocketDisconnect

from client.gateway.service import Gateway
from ledger.refusals import Refusal, Why
from protos.gateway_pb2 import RequestFrame, ResponseFrame


class Connection:
    """Requests are answered one at a time and in order, beside a single stream of pictures."""

    def __init__(self, gateway: Gateway, websocket: WebSocket) -> None:
        self._gateway = gateway
        self._websocket = websocket
        self._watching: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        try:
            while (message := await self._websocket.receive())["type"] == "websocket.receive":
                await self._answer(message.get("bytes") or b"")
        finally:
            self._stop_watching()

    async def _answer(self, data: bytes) -> None:
        try:
            frame = RequestFrame.FromString(data)
        except DecodeError:
            frame = RequestFrame()
        response = ResponseFrame(call=frame.call)
        match frame.WhichOneof("request"):
            case "watch":
                self._stop_watching()
                self._watching = asyncio.create_task(self._watch(frame))
                return
            case None:
                response.malformed.CopyFrom(Refusal(Why.MALFORMED).sentence())
            case name:
                call = getattr(self._gateway, name.title().replace("_", ""))
                getattr(response, name).CopyFrom(await call(getattr(frame, name)))
        await self._send(response)

    async def _watch(self, frame: RequestFrame) -> None:
        async with aclosing(self._gateway.Watch(frame.watch)) as pictures:
            async for watched in pictures:
                await self._send(ResponseFrame(call=frame.call, watch=watched))

    async def _send(self, frame: ResponseFrame) -> None:
        # Starlette raises RuntimeError for a send after the close. The receiving loop ends by itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._websocket.send_bytes(frame.SerializeToString())

    def _stop_watching(self) -> None:
        if self._watching:
            self._watching.cancel()
