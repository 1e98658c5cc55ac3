"""The connection over which one ledger follows another."""

from collections import deque
from typing import Any

from imonopoly.simulation.faults.fault_rates import Fault, FaultRates
from imonopoly.simulation.faults.ledger_process import Machine
from ledger import following
from ledger.writer import Ledger
from protos.cluster_pb2 import FollowResponse

MOST_REPEATED_EVENTS = 200


class Stream:
    def __init__(self, source: Machine, follower: Machine, fault_rates: FaultRates) -> None:
        self._source = source
        self._follower = follower
        self._fault_rates = fault_rates
        self._feed: following.Feed | None = None
        self._ends: tuple[Ledger[Any] | None, Ledger[Any] | None] = (None, None)  # a restart makes a new one
        self._on_the_wire = deque[FollowResponse]()

    def flow(self) -> bool:
        """Delivers until the wire is empty or a fault strikes. False if there was nothing to deliver."""
        fault_rates, wire = self._fault_rates, self._on_the_wire
        self._send()
        busy = bool(wire)
        while wire and not fault_rates.strikes(Fault.STREAM_LAGS):
            if fault_rates.strikes(Fault.STREAM_BREAKS) or not self._follower.take(
                self._source.name, wire.popleft()
            ):
                self._break()
            elif fault_rates.strikes(Fault.STREAM_REPEATS):
                self._break()
                self._connect(back=fault_rates.random.randint(1, MOST_REPEATED_EVENTS))
        return busy

    def _send(self) -> None:
        source, follower = self._ends
        if follower is not self._follower.ledger:
            self._break()
        if source is not self._source.ledger:
            self._feed = None  # but what it sent before it died still arrives
        if not self._feed:
            self._connect()
        if self._feed:
            self._on_the_wire.extend(self._feed.read())

    def _connect(self, back: int = 0) -> None:
        source, follower = self._ends = (self._source.ledger, self._follower.ledger)
        if source and follower:
            request = following.request(follower, source.name)
            request.after = max(0, request.after - back)
            self._feed = following.Feed(source, request)

    def _break(self) -> None:
        self._feed = None
        self._on_the_wire.clear()
