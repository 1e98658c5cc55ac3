"""Covering a debt from the debtor's boards, one at a time (I12), or finding that it cannot be (S12)."""

from dataclasses import dataclass, field
from itertools import takewhile

from coordinator.feature import World, WorldFeature
from coordinator.features import accounts, inquiries
from coordinator.features.inquiries import OpenInquiry
from coordinator.features.market import instant_exchange
from coordinator.state import WorldState
from ledger.money import INSTITUTIONS
from protos.coordinator_events_pb2 import DrawBegun, DrawStop, VerdictGiven
from protos.orders_pb2 import DrawAsked, DrawEnded, InsolvencyFound, PlayerLeft
from protos.reports_pb2 import DebtsCleared, DrawAnswered, FundsRequested
from protos.value_types import NO_MONEY, NOWHERE, CountryId, Money, PlayerId

feature = WorldFeature()


@dataclass(slots=True)
class Draw:
    stops: list[DrawStop]
    asking: CountryId = NOWHERE


@feature.state
@dataclass
class Draws:
    open: dict[tuple[str, str], Draw] = field(default_factory=dict)  # by debtor and country


@feature.reaction
def request(world: World, source: CountryId, report: FundsRequested) -> None:
    if not world.state.is_playing(report.player):
        return
    player = world.state.players[report.player]
    accounts.note_board(world, player, source)
    accounts.note_owing(world, player, source, owes=True)
    if report.settle:
        inquiries.ask(world, inquiries.MEANS, player.id, for_country=source, request=report)
    else:
        _begin(world, player.id, source, report.amount, may_sell=False)


@feature.reaction
def clear(world: World, source: CountryId, report: DebtsCleared) -> None:
    accounts.note_owing(world, world.state.players[report.player], source, owes=False)


@feature.reaction
def go_on(world: World, source: CountryId, report: DrawAnswered) -> None:
    draw = world.state.of(Draws).open.get((report.player, report.for_country))
    if draw and draw.asking == source:
        _ask_next(world, report.player, report.for_country, report.rest)


@inquiries.conclusion(inquiries.MEANS)
def conclude_means(world: World, asked: OpenInquiry) -> None:
    request, country = asked.opened.request, asked.opened.inquiry.for_country
    player, creditor = request.player, request.creditor
    if sum(answer.means for answer in asked.answers.values()) >= 0:
        # What is short may have changed since the request, so the board itself says it first.
        _begin(world, player, country, request.amount, may_sell=True)
    elif creditor in INSTITUTIONS or world.state.is_playing(creditor):
        verdict = VerdictGiven(player=player, country=country, debt=request.debt, creditor=creditor)
        older = takewhile(lambda board: board != country, world.state.players[player].owes_in)
        verdict.older_creditors.extend(asked.answers[board].creditor for board in older)
        world.emit(verdict)
        world.emit(InsolvencyFound(country=country, player=player, debt=request.debt))
    else:
        world.emit(DrawEnded(country=country, player=player))


def _begin(world: World, player: PlayerId, country: CountryId, amount: Money, *, may_sell: bool) -> None:
    abroad = [board for board in world.state.boards_of(world.state.players[player]) if board != country]
    stops = [DrawStop(country=board) for board in abroad]
    if may_sell:
        selling = [DrawStop(country=board, may_sell=True) for board in (country, *abroad)]
        stops = [DrawStop(country=country), *stops, *selling]
    if stops:
        world.emit(DrawBegun(player=player, country=country, stops=stops))
        _ask_next(world, player, country, amount)
    else:
        world.emit(DrawEnded(country=country, player=player))


def _ask_next(world: World, player: PlayerId, country: CountryId, rest: Money) -> None:
    stops = world.state.of(Draws).open[player, country].stops
    if rest > 0 and stops:
        stop = stops[0]
        # Who is sold up gets the last price, at which they were found able to pay.
        wanted = NO_MONEY if stop.may_sell else rest
        order = DrawAsked(
            country=stop.country,
            player=player,
            for_country=country,
            amount=rest,
            may_sell=stop.may_sell,
            price=instant_exchange.draw_price(world.state, stop.country, country, wanted),
        )
        world.emit(order)
    else:
        world.emit(DrawEnded(country=country, player=player))


@feature.event
def _draw_begun(state: WorldState, event: DrawBegun) -> None:
    state.of(Draws).open[event.player, event.country] = Draw(list(event.stops))


@feature.event
def _draw_asked(state: WorldState, event: DrawAsked) -> None:
    draw = state.of(Draws).open[event.player, event.for_country]
    draw.asking = draw.stops.pop(0).country
    state.note_crossing()


@feature.event
def _draw_ended(state: WorldState, event: DrawEnded) -> None:
    state.of(Draws).open.pop((event.player, event.country), None)
    state.note_crossing()


@feature.event
def _player_left(state: WorldState, event: PlayerLeft) -> None:
    draws = state.of(Draws)
    draws.open = {key: draw for key, draw in draws.open.items() if key[0] != event.player}
