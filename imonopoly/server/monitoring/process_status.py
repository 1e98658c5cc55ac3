"""What a process lets its monitor see."""

from collections.abc import Callable
from dataclasses import dataclass

from imonopoly.gateway.updates.presence import Presence
from ledger.cluster import Cluster


@dataclass
class ProcessStatus:
    """The two are looked up at each scrape, because a host may turn to another game."""

    waiting_for: str = "the game to open"  # empty once it is ready
    cluster: Callable[[], Cluster] | None = None
    presence: Callable[[], Presence] | None = None
