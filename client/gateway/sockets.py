"""A browser's WebSocket. Each frame is one call of the gateway's service."""

import asyncio
from contextlib import aclosing, suppress
from urllib.parse import urlsplit

from google.protobuf.message import DecodeError
from starlette.websockets import WebSocket, WebSocketDisconnect

from client.gateway.limits import STALLED_SECONDS
from client.gateway.switchboard import Switchboard
from ledger.refusals import Refusal, Why
from protos.gateway_pb2 import RequestFrame, ResponseFrame

SERVICE_RESTART = 1012


async def serve(switchboard: Switchboard, websocket: WebSocket) -> None:
    if not _is_from_our_page(websocket, switchboard.gateway_for("").links.public_url):
        await websocket.close()  # before it is accepted, which makes it a 403
        return
    await websocket.accept()
    await _Connection(switchboard, websocket).serve()


def _is_from_our_page(websocket: WebSocket, public_url: str) -> bool:
    """A browser says which site's page is connecting. A program says nothing, and acts only for itself."""
    if (origin := websocket.headers.get("origin")) is None:
        return True
    ours = (websocket.headers.get("host", ""), urlsplit(public_url).netloc)
    return origin.lower().partition("://")[2] in [site.lower() for site in ours if site]


class _Connection:
    """Requests are answered one at a time and in order, beside a single stream of pictures.

    Nothing is queued for it: a picture is made only when the one before has gone out.
    """

    def __init__(self, switchboard: Switchboard, websocket: WebSocket) -> None:
        self._switchboard = switchboard
        self._websocket = websocket
        self._address = websocket.client.host if websocket.client else ""
        self._watching: asyncio.Task[None] | None = None
        self._stalled = asyncio.Event()

    async def serve(self) -> None:
        """A screen that is dropped connects again by itself, and begins with a whole picture."""
        switches = self._switchboard.switches
        listening = asyncio.create_task(self._listen())
        switched = asyncio.create_task(switches.since(switches.count))
        stalled = asyncio.create_task(self._stalled.wait())
        try:
            done, _ = await asyncio.wait([listening, switched, stalled], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in filter(None, (listening, switched, stalled, self._watching)):
                task.cancel()
        if listening in done:
            listening.result()
        elif switched in done:
            with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
                async with asyncio.timeout(STALLED_SECONDS):
                    await self._websocket.close(SERVICE_RESTART)

    async def _listen(self) -> None:
        while (message := await self._websocket.receive())["type"] == "websocket.receive":
            await self._answer(message.get("bytes") or b"")
            await asyncio.sleep(0)  # a flood that is refused awaits nothing, and must not starve the tables

    async def _answer(self, data: bytes) -> None:
        try:
            frame = RequestFrame.FromString(data)
        except DecodeError:
            frame = RequestFrame()
        response = ResponseFrame(call=frame.call)
        match frame.WhichOneof("request"):
            case "watch":
                await self._watch_anew(frame)
                return
            case None:
                response.malformed.CopyFrom(Refusal(Why.MALFORMED).sentence())
            case name:
                method = name.title().replace("_", "")
                answer = await self._switchboard.answer(method, getattr(frame, name), self._address)
                getattr(response, name).CopyFrom(answer)
        await self._send(response)

    async def _watch_anew(self, frame: RequestFrame) -> None:
        """It waits for the first answer, or cancelling a watch would be a way round the doorman's queue."""
        if self._watching:
            self._watching.cancel()
        answered = asyncio.Event()
        self._watching = asyncio.create_task(self._watch(frame, answered))
        self._watching.add_done_callback(lambda _: answered.set())
        await answered.wait()

    async def _watch(self, frame: RequestFrame, answered: asyncio.Event) -> None:
        async with aclosing(self._switchboard.watch(frame.watch, self._address)) as pictures:
            async for watched in pictures:
                await self._send(ResponseFrame(call=frame.call, watch=watched))
                answered.set()

    async def _send(self, frame: ResponseFrame) -> None:
        try:
            async with asyncio.timeout(STALLED_SECONDS):
                await self._websocket.send_bytes(frame.SerializeToString())
        except TimeoutError:
            self._stalled.set()
        except (WebSocketDisconnect, RuntimeError):
            pass  # the second, for a send after the close. The listening ends by itself
