"""The facilitator's hand on a board. A correction is an event that pays and triggers nothing."""

from dataclasses import dataclass, field

from board_node.feature import BoardFeature
from board_node.rules import buying, holdings, throwing
from board_node.rules.buildings import stock
from board_node.rules.payments import pay
from board_node.state import HOTEL, BoardState, Deed
from board_node.table import Table
from ledger import notes
from ledger.money import BANK, MOST_MONEY
from ledger.reasons import Cause, Payment
from ledger.refusals import Refusal, Why, require
from protos import board_events_pb2 as events
from protos.commands_pb2 import Command, SetDeed
from protos.ledger_pb2 import NothingChanged, ReasonGiven
from protos.orders_pb2 import NotesErased
from protos.value_types import PlayerId

DECKS = ("chance", "chest")

feature = BoardFeature()
feature.records(NotesErased, NothingChanged, ReasonGiven)


@feature.state
@dataclass
class Reversals:
    made: set[tuple[str, int, str]] = field(default_factory=set)  # as in StepCorrected


def part_of_reversal(command: Command) -> tuple[str, int, str]:
    kind = command.WhichOneof("kind")
    about = command.set_deed.square if kind == "set_deed" else command.player
    return command.corrects.country, command.corrects.step, f"{kind} {about}"


def note_reversal(table: Table, command: Command) -> None:
    """So that no console, nor the same one after a reload, refunds a step twice."""
    if not command.HasField("corrects"):
        return
    country, step, part = key = part_of_reversal(command)
    if country not in table.state.countries or command.HasField("undo"):
        raise Refusal(Why.MALFORMED)
    if key in table.state.of(Reversals).made:
        raise Refusal(Why.ALREADY_CORRECTED)
    table.emit(events.StepCorrected(of_country=country, step=step, part=part))


@feature.correction("place_token")
def place_token(table: Table, command: Command) -> None:
    state, player, params = table.state, command.player, command.place_token
    if player not in state.tokens:
        raise Refusal(Why.NOT_SEATED, player=player)
    if params.in_jail:
        if (jail := state.first("jail")) is None or not state.rules.jail_holds:
            raise Refusal(Why.NO_JAIL)
        if any(step.player == player for step in table.steps_of(player)):
            raise Refusal(Why.TABLE_BUSY)
        table.emit(events.Jailed(player=player, square=jail, reason=Cause.CORRECTION))
        throwing.lose_further_throw(table, player)
        return
    if params.square >= len(state.squares):
        raise Refusal(Why.NO_SUCH_SQUARE, number=params.square)
    if state.tokens[player].in_jail:
        table.emit(events.Released(player=player, reason=Cause.CORRECTION))
    table.emit(events.TokenMoved(player=player, square=params.square, reason=Cause.CORRECTION))


@feature.correction("set_cash")
def set_cash(table: Table, command: Command) -> None:
    state, player, amount = table.state, command.player, command.set_cash.amount
    if not player:
        raise Refusal(Why.NO_SUCH_PLAYER)
    if command.set_cash.relative:
        if -amount > state.cash(player):
            raise Refusal(Why.NOT_ENOUGH_CASH, player=player, amount=-amount, cash=state.cash(player))
        amount += state.cash(player)
    if not 0 <= amount <= MOST_MONEY:
        raise Refusal(Why.BAD_AMOUNT)
    change = amount - state.cash(player)
    if -change > state.free_cash(player):
        raise Refusal(Why.AUCTION_OPEN)
    payer, payee = (BANK, player) if change > 0 else (player, BANK)
    is_starting = command.set_cash.starting and change > 0 and not state.moves
    pay(table, payer, payee, abs(change), Payment.START if is_starting else Payment.CORRECTION)


@feature.correction("set_deed")
def set_deed(table: Table, command: Command) -> None:
    state, owner, params = table.state, command.player, command.set_deed
    deed, square, cause = holdings.deed_at(state, params.square), params.square, Cause.CORRECTION
    require(holdings.why_held(state, deed.group) or buying.why_being_sold(state, square))
    require(_why_not_buildings(state, deed, owner, params))
    if params.HasField("taken_from") and params.taken_from != deed.owner:
        raise Refusal(Why.OWNER_CHANGED, square=square, owner=deed.owner)
    if deed.owner != owner:
        holdings.give_deed(table, deed, owner, cause)
    if deed.houses != params.houses:
        table.emit(events.BuildingsChanged(square=square, player=owner, houses=params.houses, reason=cause))
    if deed.mortgaged != params.mortgaged:
        table.emit(
            events.MortgageChanged(square=square, player=owner, mortgaged=params.mortgaged, reason=cause)
        )


@feature.correction("put_card_on_top")
def put_card_on_top(table: Table, command: Command) -> None:
    state, params = table.state, command.put_card_on_top
    # Where the decks are shuffled into one, a card still goes by the deck that it came from.
    deck = next(iter(state.decks)) if len(state.decks) == 1 and params.deck in DECKS else params.deck
    ids = {card.id for card in state.decks.get(deck, ())}
    card, _, country = params.card.partition("-")
    if found := next((id for id in (f"{params.deck}-{params.card}", params.card) if id in ids), None):
        table.emit(events.CardPutOnTop(deck=deck, card=found))
    elif card == "deport" and card in ids and country in state.countries.keys() - {state.country}:
        table.emit(events.CardPutOnTop(deck=deck, card=card, to_country=country))
    else:
        raise Refusal(Why.NO_SUCH_CARD, deck=params.deck, card=params.card)


def _why_not_buildings(state: BoardState, deed: Deed, owner: PlayerId, params: SetDeed) -> Refusal | None:
    if not owner and (params.mortgaged or (params.houses and not state.rules.buildings_are_permanent)):
        return Refusal(Why.BAD_BUILDINGS)
    if params.houses and state.squares[deed.square].kind != "street":
        return Refusal(Why.NOT_A_STREET, square=deed.square)
    if params.houses != HOTEL and params.houses > state.rules.houses_to_a_hotel:
        return Refusal(Why.BAD_BUILDINGS)
    lot = "hotel" if params.houses == HOTEL else "house"
    if lot == "hotel":
        needed = int(deed.houses != HOTEL)
    else:
        needed = params.houses - (0 if deed.houses == HOTEL else deed.houses)
    left = stock(state, lot)
    return Refusal(Why.NO_BUILDINGS_LEFT, lot=lot) if left is not None and needed > left else None


@feature.reaction
def _erase_notes(table: Table, order: NotesErased) -> None:
    table.emit(NotesErased())
    notes.erase(table.decision, table.decision.stored_personal_data)


@feature.event
def _step_corrected(state: BoardState, event: events.StepCorrected) -> None:
    state.of(Reversals).made.add((event.of_country, event.step, event.part))
