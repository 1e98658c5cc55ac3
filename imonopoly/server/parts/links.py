"""`imonopoly links`: the addresses that hold keys, for a server whose output is a log and so has none."""

import asyncio
from contextlib import closing

from coordinator.features.screen_keys import console_generation
from imonopoly.bad_input import BadInput
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.links import PAGES, Links
from imonopoly.server.parts.coordinator_access import CoordinatorAccess
from imonopoly.storage.locations import open_game
from imonopoly.storage.reading import damage_as_bad_input
from imonopoly.storage.record import Replay
from imonopoly.storage.stored_game import Location
from ledger.core import COORDINATOR
from ledger.transport.interface import CALL_SECONDS


def lines(location: Location | None, coordinator: CoordinatorAccess, public_url: str) -> list[str]:
    secret, generation = _read(location) if location else asyncio.run(_ask(coordinator))
    links = Links(Keys(secret), public_url, public_url)
    key = links.keys.issue(Identity(Role.FACILITATOR, generation=generation))
    return [f"Join: {links.join}", f"Console: {public_url}/{PAGES[Role.FACILITATOR]}#{key}"]


def _read(location: Location) -> tuple[bytes, int]:
    stored = open_game(location)
    with damage_as_bad_input(location), closing(stored.open_log(COORDINATOR, writable=False)) as log:
        world = Replay.of(log.commits()).world
    return stored.secrets().keys, console_generation(world)


async def _ask(coordinator: CoordinatorAccess) -> tuple[bytes, int]:
    try:
        async with asyncio.timeout(CALL_SECONDS):
            await coordinator.check_tls()
            welcome = await coordinator.welcome(keeps_boards=False)
    except TimeoutError:
        raise BadInput(f"no coordinator answers at {coordinator.address}") from None
    return welcome.keys, welcome.console_generation
