"""The gateway for other programs: its service by gRPC."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, aclosing
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import grpc
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from imonopoly.gateway.callers import Caller, is_own
from imonopoly.gateway.dispatcher import SERVICE, Dispatcher
from imonopoly.gateway.limits import LARGEST_MESSAGE_READ, MOST_REMEMBERED
from imonopoly.gateway.room_state.subscribers import Inbox
from ledger.transport import grpc_server


def serving(
    dispatcher: Dispatcher, bind: str, port: int, credentials: grpc.ServerCredentials | None = None
) -> AbstractAsyncContextManager[str]:
    """Gives the address."""
    callers = _Callers(bind, is_encrypted=credentials is not None)
    handlers = {method.name: _handler(dispatcher, method, callers) for method in SERVICE.methods}
    return grpc_server.serving({SERVICE.full_name: handlers}, bind, port, credentials, LARGEST_MESSAGE_READ)


def _handler(dispatcher: Dispatcher, method: MethodDescriptor, callers: "_Callers") -> Any:
    async def read(data: bytes, context: Any) -> Any:
        # Left to gRPC, bytes that are no request would count as a failure of the server's own.
        try:
            return GetMessageClass(method.input_type).FromString(data)
        except DecodeError:
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, f"this is no {method.input_type.name}")

    async def answer(data: bytes, context: Any) -> Message:
        return await dispatcher.answer(method.name, await read(data, context), callers.of(context.peer()))

    async def watch(data: bytes, context: Any) -> AsyncIterator[bytes]:
        request = await read(data, context)
        inbox = Inbox(narrow=request.narrow, looks_at=request.looks_at)
        responses = dispatcher.watch(request, callers.of(context.peer()), inbox)
        async with aclosing(responses):
            async for response in responses:
                yield response

    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(watch)
    write = GetMessageClass(method.output_type).SerializeToString
    return grpc.unary_unary_rpc_method_handler(answer, response_serializer=write)


class _Callers:
    def __init__(self, bind: str, *, is_encrypted: bool) -> None:
        self._bind, self._is_encrypted = bind, is_encrypted
        self._remembered = lru_cache(MOST_REMEMBERED)(self._new)

    def of(self, peer: str) -> Caller:
        """A program on this machine may take many seats, since all its channels share one connection."""
        address = _address(peer)
        return Caller(address, is_private=True) if is_own(address, self._bind) else self._remembered(peer)

    def _new(self, peer: str) -> Caller:
        return Caller(_address(peer), self._is_encrypted)


def _address(peer: str) -> str:
    """A peer is written as `ipv4:ADDRESS:PORT` or `ipv6:%5BADDRESS%5D:PORT`."""
    return unquote(peer).partition(":")[2].rpartition(":")[0].strip("[]")
