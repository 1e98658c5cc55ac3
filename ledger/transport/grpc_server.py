"""A gRPC server with the standard health and reflection services, for a ledger or for the gateway."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

_OPTIONS = (
    ("grpc.so_reuseport", 0),  # or a second server would silently share the port
    ("grpc.keepalive_time_ms", 30_000),  # or a dead node would stay registered for two hours
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5000),
)


@asynccontextmanager
async def serving(
    services: Mapping[str, dict[str, Any]],
    host: str,
    port: int,
    credentials: grpc.ServerCredentials | None,
    largest_message: int,
    interceptors: Sequence[grpc.aio.ServerInterceptor] = (),
) -> AsyncIterator[str]:
    """Gives the address. `services` has gRPC's handler of each method, under its service's full name."""
    server = grpc.aio.server(
        handlers=[grpc.method_handlers_generic_handler(*service) for service in services.items()],
        interceptors=interceptors,
        options=[*_OPTIONS, ("grpc.max_receive_message_length", largest_message)],
    )
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    for service in services:
        await checks.set(service, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection([*services, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    host = f"[{host}]" if ":" in host else host
    try:
        port = _bind(server, f"{host}:{port}", credentials)
        await server.start()
        yield f"{host}:{port}"
    finally:
        await server.stop(None)


def _bind(server: grpc.aio.Server, address: str, credentials: grpc.ServerCredentials | None) -> int:
    try:
        return (
            server.add_secure_port(address, credentials) if credentials else server.add_insecure_port(address)
        )
    except RuntimeError:  # which gives no cause
        raise OSError(f"cannot listen at {address}; has another option or program taken that port?") from None
