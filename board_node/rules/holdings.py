"""Deeds and kept cards: who may touch them, how they change hands, and what they are worth."""

from collections.abc import Sequence
from itertools import cycle, islice

from board_node.feature import BoardFeature
from board_node.rule_set import Valuation
from board_node.rules.payments import charge, open_account
from board_node.state import HOTEL, BoardState, Deed, KeptCard
from board_node.table import Table
from ledger.money import BANK
from ledger.reasons import Cause, Payment
from ledger.refusals import Refusal, Why
from protos.board_events_pb2 import CardIssued, CardTransferred, DeedTransferred
from protos.value_types import NO_MONEY, NOBODY, Money, PlayerId
from protos.views_pb2 import BoardView

feature = BoardFeature()


def deed_at(state: BoardState, square: int) -> Deed:
    if square >= len(state.squares):
        raise Refusal(Why.NO_SUCH_SQUARE, number=square)
    if square not in state.deeds:
        raise Refusal(Why.NOT_A_DEED, square=square)
    return state.deeds[square]


def why_not_theirs(state: BoardState, player: PlayerId, deed: Deed) -> Refusal | None:
    if deed.owner != player:
        return Refusal(Why.NOT_OWNER, player=player, square=deed.square)
    return why_held(state, [deed.square])


def why_held(state: BoardState, squares: Sequence[int]) -> Refusal | None:
    for leg in state.holds.values():
        for ref in (*leg.give.deeds, *leg.get.deeds):
            if ref.square in squares:
                return Refusal(Why.IN_A_TRADE, square=ref.square)
    return None


def is_card_held(state: BoardState, kept: KeptCard) -> bool:
    refs = (ref for leg in state.holds.values() for ref in (*leg.give.cards, *leg.get.cards))
    return any((ref.deck, ref.card) == (kept.card.deck, kept.card.id) for ref in refs)


def has_escrow(state: BoardState, player: PlayerId) -> bool:
    return any(player in (leg.proposer, leg.partner) for leg in state.holds.values())


def cards_of(state: BoardState, player: PlayerId) -> list[KeptCard]:
    return [kept for kept in state.kept.values() if kept.holder == player]


def playable_card(state: BoardState, player: PlayerId, effect: str) -> KeptCard | None:
    cards = (kept for kept in cards_of(state, player) if kept.card.effect == effect)
    return next((kept for kept in cards if not is_card_held(state, kept)), None)


def play_card(table: Table, player: PlayerId, effect: str) -> None:
    kept = playable_card(table.state, player, effect)
    assert kept is not None
    give_card(table, kept, NOBODY, Cause.PLAYED)


def give_card(table: Table, kept: KeptCard, holder: PlayerId, cause: Cause) -> None:
    card = kept.card
    table.emit(
        CardTransferred(deck=card.deck, card=card.id, old_holder=kept.holder, holder=holder, reason=cause)
    )
    if holder:
        open_account(table, holder)


def give_deed(
    table: Table, deed: Deed, owner: PlayerId, cause: Cause, *, with_interest: bool = False
) -> None:
    """`with_interest`: the receiver of a mortgaged deed pays its interest at once (S9)."""
    due = interest(table.state, deed) if with_interest and deed.mortgaged else NO_MONEY
    table.emit(
        DeedTransferred(
            square=deed.square, old_owner=deed.owner, owner=owner, reason=cause, interest_paid=due > 0
        )
    )
    if owner:
        open_account(table, owner)
        charge(table, owner, BANK, due, Payment.INTEREST, square=deed.square, holds_table=False)


def deal_out(
    table: Table, holdings: Sequence[Deed | KeptCard], players: Sequence[PlayerId], cause: Cause
) -> None:
    """Shuffles and deals as evenly as possible, starting at a random player."""
    occasion = f"deal/{table.next_id()}"
    hands = islice(cycle(players), table.randomness.below(len(players), occasion), None)
    for holding, player in zip(table.randomness.shuffled(holdings, occasion), hands, strict=False):
        if isinstance(holding, KeptCard):
            give_card(table, holding, player, cause)
        elif holding.owner != player:
            give_deed(table, holding, player, cause)


def interest(state: BoardState, deed: Deed) -> Money:
    return -(-state.squares[deed.square].mortgage * state.rules.interest_percent // 100)


def buildings_paid_for(state: BoardState, houses: int) -> int:
    return state.rules.houses_to_a_hotel + 1 if houses == HOTEL else houses


def buildings_proceeds(state: BoardState, deed: Deed, down_to: int = 0) -> Money:
    sold = buildings_paid_for(state, deed.houses) - buildings_paid_for(state, down_to)
    return sold * (state.squares[deed.square].house_cost // 2)


def bank_would_give(state: BoardState, deed: Deed) -> Money:
    loan = NO_MONEY if deed.mortgaged else state.squares[deed.square].mortgage
    return buildings_proceeds(state, deed) + loan


def deed_worth(state: BoardState, deed: Deed) -> Money:
    """List price, or half if mortgaged, and buildings at cost (I18)."""
    return at_cost(state, deed).total


def at_cost(state: BoardState, deed: Deed) -> Valuation:
    """The parts of `deed_worth`."""
    square = state.squares[deed.square]
    buildings = buildings_paid_for(state, deed.houses) * square.house_cost
    return Valuation(square.price, buildings, square.mortgage if deed.mortgaged else NO_MONEY)


def counted_worth(state: BoardState, deed: Deed) -> Money:
    """What a deed adds to its owner's net worth."""
    return state.rules.valuation(state, deed).total if state.rules.valuation else deed_worth(state, deed)


def worth_by_player(state: BoardState) -> dict[PlayerId, Money]:
    worth = {player: state.cash(player) for player in sorted(state.accounts) if player not in state.gone}
    for deed in state.deeds.values():
        if deed.owner:
            worth[deed.owner] += counted_worth(state, deed)
    return worth


@feature.view
def _show(shown: BoardView, state: BoardState) -> None:
    for kept in state.kept.values():
        card = kept.card
        shown.cards.add(
            deck=card.deck, card=card.id, effect=card.effect, holder=kept.holder, revision=kept.revision
        )


@feature.event
def _deed_transferred(state: BoardState, event: DeedTransferred) -> None:
    state.change_owner(state.revise(event.square), event.owner)
    state.interest_paid.discard(event.square)
    if event.interest_paid:
        state.interest_paid.add(event.square)


@feature.event
def _card_issued(state: BoardState, event: CardIssued) -> None:
    state.kept[event.card.deck, event.card.id] = KeptCard(event.card, event.player, state.position, own=True)


@feature.event
def _card_transferred(state: BoardState, event: CardTransferred) -> None:
    kept = state.kept.pop((event.deck, event.card))
    if event.holder:
        state.kept[event.deck, event.card] = KeptCard(kept.card, event.holder, state.position, kept.own)
    elif not kept.own:
        state.decks[event.deck].append(kept.card)
