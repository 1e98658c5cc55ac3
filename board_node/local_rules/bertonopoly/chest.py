"""Change 9: a Community Chest card is worth half of the pot, which Free Parking no longer wins."""

from board_node.local_rules.bertonopoly import decks, hotels
from board_node.local_rules.bertonopoly.decks import HELD_CHEST
from board_node.local_rules.bertonopoly.turn import TurnPhase
from board_node.rule_set import Play
from board_node.rules.payments import pay
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import POT
from ledger.reasons import Payment
from protos.board_events_pb2 import CounterSet, MoneyMoved, Step
from protos.game_pb2 import Sentence
from protos.value_types import Money, PlayerId
from protos.views_pb2 import Action, Prospect

_BEQUESTS = "bequests"
# American: the share for which a card is worth keeping, as no other player can take the pot first or one can.
_PATIENT, _HURRIED = 100, 40


def note_bequest(table: Table, event: MoneyMoved) -> None:
    """Free Parking wins what a player who leaves gives to the pot, under any rules (I16)."""
    if event.payee == POT and event.reason == Payment.ESTATE:
        table.emit(CounterSet(name=_BEQUESTS, value=table.state.counters.get(_BEQUESTS, 0) + event.amount))


def bequests(state: BoardState) -> Money:
    return min(Money(state.counters.get(_BEQUESTS, 0)), state.cash(POT))


def win_bequests(table: Table, step: Step) -> None:
    _take(table, step.player, bequests(table.state), bequests_left=0)


def _redeem(table: Table, player: PlayerId) -> None:
    state = table.state
    decks.spend(table, player, HELD_CHEST, TurnPhase.CHEST)
    _take(table, player, state.cash(POT) // 2, bequests_left=bequests(state) - bequests(state) // 2)


def _take(table: Table, player: PlayerId, amount: Money, bequests_left: int) -> None:
    if bequests_left != table.state.counters.get(_BEQUESTS, 0):
        table.emit(CounterSet(name=_BEQUESTS, value=bequests_left))
    pay(table, POT, player, amount, Payment.POT)


def _offer(state: BoardState, player: PlayerId) -> Action:
    half = state.cash(POT) // 2
    label = Sentence(key="choice.chest", facts={"country": state.country, "amount": str(half)})
    return Action(amount=half, label=label, prospect=Prospect(gain=half - _worth_waiting(state, player)))


def _worth_waiting(state: BoardState, player: PlayerId) -> int:
    if hotels.is_last_round(state):
        return 0
    holders = [kept.holder for kept in state.kept.values() if kept.card.effect == HELD_CHEST]
    return (_PATIENT if holders == [player] else _HURRIED) * state.edition.scale


PLAYS = {
    "chest": Play(
        lambda state, player: decks.why_not_spend(state, player, HELD_CHEST, TurnPhase.CHEST), _offer, _redeem
    )
}
