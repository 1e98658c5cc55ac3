"""Any double gives the wearer of the top hat a house for any street, and every house earns."""

from board_node.local_rules.official import OFFICIAL
from board_node.local_rules.sore_losers import player_flags
from board_node.local_rules.sore_losers.picking import Pick
from board_node.rules import buildings, holdings
from board_node.state import BoardState, Deed
from board_node.table import Table
from ledger.reasons import Cause
from protos.board_events_pb2 import BuildingsChanged, Step
from protos.value_types import Money, PlayerId


def rent(state: BoardState, deed: Deed, throw: int) -> Money:
    if deed.houses and not deed.mortgaged:
        return state.squares[deed.square].rents[deed.houses]
    return OFFICIAL.rent(state, deed, throw)


def exposure(state: BoardState, deed: Deed) -> Money:
    """What its owner would owe the top hat with a building more, none of which can be sold to pay it."""
    return state.squares[deed.square].rents[deed.houses + 1]


def offer_house(table: Table, step: Step) -> None:
    state = table.state
    if state.turn.move and state.turn.move.is_double and (wearer := player_flags.wearer(state)):
        FREE_HOUSE.ask(table, wearer, list(_sites(state, wearer)))


def _sites(state: BoardState, player: PlayerId) -> dict[str, int]:
    """The last house is not to be had while it is being auctioned."""
    left = buildings.stock(state, "house")
    if left is not None and left <= (state.auction is not None and state.auction.lot == "house"):
        return {}
    return {
        str(square): _gain(state, player, deed)
        for square, deed in state.deeds.items()
        if state.squares[square].kind == "street"
        and deed.houses < state.rules.houses_to_a_hotel
        and not holdings.why_held(state, [square])
    }


def _gain(state: BoardState, player: PlayerId, deed: Deed) -> int:
    rents = state.squares[deed.square].rents
    rise = rents[deed.houses + 1] - rents[deed.houses]
    return rise if deed.owner == player else -rise


def _put_up(table: Table, player: PlayerId, option: str) -> None:
    deed = table.state.deeds[int(option)]
    table.emit(
        BuildingsChanged(
            square=deed.square,
            player=player,
            owner=deed.owner,
            houses=deed.houses + 1,
            reason=Cause.FREE_HOUSE,
        )
    )


FREE_HOUSE = Pick("free_house", _sites, _put_up)
