"""What a board shows, and what it lets each player do now."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from board_node.core import CORRECTIONS, FEATURES, why_not_correct, why_not_play
from board_node.rules import (
    buildings,
    holdings,
    rent,
)
from board_node.rules.prospects import TYPICAL_THROW
from board_node.state import BoardState, ShownDeeds
from ledger.commands import kind_of
from ledger.money import POT
from protos.commands_pb2 import Command
from protos.value_types import NO_MONEY, NOBODY, Money, PlayerId
from protos.views_pb2 import Action, BoardView

_OFFERS = [offer for feature in FEATURES for offer in feature.offers]
_OFFERS_BY_KIND = {kind: offers for kinds, offers in _OFFERS for kind in kinds}
_BARRED = [hook for feature in FEATURES for hook in feature.barred_actions]
_FACILITATOR_ACTIONS = [hook for feature in FEATURES for hook in feature.facilitator_actions]
_VIEWS = [hook for feature in FEATURES for hook in feature.view]


def view(state: BoardState) -> BoardView:
    return fill(BoardView(), state)


def fill(shown: BoardView, state: BoardState) -> BoardView:
    """In place, for a view that is part of another message. What is empty is left alone, which is quicker."""
    rules, deeds = state.rules, _deeds(state)
    shown.MergeFrom(deeds.view)
    shown.position, shown.moves, shown.pot = state.position, state.moves, state.cash(POT)
    shown.last_thrower, dice = state.last_throw
    shown.last_dice.extend(dice)
    for player in state.seats:
        token = state.tokens[player]
        shown.seats.add(player=player, square=token.square, in_jail=token.in_jail, journey=token.journey)
    holders = sorted(state.accounts.difference(state.gone))
    cash, in_deeds = (map(amounts.get, holders) for amounts in (state.balances, deeds.worth))
    shown.MergeFromString(b"".join(map(_account, holders, cash, in_deeds)))
    if state.turn.move:
        shown.mover = state.turn.move.player
    for show in _VIEWS:
        show(shown, state)
    if rules.trader:
        shown.trader = rules.trader(state)
    return shown


@lru_cache(maxsize=4096)
def _account(player: PlayerId, cash: Money | None, in_deeds: Money | None) -> bytes:
    """As a part of a view. Everybody who was ever here has an account, and a move changes one or two."""
    shown = BoardView()
    shown.accounts.add(player=player, cash=cash, worth=(cash or 0) + (in_deeds or 0))
    return shown.SerializeToString()


def actions(state: BoardState, player: PlayerId, kind: str = "") -> list[Action]:
    """All of a player's actions here, or only those of one kind of command."""
    if why_not_play(state, player):
        return []
    if not kind:
        return [*_answers(state, player), *(each for _, offers in _OFFERS for each in offers(state, player))]
    offered = _OFFERS_BY_KIND.get(kind, _answers)(state, player)
    if kind == "choose" and state.turn.question and state.turn.question.options:
        return [*_answers(state, player), *offered]
    return [action for action in offered if kind_of(action.command) == kind]


def barred(state: BoardState, player: PlayerId) -> list[Action]:
    hooks = () if why_not_play(state, player) else _BARRED
    return [action for hook in hooks for action in hook(state, player)]


def facilitator_actions(state: BoardState) -> list[Action]:
    return corrections(state) + oversight(state) if state.country else []


def corrections(state: BoardState) -> list[Action]:
    kinds = () if why_not_correct(state, NOBODY) else CORRECTIONS
    empty: Any = {}
    return [Action(command=Command(country=state.country, **{kind: empty})) for kind in kinds]


def oversight(state: BoardState) -> list[Action]:
    """What the facilitator may do about what the table waits for."""
    return [action for hook in _FACILITATOR_ACTIONS for action in hook(state)]


def _answers(state: BoardState, player: PlayerId) -> Iterable[Action]:
    if not (question := state.question_for(player)):
        return ()
    return state.rules.questions[question.kind].offers(state, question)


def _deeds(state: BoardState) -> ShownDeeds:
    if not state.shown_deeds:
        bare = BoardView(
            country=state.country,
            houses_left=buildings.stock(state, "house"),
            hotels_left=buildings.stock(state, "hotel"),
            houses_to_a_hotel=state.rules.houses_to_a_hotel,
        )
        state.shown_deeds = shown = ShownDeeds(bare, {})
        for deed in filter(lambda deed: deed.owner, state.deeds.values()):
            counted = holdings.counted_worth(state, deed)
            shown.worth[deed.owner] = shown.worth.get(deed.owner, NO_MONEY) + counted
            shown.view.deeds.add(
                square=deed.square,
                owner=deed.owner,
                houses=deed.houses,
                mortgaged=deed.mortgaged,
                dormant=rent.is_dormant(state, deed),
                rent=state.rules.rent(state, deed, TYPICAL_THROW),
                worth=holdings.deed_worth(state, deed),
                revision=deed.revision,
            )
    return state.shown_deeds
