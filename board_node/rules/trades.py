"""This board's part of a trade (S10, M4): checked, held in escrow, and then moved or released."""

from copy import copy

from board_node.feature import BoardFeature
from board_node.rules import holdings, trade_effects
from board_node.rules.payments import pay
from board_node.rules.trade_effects import cash_in
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import ESCROW
from ledger.reasons import Cause, Payment
from ledger.refusals import Refusal, Why, require
from protos.board_events_pb2 import HoldReleased
from protos.cluster_pb2 import InspectRequest, InspectResponse
from protos.game_pb2 import Bundle
from protos.orders_pb2 import HoldAsked, Leg, TradeDecided
from protos.reports_pb2 import TradeHeld, TradeRefused
from protos.value_types import PlayerId

feature = BoardFeature()
feature.records(TradeRefused)


def inspect(state: BoardState, request: InspectRequest) -> InspectResponse:
    """A leg may be empty, if the board is asked only what the parties owe and could raise."""
    leg = copy(request.leg)
    if refusal := _why_not_leg(state, leg, accepting=request.accepting, holding=False):
        return InspectResponse(refusal=refusal.sentence(country=state.country))
    proposer, partner = trade_effects.effects(state, leg)
    return InspectResponse(leg=leg, proposer=proposer, partner=partner)


def _why_not_leg(state: BoardState, leg: Leg, *, accepting: bool, holding: bool) -> Refusal | None:
    """It marks the leg's deeds and cards with their revisions."""
    try:
        if not state.country:
            raise Refusal(Why.NOT_STARTED)
        if leg.give.ByteSize() or leg.get.ByteSize():
            require(_why_not_now(state, leg))
            for giver, _, bundle in _sides(leg):
                _check_and_mark(state, giver, bundle, accepting)
                is_asking = giver == (leg.partner if accepting else leg.proposer)
                require(_why_not_cash(state, giver, bundle, hides_bids=not (holding or is_asking)))
    except Refusal as refusal:
        return refusal
    return None


@feature.reaction
def hold(table: Table, order: HoldAsked) -> None:
    leg = order.leg
    if _why_not_leg(table.state, copy(leg), accepting=True, holding=True):
        table.emit(TradeRefused(trade=leg.trade))
        return
    table.emit(TradeHeld(leg=leg))
    for giver, _, bundle in _sides(leg):
        pay(table, giver, ESCROW, cash_in(bundle), Payment.TRADE, ref=f"trade:{leg.trade}")


@feature.reaction
def conclude(table: Table, order: TradeDecided) -> None:
    state = table.state
    if not (leg := state.holds.get(order.trade)):
        return  # this board refused it
    table.emit(HoldReleased(trade=leg.trade, settled=order.settled))
    for giver, taker, bundle in _sides(leg):
        payee = taker if order.settled else giver
        pay(table, ESCROW, payee, cash_in(bundle), Payment.TRADE, ref=f"trade:{leg.trade}")
    if not order.settled:
        return
    for _, taker, bundle in _sides(leg):
        for deed in bundle.deeds:
            holdings.give_deed(table, state.deeds[deed.square], taker, Cause.TRADE, with_interest=True)
        for card in bundle.cards:
            holdings.give_card(table, state.kept[card.deck, card.card], taker, Cause.TRADE)


def _why_not_now(state: BoardState, leg: Leg) -> Refusal | None:
    """A debtor may always trade. Money that two players at other tables pay each other is theirs to pay."""
    parties, trader = (leg.proposer, leg.partner), state.rules.trader
    if not trader or trader(state) in parties or any(map(state.owes, parties)):
        return None
    has_goods = any(bundle.deeds or bundle.cards for bundle in (leg.give, leg.get))
    return Refusal(Why.NOT_TIME_TO_TRADE) if has_goods or state.tokens.keys() & parties else None


def _sides(leg: Leg) -> tuple[tuple[PlayerId, PlayerId, Bundle], ...]:
    return (leg.proposer, leg.partner, leg.give), (leg.partner, leg.proposer, leg.get)


def _check_and_mark(state: BoardState, giver: PlayerId, bundle: Bundle, accepting: bool) -> None:
    if giver in state.defaulted:
        raise Refusal(Why.DEFAULTED, player=giver)
    for ref in bundle.deeds:
        deed = holdings.deed_at(state, ref.square)
        if accepting and ref.revision != deed.revision:
            raise Refusal(Why.OFFER_LAPSED)
        require(holdings.why_not_theirs(state, giver, deed))
        if not state.rules.trades_buildings and any(street.houses for street in state.group_of(deed)):
            raise Refusal(Why.GROUP_BUILT, square=deed.square)
        ref.revision = deed.revision
    for card in bundle.cards:
        kept = state.kept.get((card.deck, card.card))
        if accepting and (not kept or card.revision != kept.revision):
            raise Refusal(Why.OFFER_LAPSED)
        if not kept or kept.holder != giver or holdings.is_card_held(state, kept):
            raise Refusal(Why.CARD_NOT_HELD, player=giver)
        card.revision = kept.revision


def _why_not_cash(state: BoardState, giver: PlayerId, bundle: Bundle, *, hides_bids: bool) -> Refusal | None:
    """The other party must not learn from a refusal how much a sealed bid holds."""
    cash = state.cash(giver) if hides_bids and state.sealed else state.free_cash(giver)
    if cash_in(bundle) > cash:
        return Refusal(Why.NOT_ENOUGH_CASH, player=giver, amount=cash_in(bundle), cash=cash)
    return None


@feature.event
def _trade_held(state: BoardState, event: TradeHeld) -> None:
    state.holds[event.leg.trade] = event.leg


@feature.event
def _hold_released(state: BoardState, event: HoldReleased) -> None:
    del state.holds[event.trade]
