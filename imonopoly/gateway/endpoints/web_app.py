"""The gateway for browsers: the bundle, the QR code, and the WebSocket."""

import io
import mimetypes
from collections.abc import Iterable
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from imonopoly.gateway.callers import Caller
from imonopoly.gateway.dispatcher import Dispatcher
from imonopoly.gateway.endpoints import http_api, websocket
from imonopoly.gateway.links import PAGES
from ledger.refusals import Refusal, Why

STATIC = Path(__file__).parents[2] / "static"
PATHS = ("/", "/join/{code}", *(f"/{page}" for page in set(PAGES.values())))
HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; font-src 'self' data:; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "no-referrer"),
    ("Cache-Control", "no-cache"),  # the bundle keeps its name from one release to the next
]


def bundle() -> Mount:
    # The Windows registry often calls these plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return Mount("/static", StaticFiles(directory=STATIC, check_dir=False))


def health() -> Route:
    """It tells only that the process answers, so anyone may ask."""

    async def answer(request: Request) -> Response:
        return PlainTextResponse("ok\n")

    return Route("/healthz", answer)


def privacy() -> Route:
    """A console asks here first, so that its key does not cross a network that others can read."""

    async def answer(request: Request) -> Response:
        return Response(status_code=204 if Caller.of(request).is_private else 403)

    return Route("/private", answer)


async def to_front_page(request: Request, error: Exception) -> Response:
    """Somebody who has mistyped an address is shown the front page, and not a status."""
    if request.method == "GET" and "text/html" in request.headers.get("accept", ""):
        return RedirectResponse("/")
    return PlainTextResponse("Not Found", status_code=404)


def pages(*more: Route) -> ASGIApp:
    """All that is the same for every game, and needs no key."""

    async def page(request: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def replay_page(request: Request) -> Response:
        return FileResponse(STATIC / "replay.html")

    return Starlette(
        routes=[
            *(Route(path, page) for path in PATHS),
            Route("/replay", replay_page),
            *more,
            health(),
            privacy(),
            bundle(),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={404: to_front_page},
    )


def no_qr_code(refusal: Refusal) -> Response:
    if refusal.why in (Why.WRONG_KEY, Why.GAME_NOT_OPEN):
        return PlainTextResponse("No such room.", status_code=404)
    return PlainTextResponse("Too many requests.", status_code=429)


def application(dispatcher: Dispatcher, served: Iterable[http_api.HttpService]) -> ASGIApp:
    async def qr_code(request: Request) -> Response:
        key = request.path_params["code"]
        try:
            await dispatcher.authorizer.admit("web/qr", key, Caller.of(request))
        except Refusal as refusal:
            return no_qr_code(refusal)
        image = io.BytesIO()
        code = segno.make_qr(dispatcher.gateway_for(key).links.join, error="m")
        code.save(image, kind="svg", scale=8, light="white")
        return Response(image.getvalue(), media_type="image/svg+xml")

    over_http = pages(Route("/qr/{code}.svg", qr_code), http_api.route(served, dispatcher.authorizer))

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        """The socket bypasses the middleware, which every update would pass through for nothing."""
        if scope["type"] == "websocket" and scope["path"] == "/ws":
            await websocket.serve(dispatcher, WebSocket(scope, receive, send))
        else:
            await over_http(scope, receive, send)

    return route
