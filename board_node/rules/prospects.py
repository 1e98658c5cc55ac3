"""What a choice is likely to bring, by what all can see. Bots choose by it, and no rule depends on it."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product

from board_node.rules import movement
from board_node.state import BoardState
from ledger.money import POT
from ledger.randomness import TWO_DICE
from protos.board_events_pb2 import Step
from protos.value_types import PlayerId
from protos.views_pb2 import Prospect

TYPICAL_THROW = 7
ODDS = Counter(map(sum, product(*TWO_DICE)))  # the ways to throw each total
THROWS = ODDS.total()
CERTAIN = 100  # percent
# A salary or a toll that is put off is not gone: it counts for this much of itself while it lies ahead.
_AHEAD_PERCENT = 75


def of_advance(state: BoardState, player: PlayerId, distance: int) -> Prospect:
    start, end = state.tokens[player].square, movement.square_after(state, player, distance)
    prospect, size = of_landing(state, player, end), len(state.squares)
    for square, gain in _tolls(state, player):
        is_passed = distance > 0 and (square - start - 1) % size <= (end - start - 1) % size
        prospect.gain += gain * is_passed + _nearer(state, start, end, square, gain)
    return prospect


def of_landing(state: BoardState, player: PlayerId, square: int) -> Prospect:
    steps = state.rules.landings.get(state.squares[square].kind, ())
    for_sale = square in state.deeds and not state.deeds[square].owner
    return Prospect(gain=_gain(state, player, square, steps), for_sale={square: CERTAIN} if for_sale else {})


def headway(state: BoardState, player: PlayerId, start: int, end: int) -> int:
    """What it is worth to stand on one square rather than another, for what is paid on the way round."""
    return sum(_nearer(state, start, end, square, gain) for square, gain in _tolls(state, player))


def _tolls(state: BoardState, player: PlayerId) -> list[tuple[int, int]]:
    """The squares that act on whoever passes, with what each would bring."""
    passings = state.rules.passings
    return [
        (number, _gain(state, player, number, passings[square.kind]))
        for number, square in enumerate(state.squares)
        if square.kind in passings
    ]


def _nearer(state: BoardState, start: int, end: int, square: int, gain: int) -> int:
    size = len(state.squares)
    return gain * ((square - start - 1) % size - (square - end - 1) % size) * _AHEAD_PERCENT // (size * 100)


def _gain(state: BoardState, player: PlayerId, square: int, steps: Iterable[str]) -> int:
    forecasts = state.rules.forecasts
    return sum(
        forecasts[name](state, Step(name=name, player=player, square=square))
        for name in steps
        if name in forecasts
    )


def _rent(state: BoardState, step: Step) -> int:
    deed = state.deeds[step.square]
    return 0 if deed.owner in ("", step.player) else -state.rules.rent(state, deed, TYPICAL_THROW)


def _jail(state: BoardState, step: Step) -> int:
    if (jail := state.first("jail")) is None:
        return 0
    fine = state.edition.jail_fine if state.rules.jail_holds else 0
    return headway(state, step.player, step.square, jail) - fine


FORECASTS: dict[str, Callable[[BoardState, Step], int]] = {
    "salary": lambda state, step: state.salary,
    "tax": lambda state, step: -state.squares[step.square].tax,
    "pot": lambda state, step: state.cash(POT),
    "deed": _rent,
    "go_to_jail": _jail,
}
