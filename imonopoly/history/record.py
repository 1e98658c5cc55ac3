"""All the logs of one game, read without writing, and merged so that a cause comes before its effects."""

import heapq
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Any

from google.protobuf.message import Message

from board_node.core import BoardCore
from board_node.state import BoardState
from coordinator.core import WorldCore
from coordinator.state import Phase, WorldState
from imonopoly.history.folder import GameFolder
from ledger import undo
from ledger.core import COORDINATOR, Core
from ledger.log import Commit
from ledger.sealing import Damaged
from protos.ledger_pb2 import Paper, Undone


def core_of(ledger: str) -> Core[Any]:
    return WorldCore() if ledger == COORDINATOR else BoardCore()


@dataclass
class Record:
    logs: dict[str, list[Commit]]
    followed: dict[tuple[str, str], int]  # by follower and source
    papers: dict[str, Paper]

    @classmethod
    def read(cls, folder: GameFolder) -> "Record":
        with ExitStack() as stack:
            world = stack.enter_context(closing(folder.open_log(COORDINATOR, writable=False)))
            logs = {COORDINATOR: list(world.commits())}
            state = undo.fold(WorldCore(), logs[COORDINATOR])
            if not state.nations:
                raise Damaged(COORDINATOR, "it is empty")
            countries = [] if state.phase is Phase.LOBBY else list(state.nations)
            if not countries:
                try:
                    folder.require_no_board_begun()
                except Damaged:
                    if next(world.commits(logs[COORDINATOR][-1].last + 1), None) is None:
                        raise  # unless the game has started during this very reading
                return cls(logs, {}, world.papers())
            stores = {c: stack.enter_context(closing(folder.open_log(c, writable=False))) for c in countries}
            followed = {(COORDINATOR, c): world.followed(c) for c in countries}
            followed |= {(c, COORDINATOR): stores[c].followed(COORDINATOR) for c in countries}
            logs |= {country: list(store.commits()) for country, store in stores.items()}
            # A game may be running. A second reading brings in the causes of all that the first saw.
            cut = max(log[-1].order for log in logs.values() if log)
            for ledger, store in {COORDINATOR: world, **stores}.items():
                later = store.commits(logs[ledger][-1].last + 1 if logs[ledger] else 1)
                logs[ledger].extend(commit for commit in list(later) if commit.order <= cut)
            papers = {
                key: paper for store in (world, *stores.values()) for key, paper in store.papers().items()
            }
            return cls(logs, followed, papers)

    def merged(self) -> Iterator[Commit]:
        return heapq.merge(*self.logs.values(), key=lambda commit: (commit.order, commit.ledger))


@dataclass
class Replay:
    """The state of every ledger, as the merged log goes by. It evolves and never decides."""

    world: WorldState = field(default_factory=WorldState)
    boards: dict[str, BoardState] = field(default_factory=dict)
    _seen: dict[str, list[Commit]] = field(default_factory=dict)

    def apply(self, commit: Commit) -> None:
        ledger, core = commit.ledger, core_of(commit.ledger)
        seen = self._seen.setdefault(ledger, [])
        seen.append(commit)
        if isinstance(commit.events[0], Undone):
            self.boards[ledger] = undo.fold(core, seen)
            return
        if ledger != COORDINATOR and ledger not in self.boards:
            self.boards[ledger] = BoardState()
        state = self.world if ledger == COORDINATOR else self.boards[ledger]
        event: Message
        for state.position, event in enumerate(commit.events, commit.first):
            core.evolution.handlers[type(event)](state, event)
