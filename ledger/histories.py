"""A player's own news in one ledger. Only the commits that name them are read."""

from collections.abc import Mapping
from typing import Any

from ledger import news
from ledger.slices import Sliced
from ledger.snapshots.indexed_log import IndexedLog
from protos.cluster_pb2 import Told
from protos.ledger_pb2 import Paper

LONGEST_HISTORY = 300


def history_of(player: str, past: IndexedLog[Any], personal_data: Mapping[str, Paper]) -> Sliced[list[Told]]:
    """The oldest first."""
    latest_first, undone = list[Told](), past.undone()
    for commit in past.latest_first(naming=player) if player else ():
        if commit.first not in undone:
            told = [
                item for item, _ in news.told(commit, personal_data) if player in news.concerns(item.sentence)
            ]
            latest_first += (Told(order=commit.order, news=item) for item in reversed(told))
        if len(latest_first) >= LONGEST_HISTORY:
            break
        yield
    return latest_first[:LONGEST_HISTORY][::-1]
