"""Time as an input: where it comes from, and the game clock that stops while a game is paused."""

import time
from typing import Protocol


class Time(Protocol):
    def wall_ms(self) -> int:
        """For the record only; it may jump."""

    def steady_ms(self) -> int:
        """Never goes back."""


class SystemTime:
    def wall_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def steady_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000


class ManualTime:
    """Moves only when it is set: the time of scripts and simulations."""

    def __init__(self) -> None:
        self.now_ms = 0

    def wall_ms(self) -> int:
        return self.now_ms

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
