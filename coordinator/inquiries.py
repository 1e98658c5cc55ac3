"""Asking several boards one question. If anything concerned crosses a border meanwhile, it is asked again."""

from coordinator.checks import World
from coordinator.state import OpenInquiry, WorldState
from protos.coordinator_events_pb2 import AnswerNoted, InquiryClosed, InquiryOpened
from protos.orders_pb2 import Estate, Inquiry, InquiryMade
from protos.reports_pb2 import FundsRequested, InquiryAnswered

MEANS, DEFAULT, RESIGNATION, WORTH = "means", "default", "resignation", "worth"


def ask(
    world: World,
    kind: str,
    player: str = "",
    *,
    for_country: str = "",
    request: FundsRequested | None = None,
    estate: Estate | None = None,
) -> None:
    """Asks the player's boards, or all: word of a debtor's newest account may still be on its way."""
    state = world.state
    inquiry = Inquiry(id=world.next_id(), kind=kind, player=player, for_country=for_country)
    boards = state.boards_of(state.players[player]) if kind in (MEANS, RESIGNATION) else list(state.nations)
    world.emit(InquiryOpened(inquiry=inquiry, boards=boards, request=request, estate=estate))
    for country in boards:
        world.emit(InquiryMade(country=country, inquiry=inquiry))


def note_answer(world: World, source: str, answer: InquiryAnswered) -> OpenInquiry | None:
    """The inquiry, if this answer completes it and all its answers still hold."""
    state = world.state
    if not (asked := state.inquiries.get(answer.inquiry)):
        return None  # its player has left
    world.emit(AnswerNoted(country=source, answer=answer))
    if len(asked.answers) < len(asked.opened.boards):
        return None
    world.emit(InquiryClosed(inquiry=answer.inquiry))
    opened, inquiry = asked.opened, asked.opened.inquiry
    others_open = inquiry.kind == WORTH and (state.inquiries or state.draws)
    if asked.mark == state.mark(inquiry.player) and not others_open:
        return asked
    ask(
        world,
        inquiry.kind,
        inquiry.player,
        for_country=inquiry.for_country,
        request=opened.request,
        estate=opened.estate,
    )
    return None


def drop(world: World, player: str) -> None:
    for id in _about(world.state, player):
        world.emit(InquiryClosed(inquiry=id))


def is_asked_about(state: WorldState, player: str) -> bool:
    return bool(_about(state, player))


def _about(state: WorldState, player: str) -> list[int]:
    return [id for id, asked in state.inquiries.items() if asked.opened.inquiry.player == player]
