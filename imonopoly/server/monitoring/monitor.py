"""`/healthz`, `/readyz` and `/metrics`, on a port of their own that the room is never given."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from imonopoly.gateway.endpoints import web_app
from imonopoly.server.monitoring.process_status import ProcessStatus
from imonopoly.server.network import addresses, web_server


@dataclass(frozen=True)
class Monitor:
    bind: str = addresses.LOOPBACK
    port: int | None = None  # None opens nothing

    @asynccontextmanager
    async def serving(self, process_status: ProcessStatus) -> AsyncIterator[str]:
        """Gives the address, if there is one."""
        if self.port is None:
            yield ""
            return
        with addresses.listen(self.bind, self.port, option="--monitor-") as listener:
            async with web_server.serving(_application(process_status), listener):
                yield addresses.url_of(self.bind, listener.getsockname()[1])


def _application(process_status: ProcessStatus) -> Starlette:
    from imonopoly.server.monitoring import metrics  # a host that nobody monitors need not load Prometheus

    async def readiness(request: Request) -> Response:
        if process_status.waiting_for:
            return PlainTextResponse(f"waiting for {process_status.waiting_for}\n", status_code=503)
        return PlainTextResponse("ok\n")

    scrape = metrics.scraper(process_status)
    return Starlette(routes=[web_app.health(), Route("/readyz", readiness), Route("/metrics", scrape)])
