"""A prisoner collects nothing, and buys nothing from the bank."""

from board_node.local_rules.official import OFFICIAL
from board_node.rules import auctions, buying
from board_node.state import BoardState, Deed
from board_node.table import Table
from ledger.refusals import Refusal, Why
from protos.board_events_pb2 import Step
from protos.value_types import NO_MONEY, Money, PlayerId


def rent(state: BoardState, deed: Deed, throw: int) -> Money:
    return NO_MONEY if _is_in_jail(state, deed.owner) else OFFICIAL.rent(state, deed, throw)


def visit_after_journey(table: Table, step: Step) -> None:
    if not _is_in_jail(table.state, table.state.deeds[step.square].owner):
        buying.visit_after_journey(table, step)


def auction_deed(table: Table, step: Step) -> None:
    state = table.state
    bidders = [player for player in state.seats if not _is_in_jail(state, player)]
    if bidders and not state.deeds[step.square].owner:
        auctions.open_auction(table, buying.DEED, step.square, bidders)


def why_not_build(state: BoardState, player: PlayerId) -> Refusal | None:
    return Refusal(Why.IN_JAIL) if _is_in_jail(state, player) else None


def _is_in_jail(state: BoardState, player: PlayerId) -> bool:
    return player in state.tokens and state.tokens[player].in_jail
