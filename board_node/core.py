"""A board's pure core: which rule answers which command and which order."""

from collections.abc import Callable
from typing import Any

from google.protobuf.message import Message

from board_node.evolve import EVOLUTION
from board_node.rules import (
    agenda,
    auctions,
    buildings,
    buying,
    cardboard,
    claims,
    closing,
    corrections,
    deadlines,
    debts,
    estates,
    exchange,
    inquiries,
    jail,
    mortgages,
    nationalization,
    new_cards,
    opening,
    plays,
    throwing,
    trades,
    travel,
    undoing,
)
from board_node.state import BoardState
from board_node.table import Table
from ledger import notes
from ledger.core import Decision, OnUndo
from ledger.money import INSTITUTIONS
from ledger.refusals import Refusal, Why, require
from protos import orders_pb2 as orders
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paused, Resumed

PLAYS: dict[str, Callable[[Table, Command], None]] = {
    "throw_dice": throwing.throw,
    "buy": buying.buy,
    "decline": buying.decline,
    "bid": auctions.bid,
    "pass_bid": auctions.pass_bid,
    "claim_rent": claims.claim_rent,
    "stay": travel.stay,
    "travel": travel.travel,
    "play_return_card": travel.play_return_card,
    "pay_fine": jail.pay_fine,
    "play_jail_card": jail.play_card,
    "build": buildings.build,
    "sell": buildings.sell,
    "mortgage": mortgages.mortgage,
    "unmortgage": mortgages.unmortgage,
    "exchange": exchange.exchange,
    "settle": debts.settle,
    "choose": plays.choose,
    "name_card": cardboard.name_card,
}

# Given by the table's screen or the facilitator, in nobody's name.
OVERSIGHT: dict[str, Callable[[Table, Command], None]] = {
    "name_leader": cardboard.name_leader,
    "enter_sale": cardboard.enter_sale,
    "tick_off_deeds": cardboard.tick_off_deeds,
    "undo_entry": cardboard.check_undo,
    "hurry": deadlines.hurry,
}

CORRECTIONS: dict[str, Callable[[Table, Command], None]] = {
    "place_token": corrections.place_token,
    "set_cash": corrections.set_cash,
    "set_deed": corrections.set_deed,
    "put_card_on_top": corrections.put_card_on_top,
    "add_card": new_cards.add_card,
    "undo": lambda table, command: None,  # the writer does it, since it takes the log
}


def _erase_notes(table: Table, order: orders.NotesErased) -> None:
    table.emit(orders.NotesErased())
    notes.erase(table.decision, table.decision.stored_personal_data)


REACTIONS: dict[type[Message], Callable[[Table, Any], None]] = {
    orders.TableOpened: opening.open_table,
    orders.Admitted: travel.admit,
    orders.RecallOrdered: travel.note_recall,
    orders.BatonGiven: throwing.take_baton,
    orders.Exchanged: exchange.deposit,
    orders.RatesChanged: exchange.note_rates,
    orders.OwingChanged: debts.note_owing,
    orders.FundsFound: debts.note_funds,
    orders.DrawAsked: debts.answer_draw,
    orders.DrawEnded: debts.end_draw,
    orders.InsolvencyFound: debts.default,
    orders.SolvencyFound: debts.lift_default,
    orders.InquiryMade: inquiries.note,
    orders.HoldAsked: trades.hold,
    orders.TradeDecided: trades.conclude,
    orders.Nationalized: nationalization.nationalize,
    orders.PlayerLeft: estates.note_leaving,
    orders.PlayerRejoined: estates.note_rejoining,
    orders.ClosingBegun: closing.begin,
    orders.Forked: opening.shuffle_anew,
    orders.NotesErased: _erase_notes,
    Paused: lambda table, order: table.emit(Paused()),
    Resumed: lambda table, order: table.emit(Resumed()),
}


def why_not_play(state: BoardState, player: str) -> Refusal | None:
    if not state.country:
        return Refusal(Why.NOT_STARTED)
    if state.paused:
        return Refusal(Why.PAUSED)
    if not player or player in INSTITUTIONS:
        return Refusal(Why.NO_SUCH_PLAYER)
    if player in state.gone:
        return Refusal(Why.NOT_PLAYING, player=player)
    return Refusal(Why.DEFAULTED, player=player) if player in state.defaulted else None


def why_not_correct(state: BoardState, player: str) -> Refusal | None:
    if not state.country:
        return Refusal(Why.NOT_STARTED)
    if state.closing:
        return Refusal(Why.GAME_OVER)
    if player in INSTITUTIONS:
        return Refusal(Why.NO_SUCH_PLAYER)
    return Refusal(Why.NOT_PLAYING, player=player) if player in state.gone else None


class BoardCore:
    evolution = EVOLUTION

    def new_state(self) -> BoardState:
        return BoardState()

    def decide(self, decision: Decision[BoardState], request: DecideRequest) -> None:
        table, command = Table(decision), request.command
        kind = command.WhichOneof("kind") or ""
        if request.HasField("time_out") and self.clock_runs(table.state):
            deadlines.time_out(table)
        elif kind in PLAYS:
            require(why_not_play(table.state, command.player))
            PLAYS[kind](table, command)
        elif kind in CORRECTIONS:
            require(why_not_correct(table.state, command.player))
            corrections.note_reversal(table, command)
            CORRECTIONS[kind](table, command)
            notes.give_reason(decision, table.state.country, table.state.country, command)
        elif kind in OVERSIGHT:
            OVERSIGHT[kind](table, command)
        else:
            raise Refusal(Why.MALFORMED)
        if decision.events:
            agenda.carry_on(table)

    def react(self, decision: Decision[BoardState], source: str, event: Message) -> None:
        if not (decision.state.country or isinstance(event, orders.TableOpened)):
            return  # the opening will hold all that came of it
        table = Table(decision)
        REACTIONS[type(event)](table, event)
        agenda.carry_on(table)

    def clock_runs(self, state: BoardState) -> bool:
        return bool(state.country) and not state.paused

    def next_deadline(self, state: BoardState) -> int | None:
        return deadlines.next_deadline(state)

    def on_undo(self, event: Message) -> OnUndo:
        return undoing.on_undo(event)

    def reopen(self, decision: Decision[BoardState], undone: list[Message]) -> None:
        table = Table(decision)
        undoing.reopen(table, undone)
        agenda.carry_on(table)
