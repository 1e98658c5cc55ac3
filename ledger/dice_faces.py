"""The faces of dice. A number stands for itself; a symbol has a code above any number, and a name."""

from collections.abc import Iterable

BUS, TYCOON, OR = 11, 12, 13
NAMES = {BUS: "bus", TYCOON: "tycoon", OR: "or"}
BY_NAME = {name: face for face, name in NAMES.items()}


def pips(dice: Iterable[int]) -> int:
    """A symbol counts for nothing."""
    return sum([face for face in dice if face < BUS])


def spelled(dice: Iterable[int], between: str) -> str:
    return between.join(NAMES.get(face) or str(face) for face in dice)
