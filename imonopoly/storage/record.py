"""All the logs of one game, read without writing, and merged so that a cause comes before its effects."""

import heapq
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from google.protobuf.message import Message

from board_node.core import BoardCore
from board_node.state import BoardState
from coordinator.core import WorldCore
from coordinator.state import WorldState
from imonopoly.storage.compact_events import compacted
from imonopoly.storage.stored_game import StoredGame
from ledger import undo
from ledger.core import COORDINATOR, Core
from ledger.hash_chain import Damaged
from ledger.loading import apply, load
from ledger.log import Commit, Log
from protos.coordinator_events_pb2 import GameEnded, GameStarted
from protos.ledger_pb2 import Paper, Undone
from protos.orders_pb2 import Forked, TableOpened

# What evolving raises when an event does not fit the state.
MISFITS = (LookupError, ValueError, AssertionError, StopIteration, AttributeError)
_WORLD, _BOARD = WorldCore(), BoardCore()

Event = TypeVar("Event", bound=Message)


def core_of(ledger: str) -> Core[Any]:
    return _WORLD if ledger == COORDINATOR else _BOARD


class LoggedEvent(NamedTuple):
    """One event of the merged log."""

    seq: int  # its number in the merged log, from 1
    position: int  # its number in its ledger
    event: Message
    undone: bool  # taken back by a later undo. An Undone event itself is not


class Step(NamedTuple):
    """One commit of the merged log."""

    commit: Commit
    entries: list[LoggedEvent]

    @property
    def seq(self) -> int:
        """The seq of its last event, which is the moment at which all of it has happened."""
        return self.entries[-1].seq

    def standing(self) -> list[LoggedEvent]:
        return [entry for entry in self.entries if not entry.undone]


@dataclass
class Record:
    logs: dict[str, list[Commit]]
    followed: dict[tuple[str, str], int]  # by follower and source
    personal_data: dict[str, Paper]

    @classmethod
    def read(cls, stored: StoredGame) -> "Record":
        """Raises Damaged. `reading.read_game` also checks that the ledgers belong together."""
        with ExitStack() as stack:
            world = stack.enter_context(closing(stored.open_log(COORDINATOR, writable=False)))
            logs = {COORDINATOR: _unread(world, [])}
            if not logs[COORDINATOR]:
                raise Damaged(COORDINATOR, "it is empty")
            events = (event for commit in logs[COORDINATOR] for event in commit.events)
            countries: list[str] = [event.country for event in events if isinstance(event, TableOpened)]
            if not countries:
                try:
                    stored.require_no_board_begun()
                except Damaged:
                    if not _unread(world, logs[COORDINATOR]):
                        raise  # unless the game has started during this very reading
                return cls(logs, {}, world.personal_data())
            boards = {c: stack.enter_context(closing(stored.open_log(c, writable=False))) for c in countries}
            followed = {(COORDINATOR, c): world.followed(c) for c in countries}
            followed |= {(c, COORDINATOR): boards[c].followed(COORDINATOR) for c in countries}
            # The logs are read after `followed`, so that every reaction that it counts is in the logs.
            stores = {COORDINATOR: world, **boards}
            for ledger, store in stores.items():
                logs.setdefault(ledger, []).extend(_unread(store, logs[ledger]))
            _add_causes(stores, logs, followed)
            papers = {key: paper for store in stores.values() for key, paper in store.personal_data().items()}
            return cls(logs, followed, papers)

    def world_events(self, kind: type[Event]) -> list[Event]:
        return [e for commit in self.logs[COORDINATOR] for e in commit.events if isinstance(e, kind)]

    @property
    def ended(self) -> bool:
        return bool(self.world_events(GameEnded))

    @property
    def forked_at(self) -> int:
        """The last `seq` that it shares with its original; 0 if it is no fork."""
        return max((event.seq for event in self.world_events(Forked)), default=0)

    @property
    def length(self) -> int:
        """How many events there are: the last `seq`."""
        return sum(log[-1].last for log in self.logs.values() if log)

    @property
    def lobby(self) -> list[Commit]:
        """The coordinator's commits before the one that starts the game."""
        return list(takewhile(lambda c: GameStarted not in map(type, c.events), self.logs[COORDINATOR]))

    def with_events(self, change: Callable[[Message], Message]) -> "Record":
        """Copies the record with each event changed. `change` must not modify the event that it is given."""
        logs = {
            ledger: [replace(commit, events=list(map(change, commit.events))) for commit in log]
            for ledger, log in self.logs.items()
        }
        return Record(logs, dict(self.followed), dict(self.personal_data))

    def merged(self) -> Iterator[Commit]:
        return heapq.merge(*self.logs.values(), key=attrgetter("order", "ledger"))

    def steps(self) -> Iterator[Step]:
        """Yields the merged log with its events numbered, and marks those that were undone."""
        undone = {ledger: undo.undone_commits(log) for ledger, log in self.logs.items()}
        seq = 1
        for commit in self.merged():
            gone: set[int] = set()
            if commit.first in undone[commit.ledger]:
                standing = dict(undo.standing_events(commit, undone[commit.ledger]))
                gone = {
                    position
                    for position, event in enumerate(commit.events, commit.first)
                    if position not in standing and not isinstance(event, Undone)
                }
            offset = seq - commit.first
            entries = [
                LoggedEvent(offset + position, position, event, position in gone)
                for position, event in enumerate(commit.events, commit.first)
            ]
            yield Step(commit, entries)
            seq += len(entries)


def _unread(store: Log, read: list[Commit]) -> list[Commit]:
    return compacted(store.commits(read[-1].last + 1 if read else 1))


def _add_causes(
    stores: Mapping[str, Log], logs: dict[str, list[Commit]], followed: Mapping[tuple[str, str], int]
) -> None:
    """A game may be running. A second reading holds all causes of what the first saw, and theirs."""
    later = {ledger: _unread(store, logs[ledger]) for ledger, store in stores.items()}
    needed = [(source, position) for (_, source), position in followed.items()]
    needed += [(c.cause_ledger, c.cause_position) for log in logs.values() for c in log if c.cause_ledger]
    while needed:
        ledger, position = needed.pop()
        waiting = later.get(ledger, [])
        taken = waiting[: bisect_right(waiting, position, key=lambda commit: commit.first)]
        del waiting[: len(taken)]
        for commit in taken:
            logs[ledger].append(commit)
            needed.append((commit.cause_ledger, commit.cause_position))


@dataclass
class Replay:
    """The state of every ledger, as the merged log goes by. It evolves and never decides."""

    world: WorldState = field(default_factory=_WORLD.new_state)
    boards: dict[str, BoardState] = field(default_factory=dict)
    _seen: dict[str, list[Commit]] = field(default_factory=dict)

    @classmethod
    def of(cls, commits: Iterable[Commit]) -> "Replay":
        replay = cls()
        for commit in commits:
            replay.apply(commit)
        return replay

    def apply(self, commit: Commit) -> None:
        try:
            self._evolve(commit)
        except MISFITS as misfit:
            raise Damaged(commit.ledger, f"event {commit.first} does not fit what came before") from misfit

    def _evolve(self, commit: Commit) -> None:
        ledger, core = commit.ledger, core_of(commit.ledger)
        seen = self._seen.setdefault(ledger, [])
        seen.append(commit)
        if type(commit.events[0]) is Undone:
            self.boards[ledger] = load(core, seen)
            return
        if ledger != COORDINATOR and ledger not in self.boards:
            self.boards[ledger] = _BOARD.new_state()
        apply(core, self.world if ledger == COORDINATOR else self.boards[ledger], commit)
