"""The connection over which one ledger follows another."""

from collections import deque
from typing import Any

from imonopoly.simulation.faults.fault_rates import Fault, FaultRates
from imonopoly.simulation.faults.ledger_process import LedgerProcess
from ledger import following
from ledger.writer import Ledger
from protos.cluster_pb2 import FollowResponse

MOST_REPEATED_EVENTS = 200


class FaultyStream:
    def __init__(self, source: LedgerProcess, follower: LedgerProcess, fault_rates: FaultRates) -> None:
        self._source = source
        self._follower = follower
        self._fault_rates = fault_rates
        self._feed: following.Feed | None = None
        self._ends: tuple[Ledger[Any] | None, Ledger[Any] | None] = (None, None)  # a restart makes a new one
        self._in_flight = deque[FollowResponse]()

    def flow(self) -> bool:
        """Delivers what is in flight until a fault occurs, and says whether there was anything to deliver."""
        fault_rates, in_flight = self._fault_rates, self._in_flight
        self._send()
        busy = bool(in_flight)
        while in_flight and not fault_rates.occurs(Fault.STREAM_LAGS):
            breaks = fault_rates.occurs(Fault.STREAM_BREAKS)
            if breaks or not self._follower.take(self._source.name, in_flight.popleft()):
                self._break()
            elif fault_rates.occurs(Fault.STREAM_REPEATS):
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
            self._in_flight.extend(self._feed.read())

    def _connect(self, back: int = 0) -> None:
        source, follower = self._ends = (self._source.ledger, self._follower.ledger)
        if source and follower:
            request = following.request(follower, source.name)
            request.after = max(0, request.after - back)
            self._feed = following.Feed(source, request)

    def _break(self) -> None:
        self._feed = None
        self._in_flight.clear()
