"""Keeping a stream open for as long as a part runs."""

import asyncio
from collections.abc import Awaitable, Callable

from structlog.typing import FilteringBoundLogger

from ledger.transport.interface import Connection, LedgerUnreachable

RETRY_SECONDS = 0.2
LONGEST_RETRY_SECONDS = 5


async def keep_streaming(
    connection: Connection, attempt: Callable[[], Awaitable[None]], log: FilteringBoundLogger, name: str
) -> None:
    """Runs `attempt` again whenever it ends or fails, as soon as the ledger is being served."""
    pause = RETRY_SECONDS
    while True:
        try:
            await connection.ready()
            await attempt()
        except LedgerUnreachable as error:
            log.warning("stream broke", stream=name, status=error.cause)
            pause = RETRY_SECONDS
        except Exception:
            log.exception("stream failed", stream=name)
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)
        await asyncio.sleep(pause)
