"""Parts that share a process call each other's servicers directly, through the same stubs as over gRPC.

A call by gRPC costs more than most commands do. Each node still serves gRPC, to whoever else has the key.
"""

from collections.abc import AsyncGenerator, Callable
from typing import Any, NoReturn, Self, cast

import grpc

from ledger.cluster import Cluster, call_error
from ledger.node import Node


class OneProcess(Cluster):
    def channel(self, address: str) -> grpc.aio.Channel:
        for node in self.nodes.values():
            if node.address == address:
                return cast(grpc.aio.Channel, _Channel(node))
        return super().channel(address)


class _Context:
    async def abort(self, code: grpc.StatusCode, details: str) -> NoReturn:
        raise call_error(code, details)


_CONTEXT = _Context()


class _Channel:
    """Messages are handed over and not copied, so neither end may change one afterwards."""

    def __init__(self, node: Node[Any]) -> None:
        self._node = node

    def unary_unary(self, path: str, **_: Any) -> Callable[..., Any]:
        name = path.rpartition("/")[2]

        async def call(request: Any, **_: Any) -> Any:
            method = self._method(name)
            try:
                return await method(request, _CONTEXT)
            except grpc.aio.AioRpcError:
                raise
            except Exception as error:
                self._node.log.exception("call failed", call=name)
                raise call_error(grpc.StatusCode.UNKNOWN, repr(error)) from error

        return call

    def unary_stream(self, path: str, **_: Any) -> Callable[..., AsyncGenerator[Any]]:
        name = path.rpartition("/")[2]
        return lambda request, **_: self._method(name)(request, _CONTEXT)

    async def channel_ready(self) -> None:
        pass

    async def close(self) -> None:
        pass

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        pass

    def _method(self, name: str) -> Any:
        if not self._node.address:  # its store is about to be closed
            raise call_error(grpc.StatusCode.UNAVAILABLE, f"{self._node.ledger.name} has stopped")
        return getattr(self._node, name)
