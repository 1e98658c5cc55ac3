"""What an undo does to each kind of event, and what the table must put right afterwards."""

from google.protobuf.message import Message

from board_node.rules import agenda, auctions, estates, throwing
from board_node.table import Table
from ledger.core import OnUndo
from protos import board_events_pb2 as events
from protos import reports_pb2 as reports
from protos.ledger_pb2 import NothingChanged, Paused, Resumed
from protos.orders_pb2 import NotesErased

# The clock, the baton, the rates, and the record of what the coordinator and this board have told
# each other without anything changing hands.
_SURVIVORS = {
    *(Paused, Resumed, events.RatesNoted, events.BatonTaken, events.ThrowRestored, reports.BatonPassed),
    *(reports.AccountOpened, reports.MovesReported, reports.GoPassUndone, reports.TradeRefused),
    *(reports.FundsRequested, reports.DebtsCleared, reports.CashGained, reports.DrawAnswered),
    *(events.OwingNoted, events.FundsNoted, events.DrawClosed, events.EstateNoted, events.RejoiningNoted),
    *(NotesErased, NothingChanged, events.DeedsTickedOff),
}
_CROSSINGS = {
    *(reports.Withdrawn, reports.Departed, reports.RecallRequested),
    *(reports.InquiryAnswered, reports.EndingReached),
}


def on_undo(event: Message) -> OnUndo:
    kind = type(event)
    return OnUndo.SURVIVES if kind in _SURVIVORS else OnUndo.FORBIDS if kind in _CROSSINGS else OnUndo.GOES


def reopen(table: Table, undone: list[Message]) -> None:
    state = table.state
    for event in undone:
        if isinstance(event, reports.GoPassed):
            table.emit(reports.GoPassUndone(player=event.player, id=event.id))
        elif isinstance(event, reports.BatonPassed) and not event.skipped:
            table.emit(events.ThrowRestored())
        elif isinstance(event, reports.MovesReported):
            agenda.report_moves(table)
    question = state.question
    timed = question and throwing.is_timed(state, question.kind)
    table.emit(
        events.QuestionsReopened(
            id=table.next_id(),
            question_deadline_ms=table.decision_deadline(question.opens_ms) if question and timed else 0,
            auction_deadline_ms=auctions.deadline(table),
            debt_deadline_ms=table.decision_deadline(),
            since_ms=table.now_ms,
        )
    )
    for player in state.gone:
        estates.wind_up(table, player)
    table.gainers.update(state.owing_abroad)
