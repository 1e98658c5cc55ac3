"""`endow 15000 0`, a starting position's line for unequal starts. It names nobody, so it fits any class."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import cycle

from coordinator.state import WorldState
from imonopoly.players.scripts import Line
from protos.commands_pb2 import Command, SetCash
from protos.value_types import Money

ENDOW = "endow"
_MOST = 1_000_000_000


def endowments(line: Line, state: WorldState, seed: bytes) -> Iterator[Command]:
    """The amounts are American. They go round table by table, and the lot decides the order at each."""
    amounts = [line.number("the extra starting cash", _MOST)]
    while line.words:
        amounts.append(line.number("the extra starting cash", _MOST))
    tables = list(state.nations)
    players = sorted(
        state.playing(), key=lambda one: (tables.index(one.home), sha256(seed + one.id.encode()).digest())
    )
    for player, amount in zip(players, cycle(amounts)):
        if amount:
            extra = Money(amount * state.nations[player.home].country.edition.scale)
            cash = SetCash(amount=extra, relative=True, starting=True)
            yield Command(player=player.id, country=player.home, set_cash=cash)
