"""Work that goes on in the background for as long as a block lasts."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from structlog.typing import FilteringBoundLogger


@asynccontextmanager
async def running(work: Coroutine[Any, Any, None], log: FilteringBoundLogger) -> AsyncIterator[None]:
    """A failure is logged, and does not end the block. At the end the work is cancelled and awaited."""

    def log_failure(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            log.error("a task of the host failed", exc_info=task.exception())

    task = asyncio.create_task(work)
    task.add_done_callback(log_failure)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
