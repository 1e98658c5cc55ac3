"""`/healthz`, `/readyz` and `/metrics`, on a port of their own that the room is never given."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from client.gateway import web
from imonopoly.hosting import addresses, web_server
from imonopoly.monitoring.vitals import Vitals


@dataclass(frozen=True)
class Monitor:
    bind: str = addresses.LOOPBACK
    port: int | None = None  # None opens nothing

    @asynccontextmanager
    async def serving(self, vitals: Vitals) -> AsyncIterator[str]:
        """Gives the address, if there is one."""
        if self.port is None:
            yield ""
            return
        with addresses.listen(self.bind, self.port, option="--monitor-") as listener:
            async with web_server.serving(_application(vitals), listener):
                yield addresses.url_of(self.bind, listener.getsockname()[1])


def _application(vitals: Vitals) -> Starlette:
    from imonopoly.monitoring import metrics  # a host that nobody monitors need not load Prometheus

    registry = metrics.registry_of(vitals)

    async def readiness(request: Request) -> Response:
        if vitals.waiting_for:
            return PlainTextResponse(f"waiting for {vitals.waiting_for}\n", status_code=503)
        return PlainTextResponse("ok\n")

    async def scrape(request: Request) -> Response:
        return Response(metrics.as_text(registry), media_type=metrics.MEDIA_TYPE)

    return Starlette(routes=[web.health(), Route("/readyz", readiness), Route("/metrics", scrape)])
