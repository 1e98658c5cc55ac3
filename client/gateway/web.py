"""The gateway for browsers: the bundle, the QR code, and the WebSocket."""

import asyncio
import io
import mimetypes
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol, cast

import segno
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

from client.gateway import desks
from client.gateway.keys import Holder
from client.gateway.links import PAGES
from client.gateway.service import Gateway
from client.gateway.sockets import Connection
from ledger.cluster import Changes

STATIC = Path(__file__).parent.parent / "static"
PATHS = ("/", "/join/{code}", *(f"/{page}" for page in PAGES.values()))
SERVICE_RESTART = 1012
HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-cache"),  # the bundle keeps its name from one release to the next
]


class Switchboard(Protocol):
    """It also has every call of a Gateway, and passes it to the game that the call's key opens."""

    switches: Changes

    def gateway_for(self, key: str) -> Gateway: ...

    def holder_of(self, key: str) -> Holder | None: ...


def application(switchboard: Switchboard, served: Iterable[desks.Desk]) -> Starlette:
    # The Windows registry often calls these plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    async def page(request: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def replay_page(request: Request) -> Response:
        return FileResponse(STATIC / "replay.html")

    async def qr_code(request: Request) -> Response:
        gateway = switchboard.gateway_for(request.path_params["code"])
        if not gateway.holder_of(request.path_params["code"]):
            return PlainTextResponse("No such room.", status_code=404)
        image = io.BytesIO()
        segno.make_qr(gateway.links.join, error="m").save(image, kind="svg", scale=8, light="white")
        return Response(image.getvalue(), media_type="image/svg+xml")

    async def socket(websocket: WebSocket) -> None:
        await websocket.accept()
        serving = asyncio.create_task(Connection(cast(Gateway, switchboard), websocket).serve())
        switched = asyncio.create_task(switchboard.switches.since(switchboard.switches.count))
        try:
            await asyncio.wait([serving, switched], return_when=asyncio.FIRST_COMPLETED)
        finally:
            serving.cancel()
            switched.cancel()
        with suppress(asyncio.CancelledError):
            await serving
            return
        # The screen connects again by itself, and finds out what its key opens now.
        with suppress(WebSocketDisconnect, RuntimeError):
            await websocket.close(SERVICE_RESTART)

    return Starlette(
        routes=[
            *(Route(path, page) for path in PATHS),
            Route("/qr/{code}.svg", qr_code),
            Route("/replay", replay_page),
            desks.route(served, switchboard.holder_of),
            WebSocketRoute("/ws", socket),
            Mount("/static", StaticFiles(directory=STATIC, check_dir=False)),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
    )
