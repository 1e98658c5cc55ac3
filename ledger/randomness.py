"""Dice and shuffles, as a keyed hash of what they are for. The same question gets the same answer."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

TWO_DICE = (range(1, 7), range(1, 7))


class Randomness:
    def __init__(self, seed: bytes, ledger: str) -> None:
        key = hashlib.blake2b(seed + ledger.encode(), digest_size=32).digest()
        self._keyed = hashlib.blake2b(key=key, digest_size=16)

    def below(self, bound: int, occasion: str) -> int:
        hashed = self._keyed.copy()
        hashed.update(occasion.encode())
        return int.from_bytes(hashed.digest()) % bound

    def pick(self, options: Sequence[T], occasion: str) -> T:
        return options[self.below(len(options), occasion)]

    def throw(self, dice: Sequence[Sequence[int]], occasion: str) -> list[int]:
        return [faces[self.below(len(faces), f"{occasion}/{index}")] for index, faces in enumerate(dice)]

    def shuffled(self, items: Iterable[T], occasion: str) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1, f"{occasion}/{last}")
            order[last], order[other] = order[other], order[last]
        return order

    def best_thrower(
        self,
        throwers: Sequence[T],
        dice: Sequence[Sequence[int]],
        record: Callable[[T, list[int]], None],
        best_of: Callable[[Iterable[int]], int] = max,
    ) -> T:
        """Everyone throws, and those who tie for the best total throw again (I4)."""
        attempt = 0
        while len(throwers) > 1:
            attempt += 1
            throws = {thrower: self.throw(dice, f"opening/{attempt}/{thrower}") for thrower in throwers}
            for thrower, throw in throws.items():
                record(thrower, throw)
            best = best_of(map(sum, throws.values()))
            throwers = [thrower for thrower, throw in throws.items() if sum(throw) == best]
        return throwers[0]
