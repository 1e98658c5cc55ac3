"""What the coordinator has been told, and what it has said."""

from collections import Counter

from board_node.state import BoardState
from ledger.core import Evolution
from ledger.money import read_rates
from protos import board_events_pb2 as events
from protos import reports_pb2 as reports
from protos.ledger_pb2 import NothingChanged, Paused, ReasonGiven, Resumed
from protos.orders_pb2 import NotesErased, Remittance

evolves: Evolution[BoardState] = Evolution()
evolves.ignores(
    NotesErased,
    NothingChanged,
    ReasonGiven,
    reports.GoPassed,
    reports.GoPassUndone,
    reports.CashGained,
    reports.DrawAnswered,
    reports.TradeRefused,
    reports.RecallRequested,
    reports.MovesReported,
    reports.EndingReached,
)


@evolves
def paused(state: BoardState, event: Paused) -> None:
    state.paused = True


@evolves
def resumed(state: BoardState, event: Resumed) -> None:
    state.paused = False


@evolves
def closing_noted(state: BoardState, event: events.ClosingNoted) -> None:
    state.closing = True


@evolves
def rates_noted(state: BoardState, event: events.RatesNoted) -> None:
    state.set_rates(read_rates(event.rates))


@evolves
def baton_taken(state: BoardState, event: events.BatonTaken) -> None:
    state.has_baton = True
    if event.deadline_ms and state.question:
        state.question.deadline_ms = event.deadline_ms
    if state.question and state.question.kind == "throw":
        state.question.since_ms = event.since_ms


@evolves
def baton_passed(state: BoardState, event: reports.BatonPassed) -> None:
    state.has_baton = False


@evolves
def throw_restored(state: BoardState, event: events.ThrowRestored) -> None:
    state.restored_throws += 1


@evolves
def account_opened(state: BoardState, event: reports.AccountOpened) -> None:
    state.accounts.add(event.player)


@evolves
def funds_requested(state: BoardState, event: reports.FundsRequested) -> None:
    state.known_debtors.add(event.player)
    state.drawing.add(event.player)
    state.draw_due.discard(event.player)


@evolves
def funds_noted(state: BoardState, event: events.FundsNoted) -> None:
    state.draw_due.add(event.player)


@evolves
def draw_closed(state: BoardState, event: events.DrawClosed) -> None:
    state.drawing.discard(event.player)


@evolves
def debts_cleared(state: BoardState, event: reports.DebtsCleared) -> None:
    state.known_debtors.discard(event.player)


@evolves
def owing_noted(state: BoardState, event: events.OwingNoted) -> None:
    if event.owes_in:
        state.owing_abroad[event.player] = list(event.owes_in)
    else:
        state.owing_abroad.pop(event.player, None)


@evolves
def defaulted(state: BoardState, event: reports.Defaulted) -> None:
    state.defaulted[event.player] = event.debt


@evolves
def default_lifted(state: BoardState, event: events.DefaultLifted) -> None:
    del state.defaulted[event.player]


@evolves
def inquiry_noted(state: BoardState, event: events.InquiryNoted) -> None:
    state.inquiries.append(event.inquiry)


@evolves
def inquiry_answered(state: BoardState, event: reports.InquiryAnswered) -> None:
    state.inquiries = [inquiry for inquiry in state.inquiries if inquiry.id != event.inquiry]


@evolves
def trade_held(state: BoardState, event: reports.TradeHeld) -> None:
    state.holds[event.leg.trade] = event.leg


@evolves
def hold_released(state: BoardState, event: events.HoldReleased) -> None:
    del state.holds[event.trade]


@evolves
def recall_noted(state: BoardState, event: events.RecallNoted) -> None:
    state.recalls[event.recall.player] = event.recall


@evolves
def estate_noted(state: BoardState, event: events.EstateNoted) -> None:
    state.gone[event.player] = event.estate
    state.bankruptcies += event.bankrupt
    state.drawing.discard(event.player)
    state.owing_abroad.pop(event.player, None)


@evolves
def rejoining_noted(state: BoardState, event: events.RejoiningNoted) -> None:
    del state.gone[event.player]


@evolves
def withdrawn(state: BoardState, event: reports.Withdrawn) -> None:
    _count_remittance(state, state.country, event.remittance)


@evolves
def deposited(state: BoardState, event: events.Deposited) -> None:
    _count_remittance(state, event.from_country, event.remittance)


def _count_remittance(state: BoardState, from_country: str, sent: Remittance) -> None:
    """What is bound for a pot, or pays for a dealt deed, is no longer the player's."""
    if not (sent.to_pot or sent.HasField("pays_for")):
        state.remitted.setdefault(sent.player, Counter())[from_country, sent.to_country] += sent.bought
