"""Each player's random number. Once a game has started, every reading of it gives the same numbers."""

import hashlib
from collections.abc import Iterable

from imonopoly.storage.record import Record
from ledger.core import COORDINATOR
from ledger.log import Commit
from protos.coordinator_events_pb2 import PlayerEnrolled

# The `order` of a renumbered game's first commit. A writer's is never below 1.
DRAWN = 0


def pseudonyms(record: Record) -> dict[str, str]:
    return {id: f"Player {number}" for id, number in numbers(record).items()}


def numbers(record: Record) -> dict[str, int]:
    """Those enrolled before the start are shuffled together, and each later list by itself."""
    log, lobby = record.logs[COORDINATOR], record.lobby
    is_drawn = log[0].order == DRAWN
    settled, early = lobby[:is_drawn], lobby[is_drawn:]
    # These readings of a clock are finer than any time that is exported.
    entropy = b"".join(commit.order.to_bytes(8) for commit in early)

    def shuffled(ids: list[str]) -> list[str]:
        return sorted(ids, key=lambda id: hashlib.sha256(entropy + id.encode()).digest())

    ids = sorted(_enrolled(settled), key=number_of) + shuffled(_enrolled(early))
    for commit in log[len(lobby) :]:
        ids += _enrolled([commit]) if is_drawn else shuffled(_enrolled([commit]))
    return {id: number for number, id in enumerate(ids, 1)}


def number_of(id: str) -> int:
    """Gives the number in a player's id, or 0 for nobody."""
    return int(id.removeprefix("p") or 0)


def _enrolled(commits: Iterable[Commit]) -> list[str]:
    return [e.player for commit in commits for e in commit.events if isinstance(e, PlayerEnrolled)]
