"""`imonopoly links`: the addresses that hold keys, for a server whose output is a log and so has none."""

import asyncio
from contextlib import closing

from client.gateway.keys import Holder, Keys, Role
from client.gateway.links import PAGES, Links
from coordinator.screen_keys import console_generation
from imonopoly.bad_input import BadInput
from imonopoly.history.places import Place, open_game
from imonopoly.history.reading import naming_damage
from imonopoly.history.record import Replay
from imonopoly.parts.uplink import Uplink
from ledger.cluster import CALL_SECONDS
from ledger.core import COORDINATOR


def lines(place: Place | None, uplink: Uplink, public_url: str) -> list[str]:
    secret, generation = _read(place) if place else asyncio.run(_ask(uplink))
    links = Links(Keys(secret), public_url, public_url)
    key = links.keys.issue(Holder(Role.FACILITATOR, generation=generation))
    return [f"Join: {links.join}", f"Console: {public_url}/{PAGES[Role.FACILITATOR]}#{key}"]


def _read(place: Place) -> tuple[bytes, int]:
    stored, replay = open_game(place), Replay()
    with naming_damage(place), closing(stored.open_log(COORDINATOR, writable=False)) as log:
        for commit in log.commits():
            replay.apply(commit)
    return stored.secrets().keys, console_generation(replay.world)


async def _ask(uplink: Uplink) -> tuple[bytes, int]:
    try:
        async with asyncio.timeout(CALL_SECONDS):
            await uplink.check_tls()
            welcome = await uplink.welcome(keeps_boards=False)
    except TimeoutError:
        raise BadInput(f"no coordinator answers at {uplink.address}") from None
    return welcome.keys, welcome.console_generation
