"""The gateway for browsers: the bundle, the QR code, and the WebSocket."""

import asyncio
import io
import mimetypes
from contextlib import suppress
from pathlib import Path

import segno
from google.protobuf.message import DecodeError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from client.gateway.links import PAGES
from client.gateway.service import Gateway
from ledger.refusals import Refusal, Why
from protos.gateway_pb2 import RequestFrame, ResponseFrame

STATIC = Path(__file__).parent.parent / "static"
PATHS = ("/", "/join/{code}", *(f"/{page}" for page in PAGES.values()))
HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-cache"),  # the bundle keeps its name from one release to the next
]


def application(gateway: Gateway) -> Starlette:
    # The Windows registry often calls these plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    async def page(request: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def qr_code(request: Request) -> Response:
        if not gateway.keys.holder_of(request.path_params["code"]):
            return PlainTextResponse("No such room.", status_code=404)
        image = io.BytesIO()
        segno.make_qr(gateway.links.join, error="m").save(image, kind="svg", scale=8, light="white")
        return Response(image.getvalue(), media_type="image/svg+xml")

    async def socket(websocket: WebSocket) -> None:
        await websocket.accept()
        await _Connection(gateway, websocket).serve()

    return Starlette(
        routes=[
            *(Route(path, page) for path in PATHS),
            Route("/qr/{code}.svg", qr_code),
            WebSocketRoute("/ws", socket),
            Mount("/static", StaticFiles(directory=STATIC, check_dir=False)),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
    )


class _Connection:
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
        gateway, response = self._gateway, ResponseFrame(call=frame.call)
        match frame.WhichOneof("request"):
            case "watch":
                self._stop_watching()
                self._watching = asyncio.create_task(self._watch(frame))
                return
            case "submit":
                response.submit.CopyFrom(await gateway.Submit(frame.submit))
            case "list_choices":
                response.list_choices.CopyFrom(await gateway.ListChoices(frame.list_choices))
            case "set_up":
                response.set_up.CopyFrom(await gateway.SetUp(frame.set_up))
            case "issue_key":
                response.issue_key.CopyFrom(await gateway.IssueKey(frame.issue_key))
            case "show_passport":
                response.show_passport.CopyFrom(await gateway.ShowPassport(frame.show_passport))
            case "show_history":
                response.show_history.CopyFrom(await gateway.ShowHistory(frame.show_history))
            case _:
                response.malformed.CopyFrom(Refusal(Why.MALFORMED).sentence())
        await self._send(response)

    async def _watch(self, frame: RequestFrame) -> None:
        async for watched in self._gateway.Watch(frame.watch):
            await self._send(ResponseFrame(call=frame.call, watch=watched))

    async def _send(self, frame: ResponseFrame) -> None:
        # Starlette raises RuntimeError for a send after the close. The receiving loop ends by itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._websocket.send_bytes(frame.SerializeToString())

    def _stop_watching(self) -> None:
        if self._watching:
            self._watching.cancel()
