"""From a board's word that a debtor cannot pay, to their bankruptcy (S12).

Money may have reached the debtor since the boards said what they could raise. So once the debtor is frozen,
every board is asked again, and all that they had received by then counts.
"""

from coordinator import estates, inquiries
from coordinator.checks import World
from coordinator.state import OpenInquiry, Status, WorldState
from ledger.money import INSTITUTIONS
from protos.coordinator_events_pb2 import VerdictGiven
from protos.orders_pb2 import Estate, SolvencyFound
from protos.reports_pb2 import Defaulted, FundsRequested


def check(world: World, source: str, report: Defaulted) -> None:
    if _verdict(world.state, report.player, source, report.debt):
        request = FundsRequested(player=report.player, debt=report.debt)
        inquiries.ask(
            world, inquiries.DEFAULT, report.player, for_country=source, request=request, estate=report.estate
        )


def conclude(world: World, asked: OpenInquiry) -> None:
    state, request, country = world.state, asked.opened.request, asked.opened.inquiry.for_country
    if not (verdict := _verdict(state, request.player, country, request.debt)):
        return
    if sum(answer.means for answer in asked.answers.values()) >= 0:
        world.emit(SolvencyFound(country=country, player=request.player))
        return
    older = (party for party in verdict.older_creditors if party in INSTITUTIONS or state.is_playing(party))
    creditor = next(older, verdict.creditor)
    terms = asked.opened.estate if creditor in INSTITUTIONS else Estate(creditor=creditor)
    estates.leave(world, state.players[request.player], Status.BANKRUPT, terms)


def _verdict(state: WorldState, player: str, country: str, debt: int) -> VerdictGiven | None:
    """A verdict is void once debtor or creditor has left; the board will then end the debt itself."""
    verdict = state.verdicts.get((player, country))
    return verdict if verdict and verdict.debt == debt else None
