"""The rules printed for the Lithuanian edition (L1)."""

from dataclasses import replace

from board_node.local_rules.official import OFFICIAL
from board_node.rules import cards
from board_node.state import BoardState, Deed
from board_node.table import Table
from protos.game_pb2 import Card
from protos.value_types import Money, PlayerId


def _rent(state: BoardState, deed: Deed, throw: int) -> Money:
    square = state.squares[deed.square]
    is_bare = square.kind == "street" and not deed.houses and not deed.mortgaged
    if is_bare and any(other.mortgaged for other in state.group_of(deed)):
        return square.rents[0]
    return OFFICIAL.rent(state, deed, throw)


def _nearest_utility(table: Table, player: PlayerId, card: Card) -> None:
    """The card's own multiple gives way to the deed's."""
    cards.to_nearest(table, player, "utility")


LITHUANIAN = replace(
    OFFICIAL,
    rent=_rent,
    claim_moves=1,
    effects={**OFFICIAL.effects, "nearest_utility": _nearest_utility},
    throws_afresh_after_card=True,
)
