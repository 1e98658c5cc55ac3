"""Cards that no edition prints: those that the facilitator adds (I11), and a cardboard box's own."""

from board_node.feature import BoardFeature
from board_node.rules import cards
from board_node.rules.jail import JAIL_CARD
from board_node.state import BoardState
from board_node.table import Table
from ledger import notes
from ledger.money import MOST_MONEY
from ledger.refusals import Refusal, Why
from protos.board_events_pb2 import CardAdded
from protos.commands_pb2 import Command
from protos.game_pb2 import Card

MOST_CARDS = 200
MOST_TIMES = 100

feature = BoardFeature()


@feature.correction("add_card")
def add_card(table: Table, command: Command) -> None:
    state, params = table.state, command.add_card
    if params.card.deck not in state.decks or len(state.decks[params.card.deck]) >= MOST_CARDS:
        raise Refusal(Why.BAD_CARD)
    card = written(state, params.card, params.card.deck, f"added-{table.next_id()}")
    if params.words.strip():
        card.note = notes.keep(table.decision, state.country, params.words)
    table.emit(CardAdded(card=card, place=table.randomness.below(len(state.decks[card.deck]) + 1, card.id)))


def written(state: BoardState, params: Card, deck: str, id: str) -> Card:
    """A card with the effect that is wished for, and nothing else of the wish."""
    figures = {
        name: getattr(params, name) for name in ("effect", "target", "amount", "amount2", "to_country")
    }
    if not _is_playable(state, card := Card(deck=deck, id=id, **figures)):
        raise Refusal(Why.BAD_CARD)
    return card


def _is_playable(state: BoardState, card: Card) -> bool:
    if card.effect != JAIL_CARD and card.effect not in state.rules.effects:
        return False
    if card.to_country and (card.effect != cards.SUMMONS or card.to_country not in state.countries):
        return False
    # A card that could lead from deck to deck for ever would never end its move.
    if card.effect == "advance_to":
        return card.target < len(state.squares) and state.squares[card.target].kind not in state.decks
    if card.effect == "move_back":
        draws = [number for number, square in enumerate(state.squares) if square.kind == card.deck]
        ends = (state.squares[(number - card.amount) % len(state.squares)] for number in draws)
        return 0 < card.amount < len(state.squares) and all(end.kind != card.deck for end in ends)
    most = MOST_TIMES if card.effect == "nearest_railroad" else MOST_MONEY // 1000
    return 0 <= card.amount <= most and 0 <= card.amount2 <= most


@feature.event
def _card_added(state: BoardState, event: CardAdded) -> None:
    state.decks[event.card.deck].insert(event.place, event.card)
