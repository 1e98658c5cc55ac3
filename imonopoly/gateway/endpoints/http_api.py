"""Calls that are too large or too slow for the WebSocket: files, replays and the games on this machine.

`POST /desk/SERVICE/METHOD` takes a request as binary protobuf, with the key as a bearer token. It answers
with the response, or with an error status and the Sentence of a refusal.
"""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from imonopoly.gateway.callers import Caller
from imonopoly.gateway.permissions import Authorizer
from ledger.refusals import Refusal, Why

LARGEST_REQUEST = 9 << 20
_PIECE = 64 << 10
_PROTOBUF = "application/x-protobuf"
_STATUS = {
    Why.WRONG_KEY: 401,
    Why.GAME_NOT_OPEN: 401,
    Why.NOT_ALLOWED: 403,
    Why.NOT_ADMITTED: 403,
    Why.NOT_PRIVATE: 403,
    Why.TOO_LARGE: 413,
    Why.NOT_SERVED: 404,
    Why.TOO_FAST: 429,
    Why.TOO_MANY_TRIES: 429,
}


@dataclass(frozen=True)
class HttpService:
    """`handlers` has a coroutine `(request, identity) -> response` for each method. It may raise Refusal."""

    service: ServiceDescriptor
    handlers: object


class _ResponseInPieces(Response):
    """Each layer below copies or compresses what it is given, which for a whole download takes long."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        for start in range(0, len(self.body) or 1, _PIECE):
            piece, has_more = self.body[start : start + _PIECE], start + _PIECE < len(self.body)
            await asyncio.sleep(0)
            await send({"type": "http.response.body", "body": piece, "more_body": has_more})


def route(services: Iterable[HttpService], authorizer: Authorizer) -> Route:
    by_name = {served.service.name: served for served in services}

    async def answer(request: Request) -> Message:
        service, name = request.path_params["service"], request.path_params["method"]
        identity = await authorizer.admit(f"{service}/{name}", key_of(request), Caller.of(request))
        if not (served := by_name.get(service)) or name not in served.service.methods_by_name:
            raise Refusal(Why.NOT_SERVED)
        try:
            kind = GetMessageClass(served.service.methods_by_name[name].input_type)
            asked = kind.FromString(await _body(request))
        except DecodeError:
            raise Refusal(Why.MALFORMED) from None
        response: Message = await getattr(served.handlers, name)(asked, identity)
        return response

    async def call(request: Request) -> Response:
        try:
            response = await answer(request)
        except Refusal as refusal:
            return refusing(refusal)
        await asyncio.sleep(0)  # a download has just been copied into it, and is about to be copied again
        return _ResponseInPieces(response.SerializeToString(), media_type=_PROTOBUF)

    return Route("/desk/{service}/{method}", call, methods=["POST"])


def key_of(request: HTTPConnection) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def refusing(refusal: Refusal) -> Response:
    return Response(
        refusal.sentence().SerializeToString(), _STATUS.get(refusal.why, 400), media_type=_PROTOBUF
    )


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            raise Refusal(Why.TOO_LARGE, megabytes=LARGEST_REQUEST >> 20)
    return bytes(body)
