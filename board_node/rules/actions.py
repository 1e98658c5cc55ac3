"""The beginning of an action that a board offers to a player."""

from board_node.state import BoardState, Deed
from ledger.refusals import Refusal
from protos.value_types import NO_MONEY, Money, PlayerId
from protos.views_pb2 import Action, Auction, Question


def new_action(state: BoardState, player: PlayerId, amount: Money = NO_MONEY) -> Action:
    """Its command has no kind yet. Filling one in is much quicker than nesting a message in another."""
    action = Action()
    command = action.command
    command.player, command.country = player, state.country
    if amount:
        action.amount = amount
    return action


def on_deed(state: BoardState, player: PlayerId, kind: str, deed: Deed, amount: Money = NO_MONEY) -> Action:
    action = new_action(state, player, amount)
    getattr(action.command, kind).square = deed.square
    return action


def barred(action: Action, refusal: Refusal) -> Action:
    action.why_not.CopyFrom(refusal.sentence(country=action.command.country))
    return action


def answer(state: BoardState, player: PlayerId, to: Question | Auction, amount: Money = NO_MONEY) -> Action:
    action = new_action(state, player, amount)
    action.command.question, action.deadline_ms = to.id, to.deadline_ms
    return action
