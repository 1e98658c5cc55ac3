"""Mortgaging a deed and lifting the mortgage (S9, M3)."""

from collections.abc import Iterator

from board_node.feature import BoardFeature
from board_node.rules import actions
from board_node.rules.holdings import bank_would_give, deed_at, interest, why_not_theirs
from board_node.rules.payments import pay, why_not_afford, why_not_raise
from board_node.state import BoardState, Deed
from board_node.table import Table
from ledger.money import BANK
from ledger.reasons import Cause, Payment
from ledger.refusals import Refusal, Why, require
from protos.board_events_pb2 import MortgageChanged
from protos.commands_pb2 import Command
from protos.value_types import NO_MONEY, Money, PlayerId
from protos.views_pb2 import Action

feature = BoardFeature()


@feature.command("mortgage")
def mortgage(table: Table, command: Command) -> None:
    state, player = table.state, command.player
    deed = deed_at(state, command.mortgage.square)
    require(why_not_raise(state, player) or state.rules.mortgaging.why_not(state, player, deed))
    state.rules.mortgaging.take_out(table, deed)


def take_out(table: Table, deed: Deed) -> None:
    table.emit(MortgageChanged(square=deed.square, player=deed.owner, mortgaged=True, reason=Cause.MORTGAGE))
    loan = table.state.squares[deed.square].mortgage
    pay(table, BANK, deed.owner, loan, Payment.MORTGAGE, square=deed.square)


@feature.command("unmortgage")
def unmortgage(table: Table, command: Command) -> None:
    deed = deed_at(table.state, command.unmortgage.square)
    require(_why_not_lift(table.state, command.player, deed))
    pay(table, deed.owner, BANK, _cost_to_lift(table.state, deed), Payment.UNMORTGAGE, square=deed.square)
    table.emit(
        MortgageChanged(square=deed.square, player=deed.owner, mortgaged=False, reason=Cause.UNMORTGAGE)
    )


def why_not_mortgage(state: BoardState, player: PlayerId, deed: Deed) -> Refusal | None:
    if refusal := why_not_theirs(state, player, deed):
        return refusal
    if deed.mortgaged:
        return Refusal(Why.ALREADY_MORTGAGED, square=deed.square)
    for street in state.group_of(deed):
        if street.houses and street.owner == player:
            return Refusal(Why.GROUP_BUILT, square=deed.square)
    return None


@feature.player_actions("mortgage")
def offers_to_mortgage(state: BoardState, player: PlayerId) -> Iterator[Action]:
    for deed in () if why_not_raise(state, player) else state.deeds_of(player):
        if not deed.mortgaged and not state.rules.mortgaging.why_not(state, player, deed):
            yield actions.on_deed(state, player, "mortgage", deed, bank_would_give(state, deed))


@feature.player_actions("unmortgage")
def offers_to_lift(state: BoardState, player: PlayerId) -> Iterator[Action]:
    for deed in state.deeds_of(player):
        if deed.mortgaged and not _why_not_lift(state, player, deed):
            yield actions.on_deed(state, player, "unmortgage", deed, _cost_to_lift(state, deed))


@feature.barred_actions
def barred(state: BoardState, player: PlayerId) -> Iterator[Action]:
    for deed in state.deeds_of(player):
        if deed.mortgaged and (refusal := _why_not_lift(state, player, deed)):
            action = actions.on_deed(state, player, "unmortgage", deed, _cost_to_lift(state, deed))
            yield actions.barred(action, refusal)
        elif not deed.mortgaged and (refusal := state.rules.mortgaging.why_not(state, player, deed)):
            yield actions.barred(actions.on_deed(state, player, "mortgage", deed), refusal)


def _cost_to_lift(state: BoardState, deed: Deed) -> Money:
    due = NO_MONEY if deed.square in state.interest_paid else interest(state, deed)
    return state.squares[deed.square].mortgage + due


def _why_not_lift(state: BoardState, player: PlayerId, deed: Deed) -> Refusal | None:
    if state.closing:
        return Refusal(Why.GAME_OVER)
    if refusal := why_not_theirs(state, player, deed):
        return refusal
    if not deed.mortgaged:
        return Refusal(Why.NOT_MORTGAGED, square=deed.square)
    return why_not_afford(state, player, _cost_to_lift(state, deed))


@feature.event
def _mortgage_changed(state: BoardState, event: MortgageChanged) -> None:
    state.revise(event.square).mortgaged = event.mortgaged
    state.interest_paid.discard(event.square)
