"""What this board's part of a trade would do to each party, for the rules against giving away (S11, I19)."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from board_node.rules import holdings
from board_node.rules.payments import shortfall
from board_node.rules.selling_up import raisable
from board_node.state import BoardState, Deed
from protos.cluster_pb2 import TradeEffect
from protos.game_pb2 import Bundle
from protos.orders_pb2 import Leg
from protos.value_types import Money, PlayerId


def effects(state: BoardState, leg: Leg) -> tuple[TradeEffect, TradeEffect]:
    """On the proposer, and on the partner."""
    after = _with_deeds_swapped(state, leg)
    return (
        _effect(state, after, leg.proposer, leg.give, leg.get),
        _effect(state, after, leg.partner, leg.get, leg.give),
    )


def cash_in(bundle: Bundle) -> Money:
    return Money(sum(cash.amount for cash in bundle.cash))


def _effect(state: BoardState, after: BoardState, party: PlayerId, give: Bundle, get: Bundle) -> TradeEffect:
    given, got = ([state.deeds[ref.square] for ref in bundle.deeds] for bundle in (give, get))
    interest = sum(holdings.interest(state, deed) for deed in got if deed.mortgaged)
    cash_gain = cash_in(get) - cash_in(give) - interest
    claimed = sum(claim.amount for claim in state.claims if claim.debtor == party)
    # Counted as theirs, or a refusal would tell the other party what they have bid.
    bids = sum(sealed.held_of(party) for sealed in state.sealed.values())
    return TradeEffect(
        bank_gain=cash_gain + _bank_value(state, got) - _bank_value(state, given),
        worth_gain=cash_gain + _worth(after, after.deeds_of(party)) - _worth(state, state.deeds_of(party)),
        worth_given=cash_in(give) + _worth(state, given),
        means=raisable(state, party) - shortfall(state, party) - claimed + bids,
    )


def _bank_value(state: BoardState, deeds: Iterable[Deed]) -> int:
    return sum(holdings.bank_would_give(state, deed) for deed in deeds)


def _worth(state: BoardState, deeds: Iterable[Deed]) -> int:
    """Some rule sets' standings count a deed for less than the bank would lend on it."""
    return sum(max(holdings.counted_worth(state, d), holdings.bank_would_give(state, d)) for d in deeds)


def _with_deeds_swapped(state: BoardState, leg: Leg) -> BoardState:
    """A copy, because what a deed counts for may depend on who owns the rest of its group."""
    takers = {ref.square: leg.partner for ref in leg.give.deeds}
    takers |= {ref.square: leg.proposer for ref in leg.get.deeds}
    if not takers:
        return state
    after = copy(state)
    deeds = after.deeds = state.deeds | {square: replace(state.deeds[square]) for square in takers}
    after.groups, after.split, after.shown_deeds = dict(state.groups), set(state.split), None
    for group in {deeds[square].group for square in takers}:
        after.groups |= dict.fromkeys(group, tuple(deeds[square] for square in group))
    for square, taker in takers.items():
        after.change_owner(deeds[square], taker)
    return after
