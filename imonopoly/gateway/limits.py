"""How much and how fast anyone may ask."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from ledger.refusals import Refusal, Why

K = TypeVar("K", bound=Hashable)

LARGEST_MESSAGE = 128 << 10
LARGEST_MESSAGE_READ = 1 << 20  # up to here it gets a sentence, and beyond the transport's own error
MOST_SCREENS_A_KEY = 100
MOST_GUEST_SCREENS = 3000
STALLED_SECONDS = 10  # for which a screen may take nothing of what it is sent
MOST_REMEMBERED = 10_000


@dataclass(frozen=True)
class Allowance:
    at_once: int
    a_second: int


# Whatever waits for an update between two commands cannot keep up more than 50 a second.
ONE_SCREEN = Allowance(at_once=300, a_second=100)
# The room code is everybody's, and the facilitator may enter a whole roster line by line.
WHOLE_ROOM = Allowance(at_once=3000, a_second=1000)
WRONG_TRIES = Allowance(at_once=100, a_second=5)
LONGEST_QUEUE_SECONDS = 8  # a browser gives a socket up after 10


class _Buckets(Generic[K]):
    """A token bucket for each of many, kept as the time at which it will be full again."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._full_at: OrderedDict[K, float] = OrderedDict()

    def wait(self, whose: K, allowance: Allowance) -> float:
        """Gives the seconds until the bucket has a token."""
        owed = self._full_at.get(whose, 0.0) - self._now()
        return max(0.0, owed - (allowance.at_once - 1) / allowance.a_second)

    def take(self, whose: K, allowance: Allowance) -> None:
        self._full_at[whose] = max(self._full_at.pop(whose, 0.0), self._now()) + 1 / allowance.a_second
        if len(self._full_at) > MOST_REMEMBERED:
            self._full_at.popitem(last=False)


class RateLimiter:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._buckets = _Buckets[tuple[Role, str]](now)

    def count(self, identity: Identity) -> None:
        allowance = WHOLE_ROOM if identity.role in (Role.GUEST, Role.FACILITATOR) else ONE_SCREEN
        if self._buckets.wait(whose := (identity.role, identity.id), allowance):
            raise Refusal(Why.TOO_FAST, most=allowance.a_second)
        self._buckets.take(whose, allowance)


class GuessLimiter:
    """Slows the guessing of keys from one address, behind which a whole class may sit.

    A signed key cannot be guessed, so a right one always passes at once. A room code can be, and after many
    wrong ones it waits its turn whether it is right or wrong: else the quick answer would give it away.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._buckets = _Buckets[tuple[str, bool]](now)

    async def check(self, address: str, key: str, identity: Identity | None) -> bool:
        """Tells whether the caller had to wait."""
        if identity and identity.role is not Role.GUEST:
            return False
        # Counted apart, so that last week's keys in a room full of phones do not hold up this week's code.
        whose = address, Keys.looks_signed(key)
        if (wait := self._buckets.wait(whose, WRONG_TRIES)) > LONGEST_QUEUE_SECONDS:
            raise Refusal(Why.TOO_MANY_TRIES)
        if not identity:
            self._buckets.take(whose, WRONG_TRIES)
        if wait:
            await asyncio.sleep(wait)
        return bool(wait)
