"""`imonopoly links`: the addresses that hold keys, for a server whose output is a log and so has none."""

import asyncio
from contextlib import closing

from coordinator.features.screen_keys import console_generation
from imonopoly.bad_input import BadInput
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.links import PAGES, Links
from imonopoly.server.parts.coordinator_access import CoordinatorAccess
from imonopoly.storage.locations import Place, open_game
from imonopoly.storage.reading import naming_damage
from imonopoly.storage.record import Replay
from ledger.core import COORDINATOR
from ledger.transport.interface import CALL_SECONDS


def lines(place: Place | None, coordinator: CoordinatorAccess, public_url: str) -> list[str]:
    secret, generation = _read(place) if place else asyncio.run(_ask(coordinator))
    links = Links(Keys(secret), public_url, public_url)
    key = links.keys.issue(Identity(Role.FACILITATOR, generation=generation))
    return [f"Join: {links.join}", f"Console: {public_url}/{PAGES[Role.FACILITATOR]}#{key}"]


def _read(place: Place) -> tuple[bytes, int]:
    stored, replay = open_game(place), Replay()
    with naming_damage(place), closing(stored.open_log(COORDINATOR, writable=False)) as log:
        for commit in log.commits():
            replay.apply(commit)
    return stored.secrets().keys, console_generation(replay.world)


async def _ask(coordinator: CoordinatorAccess) -> tuple[bytes, int]:
    try:
        async with asyncio.timeout(CALL_SECONDS):
            await coordinator.check_tls()
            welcome = await coordinator.welcome(keeps_boards=False)
    except TimeoutError:
        raise BadInput(f"no coordinator answers at {coordinator.address}") from None
    return welcome.keys, welcome.console_generation
