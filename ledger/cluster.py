"""gRPC between the parts of one game: servers that ask for the cluster key, and channels that carry it."""

import asyncio
import hmac
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from structlog.typing import FilteringBoundLogger

from ledger.tls import PARTS_NAME, Tls

if TYPE_CHECKING:
    from ledger.node import Node

RETRY_SECONDS = 0.2
CALL_SECONDS = 10

_HEADER = "imonopoly-cluster-key"
_LEDGER_HEADER = "imonopoly-ledger"
# A probe has no key, and a part that asks to be welcomed shows another.
_OPEN_CALLS = (f"/{health.SERVICE_NAME}/", "/imonopoly.v1.WelcomeService/")
_LARGEST_MESSAGE = 32 << 20
_SERVER_OPTIONS = (
    ("grpc.so_reuseport", 0),  # or a second server would silently share the port
    ("grpc.max_receive_message_length", _LARGEST_MESSAGE),
    ("grpc.keepalive_time_ms", 30_000),  # or a dead node would stay registered for two hours
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5000),
)
_CHANNEL_OPTIONS = (
    ("grpc.enable_http_proxy", 0),  # a school's proxy setting must not come between the tables
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.min_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),  # a container comes back at another address
    ("grpc.max_receive_message_length", _LARGEST_MESSAGE),
    # A machine that loses its power closes no connection.
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
)


@dataclass(frozen=True)
class Cluster:
    key: str
    log: FilteringBoundLogger
    tls: Tls | None = None
    nodes: dict[str, "Node[Any]"] = field(default_factory=dict)  # those that this process serves, by ledger

    @property
    def metadata(self) -> tuple[tuple[str, str], ...]:
        return ((_HEADER, self.key),)

    def metadata_for(self, ledger: str) -> tuple[tuple[str, str], ...]:
        """After a restart another ledger may have the port, and must not answer in this one's place."""
        return (*self.metadata, (_LEDGER_HEADER, ledger))

    def channel(self, address: str) -> grpc.aio.Channel:
        return open_channel(address, self.tls)

    def server(self, ledger: str) -> grpc.aio.Server:
        return grpc.aio.server(interceptors=[_KeyCheck(self.key, ledger)], options=_SERVER_OPTIONS)


def open_channel(address: str, tls: Tls | None) -> grpc.aio.Channel:
    if not tls:
        return grpc.aio.insecure_channel(address, options=_CHANNEL_OPTIONS)
    options = (*_CHANNEL_OPTIONS, ("grpc.default_authority", PARTS_NAME))
    return grpc.aio.secure_channel(address, tls.for_channel(), options=options)


def open_server(largest: int) -> grpc.aio.Server:
    """A server for the public, whose requests carry their own keys."""
    return grpc.aio.server(
        options=[*(dict(_SERVER_OPTIONS) | {"grpc.max_receive_message_length": largest}).items()]
    )


async def listen(
    server: grpc.aio.Server,
    host: str,
    port: int,
    services: Sequence[str],
    credentials: grpc.ServerCredentials | None = None,
) -> str:
    """Adds the standard health and reflection services, starts, and gives the address."""
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    for service in services:
        await checks.set(service, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection([*services, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    host = f"[{host}]" if ":" in host else host
    wanted = f"{host}:{port}"
    try:
        port = (
            server.add_secure_port(wanted, credentials) if credentials else server.add_insecure_port(wanted)
        )
    except RuntimeError:  # which gives no cause
        raise OSError(f"cannot listen at {wanted}; has another option or program taken that port?") from None
    await server.start()
    return f"{host}:{port}"


async def keep_trying(attempt: Callable[[], Awaitable[None]], log: FilteringBoundLogger, what: str) -> None:
    """Runs a stream for ever. Nothing is skipped: whatever broke it is tried again from the same place."""
    pause = RETRY_SECONDS
    while True:
        try:
            await attempt()
        except grpc.aio.AioRpcError as error:
            log.warning("stream broke", stream=what, status=error.code().name)
            pause = RETRY_SECONDS
        except Exception:
            log.exception("stream failed", stream=what)
            pause = min(2 * pause, 5)
        await asyncio.sleep(pause)


@contextmanager
def outliving_channel() -> Iterator[None]:
    """For a call to a node that may be replaced meanwhile, which closes the channel to it.

    gRPC ends such a call with CancelledError, and that would end the caller's task without a word.
    """
    try:
        yield
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
        raise call_error(grpc.StatusCode.UNAVAILABLE, "the channel has been closed") from None


def call_error(code: grpc.StatusCode, details: str) -> grpc.aio.AioRpcError:
    return grpc.aio.AioRpcError(code, grpc.aio.Metadata(), grpc.aio.Metadata(), details)


async def hang_up(stream: Any) -> None:
    """Ends a stream, whether gRPC carries it or its servicer is in this process."""
    if isinstance(stream, AsyncGenerator):
        await stream.aclose()
    else:
        stream.cancel()


class _KeyCheck(grpc.aio.ServerInterceptor):
    def __init__(self, key: str, ledger: str) -> None:
        self._key = key.encode()
        self._ledger = ledger

    async def intercept_service(self, continuation: Any, handler_call_details: Any) -> Any:
        given = dict(handler_call_details.invocation_metadata or ())
        is_open = handler_call_details.method.startswith(_OPEN_CALLS)
        if not (is_open or hmac.compare_digest(given.get(_HEADER, "").encode(), self._key)):
            return _turning_away(grpc.StatusCode.UNAUTHENTICATED, "the caller has another game, or no key")
        if given.get(_LEDGER_HEADER, self._ledger) != self._ledger:
            return _turning_away(grpc.StatusCode.UNAVAILABLE, f"this is the ledger of {self._ledger}")
        return await continuation(handler_call_details)


def _turning_away(status: grpc.StatusCode, why: str) -> Any:
    async def turn_away(requests: Any, context: Any) -> Any:
        await context.abort(status, why)

    return grpc.stream_stream_rpc_method_handler(turn_away)
