"""What a process lets its monitor see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from imonopoly.gateway.updates.presence import Presence
from ledger.serving.node import Node


@dataclass
class ProcessStatus:
    """`nodes` and `presence` are looked up at each scrape, because a host may open another game."""

    waiting_for: str = "the game to open"  # empty once it is ready
    nodes: Callable[[], Sequence[Node[Any]]] = tuple
    presence: Callable[[], Presence] | None = None
