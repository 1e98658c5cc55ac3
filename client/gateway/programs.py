"""The gateway for other programs: its service by gRPC."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from client.gateway.limits import LARGEST_MESSAGE_READ
from client.gateway.switchboard import SERVICE, Switchboard
from ledger import cluster
from protos.gateway_pb2 import WatchRequest, WatchResponse


@asynccontextmanager
async def serving(switchboard: Switchboard, bind: str, port: int) -> AsyncIterator[str]:
    """Gives the address."""
    server = cluster.open_server(LARGEST_MESSAGE_READ)
    handlers = {method.name: _handler(switchboard, method) for method in SERVICE.methods}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(SERVICE.full_name, handlers)])
    try:
        yield await cluster.listen(server, bind, port, [SERVICE.full_name])
    finally:
        await server.stop(None)


def _handler(switchboard: Switchboard, method: MethodDescriptor) -> Any:
    async def answer(request: Message, context: Any) -> Message:
        return await switchboard.answer(method.name, request, _address(context))

    async def watch(request: WatchRequest, context: Any) -> AsyncIterator[WatchResponse]:
        async with aclosing(switchboard.watch(request, _address(context))) as responses:
            async for response in responses:
                yield response

    read, write = (
        GetMessageClass(method.input_type).FromString,
        GetMessageClass(method.output_type).SerializeToString,
    )
    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(watch, read, write)
    return grpc.unary_unary_rpc_method_handler(answer, read, write)


def _address(context: Any) -> str:
    """A peer is written as `ipv4:ADDRESS:PORT`."""
    return str(context.peer()).partition(":")[2].rpartition(":")[0]
