"""Which screens are connected to this gateway now. It is no fact of the game, and is stored nowhere."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from client.gateway.keys import Holder, Role
from client.gateway.limits import MOST_GUEST_SCREENS, MOST_SCREENS_A_KEY
from ledger.refusals import Refusal, Why
from protos.views_pb2 import Absence, WorldView


class Presence:
    def __init__(self) -> None:
        self.screens = 0
        self._screens: Counter[tuple[Role, str]] = Counter()
        self._left_wall_ms: dict[tuple[Role, str], int] = {}

    @contextmanager
    def of(self, holder: Holder) -> Iterator[None]:
        who = holder.role, holder.id
        if self._screens[who] >= (
            most := MOST_GUEST_SCREENS if holder.role is Role.GUEST else MOST_SCREENS_A_KEY
        ):
            raise Refusal(Why.TOO_MANY_SCREENS, most=most)
        self._screens[who] += 1
        self.screens += 1
        try:
            yield
        finally:
            self._screens[who] -= 1
            self.screens -= 1
            self._left_wall_ms[who] = time.time_ns() // 1_000_000

    def absences(self, world: WorldView) -> Iterator[Absence]:
        for player in world.players:
            expected = player.joined and not player.bot and player.status in ("playing", "waiting")
            if expected and not self._screens[who := (Role.PLAYER, player.id)]:
                yield Absence(player=player.id, since_wall_ms=self._left_wall_ms.get(who, 0))

    def tables_shown(self) -> list[str]:
        return sorted(id for (role, id), count in self._screens.items() if role is Role.TABLE and count)
