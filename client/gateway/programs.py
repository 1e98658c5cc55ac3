"""The gateway for other programs: its service by gRPC."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from client.gateway.audience import Inbox
from client.gateway.limits import LARGEST_MESSAGE_READ
from client.gateway.switchboard import SERVICE, Switchboard
from ledger import cluster


@asynccontextmanager
async def serving(
    switchboard: Switchboard, bind: str, port: int, credentials: grpc.ServerCredentials | None = None
) -> AsyncIterator[str]:
    """Gives the address."""
    server = cluster.open_server(LARGEST_MESSAGE_READ)
    handlers = {method.name: _handler(switchboard, method) for method in SERVICE.methods}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(SERVICE.full_name, handlers)])
    try:
        yield await cluster.listen(server, bind, port, [SERVICE.full_name], credentials)
    finally:
        await server.stop(None)


def _handler(switchboard: Switchboard, method: MethodDescriptor) -> Any:
    async def read(data: bytes, context: Any) -> Any:
        # Left to gRPC, bytes that are no request would count as a failure of the server's own.
        try:
            return GetMessageClass(method.input_type).FromString(data)
        except DecodeError:
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, f"this is no {method.input_type.name}")

    async def answer(data: bytes, context: Any) -> Message:
        return await switchboard.answer(method.name, await read(data, context), _address(context))

    async def watch(data: bytes, context: Any) -> AsyncIterator[bytes]:
        request = await read(data, context)
        responses = switchboard.watch(request, _address(context), Inbox(narrow=request.narrow))
        async with aclosing(responses):
            async for response in responses:
                yield response

    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(watch)
    write = GetMessageClass(method.output_type).SerializeToString
    return grpc.unary_unary_rpc_method_handler(answer, response_serializer=write)


def _address(context: Any) -> str:
    """A peer is written as `ipv4:ADDRESS:PORT`."""
    return str(context.peer()).partition(":")[2].rpartition(":")[0]
