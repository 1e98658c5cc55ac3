"""Which screens are connected now. It is no fact of the game, and is stored nowhere."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.limits import MOST_GUEST_SCREENS, MOST_SCREENS_A_KEY
from ledger.refusals import Refusal, Why
from protos.views_pb2 import Absence, WorldView

Who = tuple[Role, str]


class Presence:
    def __init__(self) -> None:
        self.screens = 0
        self.here: Counter[Who] = Counter()  # the screens at this gateway
        self._at_other_gateways: set[Who] = set()
        self._left_wall_ms: dict[Who, int] = {}

    @contextmanager
    def of(self, identity: Identity) -> Iterator[None]:
        who = identity.role, identity.id
        most = MOST_GUEST_SCREENS if identity.role is Role.GUEST else MOST_SCREENS_A_KEY
        if self.here[who] >= most:
            raise Refusal(Why.TOO_MANY_SCREENS, most=most)
        self.here[who] += 1
        self.screens += 1
        try:
            yield
        finally:
            self.here[who] -= 1
            self.screens -= 1
            self._left_wall_ms[who] = time.time_ns() // 1_000_000

    def note_other_gateways(self, connected: set[Who]) -> None:
        """Notes who is connected at the game's other gateways."""
        self._left_wall_ms.update(
            dict.fromkeys(self._at_other_gateways - connected, time.time_ns() // 1_000_000)
        )
        self._at_other_gateways = connected

    def absences(self, world: WorldView) -> Iterator[Absence]:
        for player in world.players:
            expected = not (player.phoneless or player.bot) and player.status in ("playing", "waiting")
            who = Role.PLAYER, player.id
            if expected and not self.here[who] and who not in self._at_other_gateways:
                yield Absence(player=player.id, since_wall_ms=self._left_wall_ms.get(who, 0))

    def tables_shown(self) -> list[str]:
        return sorted(id for role, id in self._at_other_gateways.union(+self.here) if role is Role.TABLE)
