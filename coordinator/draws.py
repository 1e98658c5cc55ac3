"""Covering a debt from the debtor's boards, one at a time (I12), or finding that it cannot be (S12)."""

from itertools import takewhile

from coordinator import accounts, inquiries
from coordinator.checks import World
from coordinator.state import OpenInquiry
from ledger.money import INSTITUTIONS
from protos.coordinator_events_pb2 import DrawBegun, DrawStop, VerdictGiven
from protos.orders_pb2 import DrawAsked, DrawEnded, InsolvencyFound
from protos.reports_pb2 import DebtsCleared, DrawAnswered, FundsRequested


def request(world: World, source: str, report: FundsRequested) -> None:
    if not world.state.is_playing(report.player):
        return
    player = world.state.players[report.player]
    accounts.note_board(world, player, source)
    accounts.note_owing(world, player, source, owes=True)
    if report.settle:
        inquiries.ask(world, inquiries.MEANS, player.id, for_country=source, request=report)
    else:
        _begin(world, player.id, source, report.amount, may_sell=False)


def clear(world: World, source: str, report: DebtsCleared) -> None:
    accounts.note_owing(world, world.state.players[report.player], source, owes=False)


def go_on(world: World, source: str, report: DrawAnswered) -> None:
    draw = world.state.draws.get((report.player, report.for_country))
    if draw and draw.asking == source:
        _ask_next(world, report.player, report.for_country, report.rest)


def weigh_means(world: World, asked: OpenInquiry) -> None:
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


def _begin(world: World, player: str, country: str, amount: int, *, may_sell: bool) -> None:
    abroad = [board for board in world.state.boards_of(world.state.players[player]) if board != country]
    stops = [DrawStop(country=board) for board in abroad]
    if may_sell:
        stops = [
            DrawStop(country=country),
            *stops,
            *(DrawStop(country=c, may_sell=True) for c in (country, *abroad)),
        ]
    if stops:
        world.emit(DrawBegun(player=player, country=country, stops=stops))
        _ask_next(world, player, country, amount)
    else:
        world.emit(DrawEnded(country=country, player=player))


def _ask_next(world: World, player: str, country: str, rest: int) -> None:
    stops = world.state.draws[player, country].stops
    if rest > 0 and stops:
        stop = stops[0]
        world.emit(
            DrawAsked(
                country=stop.country, player=player, for_country=country, amount=rest, may_sell=stop.may_sell
            )
        )
    else:
        world.emit(DrawEnded(country=country, player=player))
