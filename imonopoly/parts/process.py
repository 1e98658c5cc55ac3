"""What every part does on starting: it waits for the game's folder, and keeps a log there."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from client.gateway.keys import Keys
from imonopoly.cli.terminal import Terminal
from imonopoly.history.folder import GameFolder
from imonopoly.history.reading import naming_damage
from imonopoly.hosting.host import allow_more_files
from imonopoly.hosting.logs import game_log
from imonopoly.hosting.stopping import until_stopped
from ledger.cluster import RETRY_SECONDS, Cluster

Say = Callable[[str], None]


@dataclass(frozen=True)
class Part:
    folder: GameFolder
    keys: Keys
    cluster: Cluster
    stack: AsyncExitStack  # closed when the part stops


def run(work: Coroutine[Any, Any, None]) -> None:
    allow_more_files()
    asyncio.run(until_stopped(work))


@asynccontextmanager
async def part_in(path: Path, say: Say) -> AsyncIterator[Part]:
    if not GameFolder.holds_game(path):
        say(f"Waiting for the coordinator to make a game in {path}.")
    while not GameFolder.holds_game(path):  # noqa: ASYNC110 - another process makes it
        await asyncio.sleep(RETRY_SECONDS)
    folder = GameFolder.open(path)
    keys = Keys(folder.secrets().keys)
    with naming_damage(path), game_log(folder, Terminal()) as log:
        async with AsyncExitStack() as stack:
            yield Part(folder, keys, Cluster(keys.cluster, log), stack)
