"""One ledger's process: it has a wall clock of its own, may die at any write, and starts from its disk."""

from typing import Any

from imonopoly.simulation.faults.disk import Crash, FaultyDisk
from imonopoly.simulation.faults.invariant_checker import InvariantChecker
from imonopoly.storage.record import core_of
from ledger import following
from ledger.clock import TICKS_PER_MS, ManualTime
from ledger.log import StoreFailed
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest, FollowResponse
from protos.commands_pb2 import Answer

NEW_YEAR_2030_MS = 1_893_456_000_000


class SkewedTime:
    def __init__(self, true_time: ManualTime) -> None:
        self.skew_ms = 0
        self._true_time = true_time

    def wall_ticks(self) -> int:
        return (NEW_YEAR_2030_MS + self._true_time.now_ms + self.skew_ms) * TICKS_PER_MS

    def steady_ms(self) -> int:
        return self._true_time.now_ms


class LedgerProcess:
    def __init__(
        self, name: str, disk: FaultyDisk, time: ManualTime, seed: bytes, checker: InvariantChecker
    ) -> None:
        self.name = name
        self.time = SkewedTime(time)
        self.ledger: Ledger[Any] | None = None  # None while it is down
        self._disk = disk
        self._seed = seed
        self._checker = checker

    def start(self) -> None:
        self.ledger = Ledger(self.name, core_of(self.name), self._disk, self.time, self._seed)
        self._checker.check_memory(self.ledger)

    def crash(self) -> None:
        self.ledger = None
        self._checker.read(self.name)

    def decide(self, request: DecideRequest) -> Answer | None:
        """Gives None if the process is down, or goes down before it has answered."""
        if not (ledger := self.ledger):
            return None
        writes = self._disk.writes
        try:
            answer = ledger.decide(DecideRequest.FromString(request.SerializeToString()))
        except Crash:
            self.crash()
            return None
        self._checker.read(self.name)
        self._checker.check_answer(self.name, request, answer, wrote=self._disk.writes > writes)
        self._checker.check_memory(ledger)
        return answer

    def take(self, source: str, sent: FollowResponse) -> bool:
        """Takes another ledger's events, and says whether the stream can go on."""
        assert self.ledger
        try:
            following.take(self.ledger, source, sent)
            taken = True
        except StoreFailed:
            taken = False
        except Crash:
            self.crash()
            return False
        self._checker.read(self.name)
        self._checker.check_memory(self.ledger)
        return taken
