"""What outlives a crash, and the crashes and failures that strike while it is written."""

import sys
from collections.abc import Callable, Iterator, Mapping

from imonopoly.simulation.faults.fault_rates import Fault, FaultRates
from ledger.hash_chain import SealedRow, genesis, seal, unseal
from ledger.log import NO_PERSONAL_DATA, Commit, Log, StoreFailed
from protos.ledger_pb2 import Paper


class Crash(BaseException):
    """Not an Exception, because a process that is killed runs no handler."""


class SealedLog:
    """The bytes that SQLite would hold and nothing else, so that what is not stored is really lost."""

    def __init__(self, game: str, ledger: str) -> None:
        self._ledger = ledger
        self._genesis = genesis(game, ledger)
        self._rows: list[SealedRow] = []
        self._followed: dict[str, int] = {}
        self._personal_data: dict[str, bytes] = {}

    def append(self, commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> None:
        self.keep(personal_data)
        self._rows += seal(commit, self._hash_at(len(self._rows)))
        if commit.cause_ledger:
            self._followed[commit.cause_ledger] = commit.cause_position

    def commits(self, first: int = 1, last: int = sys.maxsize) -> Iterator[Commit]:
        stored = [row[1:] for row in self._rows[first - 1 : last]]
        return unseal(self._ledger, stored, first, self._hash_at(first - 1))

    def followed(self, source: str) -> int:
        return self._followed.get(source, 0)

    def keep(self, personal_data: Mapping[str, Paper]) -> None:
        self._personal_data |= {key: paper.SerializeToString() for key, paper in personal_data.items()}

    def personal_data(self) -> dict[str, Paper]:
        return {key: Paper.FromString(paper) for key, paper in self._personal_data.items()}

    def close(self) -> None:
        pass

    def _hash_at(self, position: int) -> bytes:
        return self._rows[position - 1].hash if position else self._genesis


class FaultyDisk:
    """A log whose writes may fail, or crash the process before or after they are stored."""

    def __init__(self, log: Log, fault_rates: FaultRates) -> None:
        self.writes = 0
        self._log = log
        self._fault_rates = fault_rates
        self.commits = log.commits
        self.followed = log.followed
        self.personal_data = log.personal_data
        self.close = log.close

    def append(self, commit: Commit, personal_data: Mapping[str, Paper] = NO_PERSONAL_DATA) -> None:
        self._write(lambda: self._log.append(commit, personal_data))

    def keep(self, personal_data: Mapping[str, Paper]) -> None:
        self._write(lambda: self._log.keep(personal_data))

    def _write(self, transaction: Callable[[], None]) -> None:
        if self._fault_rates.occurs(Fault.CRASH_BEFORE_COMMIT):
            raise Crash
        if self._fault_rates.occurs(Fault.WRITE_FAILS):
            raise StoreFailed("the simulated disk is full")
        transaction()
        self.writes += 1
        if self._fault_rates.occurs(Fault.CRASH_AFTER_COMMIT):
            raise Crash
