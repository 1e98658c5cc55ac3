"""The coordinator's questions. Each is answered as soon as the answer can no longer change by itself."""

from board_node.feature import BoardFeature
from board_node.rules import claims, exchange
from board_node.rules.holdings import has_escrow, worth_by_player
from board_node.rules.payments import shortfall
from board_node.rules.selling_up import raisable
from board_node.state import BoardState
from board_node.table import Table
from ledger.money import quote, read_price
from protos.board_events_pb2 import InquiryNoted
from protos.orders_pb2 import Inquiry, InquiryMade
from protos.reports_pb2 import InquiryAnswered
from protos.value_types import NO_MONEY

feature = BoardFeature()


@feature.reaction
def note(table: Table, order: InquiryMade) -> None:
    inquiry = order.inquiry
    table.emit(InquiryNoted(inquiry=inquiry))
    if inquiry.kind == "resignation":
        claims.ask(table, lambda claim: claim.debtor == inquiry.player)


def answer_what_can_be(table: Table) -> None:
    for inquiry in table.state.inquiries:
        if answer := _ANSWERS[inquiry.kind](table, inquiry):
            table.emit(answer)


def _means(table: Table, inquiry: Inquiry) -> InquiryAnswered | None:
    state, player = table.state, inquiry.player
    if has_escrow(state, player) or state.free_cash(player) != state.cash(player):
        return None
    means = raisable(state, player) - shortfall(state, player)
    if inquiry.for_country != state.country:
        rate = read_price(inquiry.price) or exchange.rate_to(state, inquiry.for_country)
        means = quote(max(NO_MONEY, means), rate).bought
    creditor = next((debt.creditor for debt in state.debts_of(player)), "")
    return InquiryAnswered(inquiry=inquiry.id, means=means, creditor=creditor)


def _resignation(table: Table, inquiry: Inquiry) -> InquiryAnswered | None:
    if inquiry.player in table.state.drawing:
        return None  # cash from abroad may yet pay the claims that were just asked
    return InquiryAnswered(inquiry=inquiry.id, owes=bool(table.state.debts_of(inquiry.player)))


def _worth(table: Table, inquiry: Inquiry) -> InquiryAnswered | None:
    state = table.state
    if any(turn.is_busy() for turn in state.turns()) or state.auctions() or state.debts or state.holds:
        return None
    claims.lapse(table)
    if state.rules.before_the_count:
        state.rules.before_the_count(table)
    return InquiryAnswered(inquiry=inquiry.id, worth=dict[str, int](worth_by_player(state).items()))


_ANSWERS = {"means": _means, "default": _means, "resignation": _resignation, "worth": _worth}


@feature.event
def _inquiry_noted(state: BoardState, event: InquiryNoted) -> None:
    state.inquiries.append(event.inquiry)


@feature.event
def _inquiry_answered(state: BoardState, event: InquiryAnswered) -> None:
    state.inquiries = [inquiry for inquiry in state.inquiries if inquiry.id != event.inquiry]
