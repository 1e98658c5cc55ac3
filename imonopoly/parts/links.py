"""`imonopoly links`: the addresses that hold keys, for a server whose output is a log and so has none."""

import asyncio

from client.gateway.keys import Holder, Keys, Role
from client.gateway.links import Links
from imonopoly.bad_input import BadInput
from imonopoly.history.places import Place, open_game
from imonopoly.parts.uplink import Uplink
from ledger.cluster import CALL_SECONDS


def lines(place: Place | None, uplink: Uplink, public_url: str) -> list[str]:
    secret = open_game(place).secrets().keys if place else asyncio.run(_ask(uplink))
    links = Links(Keys(secret), public_url, public_url)
    return [f"Join: {links.join}", f"Console: {links.to(Holder(Role.FACILITATOR))}"]


async def _ask(uplink: Uplink) -> bytes:
    try:
        async with asyncio.timeout(CALL_SECONDS):
            await uplink.check_tls()
            return (await uplink.welcome(keeps_boards=False)).keys
    except TimeoutError:
        raise BadInput(f"no coordinator answers at {uplink.address}") from None
