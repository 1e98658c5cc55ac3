"""Keys that outlast a change of game, so that the console and the projector need not be opened again."""

import hmac
from collections.abc import Mapping

from client.gateway.keys import Holder, Keys, Role

FOLLOWERS = (Holder(Role.FACILITATOR), Holder(Role.PROJECTOR))


class HostKeys(Keys):
    """`earlier` are the followers' keys of every game that this host has had open."""

    def __init__(self, secret: bytes, earlier: Mapping[str, Holder]) -> None:
        super().__init__(secret)
        self._earlier = earlier

    def holder_of(self, key: str) -> Holder | None:
        if holder := super().holder_of(key):
            return holder
        given = key.encode()
        found = (
            holder for known, holder in self._earlier.items() if hmac.compare_digest(given, known.encode())
        )
        return next(found, None)


class RehearsalKeys(HostKeys):
    """The screens have the real game's keys. Its players' keys and its room code open nothing here."""

    def __init__(self, secret: bytes, earlier: Mapping[str, Holder], real: Keys) -> None:
        super().__init__(secret, earlier)
        self._real = real

    def issue(self, holder: Holder) -> str:
        return super().issue(holder) if holder.role is Role.PLAYER else self._real.issue(holder)
