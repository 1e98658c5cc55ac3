"""How much a deed earns (S4), and buildings that sleep in a split group (I15)."""

from board_node.state import BoardState, Deed
from protos.value_types import NO_MONEY, Money


def rent(state: BoardState, deed: Deed, throw: int) -> Money:
    square = state.squares[deed.square]
    if deed.mortgaged:
        return NO_MONEY
    if square.kind == "street":
        if not state.has_whole_group(deed):
            return square.rents[0]
        return square.rents[deed.houses] if deed.houses else 2 * square.rents[0]
    held = sum(other.owner == deed.owner for other in state.group_of(deed))
    rate = square.rents[min(held, len(square.rents)) - 1]
    return rate * throw if square.kind == "utility" else rate


def is_dormant(state: BoardState, deed: Deed) -> bool:
    return deed.houses > 0 and state.rules.buildings_sleep and not state.has_whole_group(deed)
