"""The transport within one process. It calls the handlers directly, since gRPC costs more than a command."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import aclosing, contextmanager
from typing import Any, TypeVar

from ledger.changes import Changes
from ledger.transport.interface import (
    CALL_SECONDS,
    Call,
    Connection,
    Handlers,
    LedgerUnreachable,
    Method,
    Rejected,
    Rejection,
    Request,
    Response,
    Stream,
)

T = TypeVar("T")


class LocalTransport:
    def __init__(self) -> None:
        self._servers: dict[str, _Server] = {}
        self._started = Changes()

    def connect(self, ledger: str, address: str) -> Connection:
        return _LocalConnection(ledger, self._servers, self._started)

    @contextmanager
    def serving(self, handlers: Handlers) -> Iterator[str]:
        """Gives the address, which here is the ledger's name."""
        self._servers[handlers.ledger] = _Server(handlers)
        self._started.announce()
        try:
            yield handlers.ledger
        finally:
            self._servers.pop(handlers.ledger).stop()


class _Server:
    def __init__(self, handlers: Handlers) -> None:
        self._handlers = handlers
        self._is_stopped = False
        self._under_way: set[asyncio.Timeout] = set()

    def handler(self, method: Method[Any, Any]) -> Callable[[Any], Any]:
        if not (handler := self._handlers.by_method.get(method)):
            raise Rejected(self._handlers.ledger, Rejection.UNIMPLEMENTED, f"it has no {method.name}")
        return handler

    async def run(
        self, method: Method[Any, Any], work: Callable[[], Awaitable[T]], seconds: float | None
    ) -> T:
        """The handler runs in the caller's task, so stopping interrupts it as a timeout would."""
        if self._is_stopped:
            raise LedgerUnreachable(self._handlers.ledger, "it has stopped")
        timeout = asyncio.timeout(seconds)
        self._under_way.add(timeout)
        try:
            async with timeout:
                with self._handlers.logging_failures(method):
                    return await work()
        except TimeoutError:
            raise LedgerUnreachable(self._handlers.ledger, "it has stopped, or is too slow") from None
        finally:
            self._under_way.remove(timeout)

    def stop(self) -> None:
        self._is_stopped = True
        for timeout in self._under_way:
            if not timeout.expired():
                timeout.reschedule(0)


class _LocalConnection:
    def __init__(self, ledger: str, servers: dict[str, _Server], started: Changes) -> None:
        self._ledger = ledger
        self._servers = servers
        self._started = started

    async def ready(self) -> None:
        await self._started.until(lambda: self._ledger in self._servers)

    async def call(
        self, method: Call[Request, Response], request: Request, seconds: float | None = CALL_SECONDS
    ) -> Response:
        handler = (server := self._server()).handler(method)
        response: Response = await server.run(method, lambda: handler(request), seconds)
        return response

    async def stream(self, method: Stream[Request, Response], request: Request) -> AsyncGenerator[Response]:
        server = self._server()
        async with aclosing(server.handler(method)(request)) as responses:
            while (response := await server.run(method, lambda: anext(responses, None), None)) is not None:
                yield response

    async def aclose(self) -> None:
        """It holds nothing that has to be released."""

    def _server(self) -> _Server:
        if not (server := self._servers.get(self._ledger)):
            raise LedgerUnreachable(self._ledger, "it is not being served")
        return server
