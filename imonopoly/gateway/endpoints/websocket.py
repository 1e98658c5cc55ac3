"""A browser's WebSocket. Each frame is one call of the gateway's service."""

import asyncio
import time
from contextlib import aclosing, suppress
from urllib.parse import urlsplit

from google.protobuf.message import DecodeError
from starlette.websockets import WebSocket, WebSocketDisconnect

from imonopoly.gateway.callers import Caller
from imonopoly.gateway.dispatcher import Dispatcher
from imonopoly.gateway.limits import STALLED_SECONDS
from imonopoly.gateway.room_state import protobuf_parts
from imonopoly.gateway.room_state.subscribers import Inbox
from ledger.refusals import Refusal, Why
from protos.gateway_pb2 import RequestFrame, ResponseFrame

SERVICE_RESTART = 1012


async def serve(dispatcher: Dispatcher, websocket: WebSocket) -> None:
    if not is_from_our_page(websocket, dispatcher.gateway_for("").links.public_url):
        await websocket.close()  # before it is accepted, which makes it a 403
        return
    await websocket.accept()
    await _Connection(dispatcher, websocket).serve()


def is_from_our_page(websocket: WebSocket, public_url: str) -> bool:
    """A browser says which site's page is connecting. A program says nothing, and acts only for itself."""
    if (origin := websocket.headers.get("origin")) is None:
        return True
    ours = (websocket.headers.get("host", ""), urlsplit(public_url).netloc)
    return origin.lower().partition("://")[2] in [site.lower() for site in ours if site]


class _Connection:
    """Requests are answered one at a time and in order, beside a single stream of updates.

    Nothing is queued for it: an update is made only when the one before has gone out.
    """

    def __init__(self, dispatcher: Dispatcher, websocket: WebSocket) -> None:
        self._dispatcher = dispatcher
        self._websocket = websocket
        self._caller = Caller.of(websocket)
        self._watching: asyncio.Task[None] | None = None
        self._inbox: Inbox | None = None
        self._stalled = asyncio.Event()
        self._sending_since: list[float] = []  # of an answer and of an update
        self._watchdog: asyncio.TimerHandle | None = None

    async def serve(self) -> None:
        """A screen that is dropped connects again by itself, and begins with a whole update."""
        switches = self._dispatcher.switches
        listening = asyncio.create_task(self._listen())
        switched = asyncio.create_task(switches.since(switches.count))
        stalled = asyncio.create_task(self._stalled.wait())
        try:
            done, _ = await asyncio.wait([listening, switched, stalled], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in filter(None, (listening, switched, stalled, self._watching)):
                task.cancel()
            if self._watchdog:
                self._watchdog.cancel()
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
                await self._restart_watch(frame)
                return
            case "look" if self._inbox:
                self._inbox.set_width(narrow=frame.look.narrow, looks_at=frame.look.looks_at)
                return
            case None | "look":
                response.malformed.CopyFrom(Refusal(Why.MALFORMED).sentence())
            case name:
                method = name.title().replace("_", "")
                answer = await self._dispatcher.answer(method, getattr(frame, name), self._caller)
                getattr(response, name).CopyFrom(answer)
        await self._send(response.SerializeToString())

    async def _restart_watch(self, frame: RequestFrame) -> None:
        """It waits for the first answer, or cancelling a watch would bypass the wait for wrong keys."""
        if self._watching:
            self._watching.cancel()
        answered = asyncio.Event()
        self._inbox = Inbox(narrow=frame.watch.narrow, looks_at=frame.watch.looks_at)
        self._watching = asyncio.create_task(self._watch(frame, self._inbox, answered))
        self._watching.add_done_callback(lambda _: answered.set())
        await answered.wait()

    async def _watch(self, frame: RequestFrame, inbox: Inbox, answered: asyncio.Event) -> None:
        head = ResponseFrame(call=frame.call).SerializeToString() + protobuf_parts.WATCH
        async with aclosing(self._dispatcher.watch(frame.watch, self._caller, inbox)) as updates:
            async for watched in updates:
                await self._send(protobuf_parts.field(head, watched))
                answered.set()
                del watched  # it may be large, and the next may be long in coming

    async def _send(self, frame: bytes) -> None:
        """Nearly every send is over at once, so it sets no timer of its own."""
        self._sending_since.append(began := time.monotonic())
        if not self._watchdog:
            self._watchdog = asyncio.get_running_loop().call_later(STALLED_SECONDS, self._look_for_stall)
        try:
            await self._websocket.send({"type": "websocket.send", "bytes": frame})
        except (WebSocketDisconnect, RuntimeError):
            pass  # a send after the close raises RuntimeError, and the listening then ends by itself
        finally:
            self._sending_since.remove(began)

    def _look_for_stall(self) -> None:
        self._watchdog = None
        if not self._sending_since:
            return
        if (left := self._sending_since[0] + STALLED_SECONDS - time.monotonic()) > 0:
            self._watchdog = asyncio.get_running_loop().call_later(left, self._look_for_stall)
        else:
            self._stalled.set()
