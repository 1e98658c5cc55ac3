"""Time as an input: where it comes from, and the game clock that stops while a game is paused."""

import time
from typing import Protocol

TICKS_PER_MS = 1 << 16


class Time(Protocol):
    def wall_ticks(self) -> int:
        """Since 1970. It orders the commits of different ledgers, and it may jump."""

    def steady_ms(self) -> int:
        """Never goes back."""


class SystemTime:
    def wall_ticks(self) -> int:
        return time.time_ns() * TICKS_PER_MS // 1_000_000

    def steady_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000


class ManualTime:
    """Moves only when it is set: the time of scripts and simulations."""

    def __init__(self) -> None:
        self.now_ms = 0
        self._ticks = 0

    def wall_ticks(self) -> int:
        """No two readings are the same, so what is done at one instant is merged in the order of doing."""
        self._ticks = max(self._ticks + 1, self.now_ms * TICKS_PER_MS)
        return self._ticks

    def steady_ms(self) -> int:
        return self.now_ms


class GameClock:
    def __init__(self, source: Time, game_ms: int, running: bool) -> None:
        self._source = source
        self.set(game_ms, running)

    def set(self, game_ms: int, running: bool) -> None:
        self.running = running
        self._game_ms = game_ms
        self._since_ms = self._source.steady_ms()

    def now_ms(self) -> int:
        return self._game_ms + (self._source.steady_ms() - self._since_ms if self.running else 0)
