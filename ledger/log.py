"""A ledger's log, as the writer sees it: whole commits, and how far it has followed each other log."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from google.protobuf.message import Message

from protos.ledger_pb2 import Paper

NO_PERSONAL_DATA: Mapping[str, Paper] = {}


@dataclass(slots=True)
class Commit:
    ledger: str
    first: int  # the position of its first event; positions start at 1
    events: list[Message]
    wall_ms: int
    game_ms: int
    order: int
    actor: str = ""
    command_id: str = ""
    cause_ledger: str = ""
    cause_position: int = 0

    @property
    def last(self) -> int:
        return self.first + len(self.events) - 1


@dataclass(frozen=True)
class Batch:
    """Several commits of one ledger, with their personal data and how far they follow each other one."""

    commits: Sequence[Commit]
    personal_data: Mapping[str, Paper]
    followed: Mapping[str, int]


class StoreFailed(Exception):
    """The store could not be written. Nothing of the commit is in it."""


class Log(Protocol):
    def append(self, commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> None:
        """Stores the events, the personal data, and the cause's position if there is one, all or nothing."""

    def commits(self, first: int = 1, last: int = sys.maxsize) -> Iterator[Commit]:
        """The commits between two positions, which must be the start of one and the end of one."""

    def followed(self, source: str) -> int:
        """The position of the last border event of `source` that has been reacted to."""

    def keep(self, personal_data: Mapping[str, Paper]) -> None:
        """Stores personal rows beside the log, each in place of the one with its key."""

    def personal_data(self) -> dict[str, Paper]: ...

    def close(self) -> None: ...


class MemoryLog:
    """For scripts and simulations, which need neither a disk nor hashes."""

    def __init__(self) -> None:
        self._commits: list[Commit] = []
        self._followed: dict[str, int] = {}
        self._personal_data: dict[str, Paper] = {}

    @classmethod
    def of(cls, commits: Iterable[Commit], personal_data: Mapping[str, Paper]) -> "MemoryLog":
        log = cls()
        log.keep(personal_data)
        for commit in commits:
            log.append(commit)
        return log

    def append(self, commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> None:
        self.keep(personal_data)
        if commit.events:
            self._commits.append(commit)
        if commit.cause_ledger:
            self._followed[commit.cause_ledger] = commit.cause_position

    def commits(self, first: int = 1, last: int = sys.maxsize) -> Iterator[Commit]:
        return (commit for commit in self._commits if first <= commit.first <= last)

    def followed(self, source: str) -> int:
        return self._followed.get(source, 0)

    def keep(self, personal_data: Mapping[str, Paper]) -> None:
        self._personal_data.update(personal_data)

    def personal_data(self) -> dict[str, Paper]:
        return dict(self._personal_data)

    def close(self) -> None:
        pass

    def after(self, position: int = 0) -> Batch:
        return Batch(list(self.commits(position + 1)), self.personal_data(), dict(self._followed))
