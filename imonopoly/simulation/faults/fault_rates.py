"""How often each fault occurs. Each seed draws its own rates, in which some faults never occur at all."""

from collections import Counter
from enum import StrEnum, auto
from random import Random


class Fault(StrEnum):
    STREAM_LAGS = auto()
    STREAM_BREAKS = auto()
    STREAM_REPEATS = auto()
    COMMAND_DELAYED = auto()
    COMMAND_REPEATED = auto()
    COMMAND_STALE = auto()
    COMMAND_ILLEGAL = auto()
    ANSWER_LOST = auto()
    CRASH_BEFORE_COMMIT = auto()
    CRASH_AFTER_COMMIT = auto()
    CRASH_WHILE_IDLE = auto()
    WRITE_FAILS = auto()
    CLOCK_JUMPS_AHEAD = auto()
    CLOCK_JUMPS_BACK = auto()
    VIEW_STALE = auto()
    INSPECTION_STALE = auto()
    INSPECTION_LOST = auto()


# The highest chance that each fault has whenever it could occur.
_WORST = {
    Fault.STREAM_LAGS: 0.9,
    Fault.STREAM_BREAKS: 0.1,
    Fault.STREAM_REPEATS: 0.1,
    Fault.COMMAND_DELAYED: 0.5,
    Fault.COMMAND_REPEATED: 0.2,
    Fault.COMMAND_STALE: 0.1,
    Fault.COMMAND_ILLEGAL: 0.3,
    Fault.ANSWER_LOST: 0.2,
    Fault.CRASH_BEFORE_COMMIT: 0.02,
    Fault.CRASH_AFTER_COMMIT: 0.02,
    Fault.CRASH_WHILE_IDLE: 0.01,
    Fault.WRITE_FAILS: 0.03,
    Fault.CLOCK_JUMPS_AHEAD: 0.05,
    Fault.CLOCK_JUMPS_BACK: 0.05,
    Fault.VIEW_STALE: 0.6,
    Fault.INSPECTION_STALE: 0.9,
    Fault.INSPECTION_LOST: 0.1,
}
_SEVERITIES = (0, 0.2, 0.5, 1)


class FaultRates:
    """No fault occurs until the rates are first drawn."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.injected = Counter[Fault]()
        self._chances: dict[Fault, float] = {}

    def redraw(self) -> None:
        self._chances = {fault: _WORST[fault] * self.random.choice(_SEVERITIES) for fault in Fault}

    def clear(self) -> None:
        self._chances = {}

    def occurs(self, fault: Fault) -> bool:
        """This is asked only where the fault would change something, so that only real faults count."""
        if occurred := self.random.random() < self._chances.get(fault, 0):
            self.injected[fault] += 1
        return occurred
