"""Asking several boards one question. If anything concerned crosses a border meanwhile, it is asked again."""

from collections.abc import Callable
from dataclasses import dataclass, field

from coordinator.feature import World, WorldFeature
from coordinator.features.market import instant_exchange
from coordinator.state import WorldState
from protos.coordinator_events_pb2 import AnswerNoted, InquiryClosed, InquiryOpened
from protos.orders_pb2 import Estate, Inquiry, InquiryMade
from protos.reports_pb2 import FundsRequested, InquiryAnswered
from protos.value_types import NOBODY, NOWHERE, CountryId, PlayerId

MEANS, DEFAULT, RESIGNATION, WORTH = "means", "default", "resignation", "worth"

feature = WorldFeature()
feature.records(InquiryMade)


@dataclass(slots=True)
class OpenInquiry:
    opened: InquiryOpened
    mark: int  # the count of crossings when it was made
    answers: dict[CountryId, InquiryAnswered] = field(default_factory=dict)


@feature.state
@dataclass
class Inquiries:
    open: dict[int, OpenInquiry] = field(default_factory=dict)


Conclusion = Callable[[World, OpenInquiry], None]
_CONCLUSIONS: dict[str, Conclusion] = {}


def ask(
    world: World,
    kind: str,
    player: PlayerId = NOBODY,
    *,
    for_country: CountryId = NOWHERE,
    request: FundsRequested | None = None,
    estate: Estate | None = None,
) -> None:
    """Asks the player's boards, or all: word of a debtor's newest account may still be on its way."""
    state = world.state
    inquiry = Inquiry(id=world.next_id(), kind=kind, player=player, for_country=for_country)
    boards = state.boards_of(state.players[player]) if kind in (MEANS, RESIGNATION) else list(state.nations)
    world.emit(InquiryOpened(inquiry=inquiry, boards=boards, request=request, estate=estate))
    for country in boards:
        order = InquiryMade(country=country, inquiry=inquiry)
        if for_country and (price := instant_exchange.draw_price(state, country, for_country)):
            order.inquiry.price.CopyFrom(price)
        world.emit(order)


def conclusion(kind: str) -> Callable[[Conclusion], Conclusion]:
    """Registers what follows once every board has answered an inquiry of this kind."""

    def register(conclude: Conclusion) -> Conclusion:
        _CONCLUSIONS[kind] = conclude
        return conclude

    return register


@feature.reaction
def _note_answer(world: World, source: CountryId, answer: InquiryAnswered) -> None:
    state = world.state
    if not (asked := state.of(Inquiries).open.get(answer.inquiry)):
        return  # its player has left
    world.emit(AnswerNoted(country=source, answer=answer))
    if len(asked.answers) == len(asked.opened.boards):
        world.emit(InquiryClosed(inquiry=answer.inquiry))
        is_current = asked.mark == state.mark(asked.opened.inquiry.player)
        (_CONCLUSIONS[asked.opened.inquiry.kind] if is_current else ask_again)(world, asked)


def ask_again(world: World, asked: OpenInquiry) -> None:
    opened, inquiry = asked.opened, asked.opened.inquiry
    ask(
        world,
        inquiry.kind,
        inquiry.player,
        for_country=inquiry.for_country,
        request=opened.request,
        estate=opened.estate,
    )


def drop(world: World, player: PlayerId) -> None:
    for id in open_about(world.state, player):
        world.emit(InquiryClosed(inquiry=id))


def open_about(state: WorldState, player: PlayerId) -> list[int]:
    return [id for id, asked in state.of(Inquiries).open.items() if asked.opened.inquiry.player == player]


@feature.event
def _inquiry_opened(state: WorldState, event: InquiryOpened) -> None:
    state.of(Inquiries).open[event.inquiry.id] = OpenInquiry(event, state.mark(event.inquiry.player))


@feature.event
def _answer_noted(state: WorldState, event: AnswerNoted) -> None:
    state.of(Inquiries).open[event.answer.inquiry].answers[event.country] = event.answer


@feature.event
def _inquiry_closed(state: WorldState, event: InquiryClosed) -> None:
    asked = state.of(Inquiries).open.pop(event.inquiry)
    if asked.opened.inquiry.kind == WORTH:
        state.counted = {country: dict(answer.worth) for country, answer in asked.answers.items()}
