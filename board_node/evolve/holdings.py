"""Money, deeds, cards, auctions, claims and debts."""

from collections import deque

from board_node.state import HOTEL, BoardState, Deed, Kept
from ledger.copies import copy
from ledger.core import Evolution
from ledger.reasons import Cause
from protos import board_events_pb2 as events
from protos.views_pb2 import Handover

evolves: Evolution[BoardState] = Evolution()
evolves.ignores(events.LocalRuleApplied)


@evolves
def money_moved(state: BoardState, event: events.MoneyMoved) -> None:
    balances, payer, payee, amount = state.balances, event.payer, event.payee, event.amount
    balances[payer] = balances.get(payer, 0) - amount
    balances[payee] = balances.get(payee, 0) + amount


@evolves
def deed_transferred(state: BoardState, event: events.DeedTransferred) -> None:
    state.change_owner(_revised(state, event.square), event.owner)
    state.interest_paid.discard(event.square)
    if event.interest_paid:
        state.interest_paid.add(event.square)
    if state.real_dice:
        _list_handover(state, event)


@evolves
def deeds_ticked_off(state: BoardState, event: events.DeedsTickedOff) -> None:
    """It survives an undo. If that gives a deed its old owner again, the card is listed to go back."""
    for square in event.squares:
        state.handovers.pop(square, None)
    for square, holder in zip(event.squares, event.holders, strict=False):
        _list_card(state, square, holder, Cause.CORRECTION)


@evolves
def buildings_changed(state: BoardState, event: events.BuildingsChanged) -> None:
    deed = _revised(state, event.square)
    for level, sign in ((deed.houses, -1), (event.houses, 1)):
        if level == HOTEL:
            state.hotels_standing += sign
        else:
            state.houses_standing += sign * level
    deed.houses = event.houses


@evolves
def mortgage_changed(state: BoardState, event: events.MortgageChanged) -> None:
    _revised(state, event.square).mortgaged = event.mortgaged
    state.interest_paid.discard(event.square)


@evolves
def deck_shuffled(state: BoardState, event: events.DeckShuffled) -> None:
    state.decks[event.deck] = deque(event.cards)


@evolves
def card_added(state: BoardState, event: events.CardAdded) -> None:
    state.decks[event.card.deck].insert(event.place, event.card)


@evolves
def card_put_on_top(state: BoardState, event: events.CardPutOnTop) -> None:
    deck = state.decks[event.deck]
    card = next(card for card in deck if card.id == event.card)
    deck.remove(card)
    deck.appendleft(card)
    if event.to_country:
        state.summons_to[event.deck] = event.to_country


@evolves
def card_drawn(state: BoardState, event: events.CardDrawn) -> None:
    deck = state.decks.setdefault(event.card.deck, deque())
    card = event.card if event.own else deck.popleft()
    if event.card.to_country:
        state.summons_to.pop(card.deck, None)
    if event.kept:
        state.kept[card.deck, card.id] = Kept(card, event.player, state.position, event.own)
    elif not event.own:
        deck.append(card)


@evolves
def card_issued(state: BoardState, event: events.CardIssued) -> None:
    state.kept[event.card.deck, event.card.id] = Kept(event.card, event.player, state.position, own=True)


@evolves
def card_transferred(state: BoardState, event: events.CardTransferred) -> None:
    kept = state.kept.pop((event.deck, event.card))
    if event.holder:
        state.kept[event.deck, event.card] = Kept(kept.card, event.holder, state.position, kept.own)
    elif not kept.own:
        state.decks[event.deck].append(kept.card)


@evolves
def step_corrected(state: BoardState, event: events.StepCorrected) -> None:
    state.corrected |= {(event.of_country, event.step, event.part)}


@evolves
def auction_opened(state: BoardState, event: events.AuctionOpened) -> None:
    state.auction, state.have_bid = copy(event.auction), ()


@evolves
def bid_placed(state: BoardState, event: events.BidPlaced) -> None:
    auction = state.auction
    assert auction is not None
    auction.leader, auction.bid, auction.square = event.player, event.amount, event.square
    auction.deadline_ms, auction.since_ms = event.deadline_ms, event.since_ms
    if event.player not in state.have_bid:
        state.have_bid += (event.player,)


@evolves
def bidder_passed(state: BoardState, event: events.BidderPassed) -> None:
    auction = state.auction
    assert auction is not None
    auction.bidders.remove(event.player)
    if auction.leader == event.player:
        auction.leader, auction.bid = "", 0


@evolves
def auction_closed(state: BoardState, event: events.AuctionClosed) -> None:
    state.auction = None


@evolves
def claim_opened(state: BoardState, event: events.ClaimOpened) -> None:
    state.claims.append(event.claim)


@evolves
def claim_ended(state: BoardState, event: events.ClaimEnded) -> None:
    ended = event.claim.id
    state.claims = [claim for claim in state.claims if claim.id != ended]


@evolves
def table_emptied(state: BoardState, event: events.TableEmptied) -> None:
    state.claims_lapse_ms = event.claims_lapse_ms


@evolves
def debt_incurred(state: BoardState, event: events.DebtIncurred) -> None:
    state.debts.append(copy(event.debt))
    state.draw_due.add(event.debt.debtor)


@evolves
def debt_ended(state: BoardState, event: events.DebtEnded) -> None:
    debtor = event.debt.debtor
    state.debts = [debt for debt in state.debts if debt.id != event.debt.id]
    if state.defaulted.get(debtor) == event.debt.id:
        del state.defaulted[debtor]
    if not state.debts_of(debtor):
        state.settling.discard(debtor)
        state.draw_due.discard(debtor)


@evolves
def settlement_chosen(state: BoardState, event: events.SettlementChosen) -> None:
    state.settling.add(event.player)


def _list_handover(state: BoardState, event: events.DeedTransferred) -> None:
    """A buyer takes the card as part of the move. One still listed goes straight to its last owner."""
    if earlier := state.handovers.pop(event.square, None):
        _list_card(state, event.square, earlier.giver, event.reason)
    elif event.reason not in (Cause.PURCHASE, Cause.AUCTION):
        _list_card(state, event.square, event.old_owner, event.reason)


def _list_card(state: BoardState, square: int, holder: str, reason: str) -> None:
    if holder != (owner := state.deeds[square].owner):
        state.handovers[square] = Handover(square=square, giver=holder, taker=owner, reason=reason)


def _revised(state: BoardState, square: int) -> Deed:
    deed = state.deeds[square]
    deed.revision = state.position
    state.shown_deeds = None
    return deed
