"""Changes 9 and 10: a card is not read but kept face down, and all of one deck are alike."""

from collections import Counter

from board_node.local_rules.bertonopoly import turn
from board_node.rules import cards, holdings
from board_node.state import BoardState
from board_node.table import Table
from ledger.copies import copy
from ledger.money import POT
from ledger.refusals import Refusal, Why
from protos.board_events_pb2 import Step
from protos.game_pb2 import Edition
from protos.value_types import PlayerId

HELD_CHANCE, HELD_CHEST = "held_chance", "held_chest"
EFFECTS = frozenset({HELD_CHANCE, HELD_CHEST})
_DECKS = {HELD_CHANCE: "chance", HELD_CHEST: "chest"}
_CHANCE_IS_WORTH = 20  # American


def face_down(edition: Edition) -> Edition:
    """Twins get ids of their own, since both may be held at once."""
    turned, seen = copy(edition), Counter[tuple[str, str]]()
    del turned.cards[:]
    for card in edition.cards:
        seen[card.deck, card.id] += 1
        twin = seen[card.deck, card.id]
        effect = HELD_CHEST if card.deck == _DECKS[HELD_CHEST] else HELD_CHANCE
        turned.cards.add(deck=card.deck, id=f"{card.id}~{twin}" if twin > 1 else card.id, effect=effect)
    return turned


def draw(table: Table, step: Step) -> None:
    """A table with a cardboard deck need not say which card it was."""
    cards.draw_top(table, step.player, table.state.squares[step.square].kind)


def why_not_spend(state: BoardState, player: PlayerId, effect: str, stage: turn.TurnPhase) -> Refusal | None:
    if not holdings.playable_card(state, player, effect):
        return Refusal(Why.NO_CARD_TO_SPEND, deck=_DECKS[effect])
    return turn.why_not_now(state, player, stage)


def spend(table: Table, player: PlayerId, effect: str, stage: turn.TurnPhase) -> None:
    turn.reach(table, player, stage)
    holdings.play_card(table, player, effect)


def forecast(state: BoardState, step: Step) -> int:
    deck = state.squares[step.square].kind
    if not state.decks.get(deck):
        return 0
    # Half of the pot, which another may halve first.
    return state.cash(POT) // 3 if deck == _DECKS[HELD_CHEST] else _CHANCE_IS_WORTH * state.edition.scale
