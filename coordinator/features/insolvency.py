"""From a board's word that a debtor cannot pay, to their bankruptcy (S12).

Money may have reached the debtor since the boards said what they could raise. So once the debtor is frozen,
every board is asked again, and all that they had received by then counts.
"""

from dataclasses import dataclass, field

from coordinator.feature import World, WorldFeature
from coordinator.features import estates, inquiries
from coordinator.features.inquiries import OpenInquiry
from coordinator.state import Status, WorldState
from ledger.money import INSTITUTIONS
from protos.coordinator_events_pb2 import DebtNoted, VerdictGiven
from protos.orders_pb2 import Estate, InsolvencyFound, PlayerLeft, SolvencyFound
from protos.reports_pb2 import Defaulted, FundsRequested
from protos.value_types import CountryId, PlayerId

feature = WorldFeature()
feature.crossings(InsolvencyFound)


@feature.state
@dataclass
class Verdicts:
    open: dict[tuple[str, str], VerdictGiven] = field(default_factory=dict)  # by debtor and country


@feature.reaction
def check(world: World, source: CountryId, report: Defaulted) -> None:
    if _verdict(world.state, report.player, source, report.debt):
        request = FundsRequested(player=report.player, debt=report.debt)
        inquiries.ask(
            world, inquiries.DEFAULT, report.player, for_country=source, request=request, estate=report.estate
        )


@inquiries.conclusion(inquiries.DEFAULT)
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


def _verdict(state: WorldState, player: PlayerId, country: CountryId, debt: int) -> VerdictGiven | None:
    """A verdict is void once debtor or creditor has left; the board will then end the debt itself."""
    verdict = state.of(Verdicts).open.get((player, country))
    return verdict if verdict and verdict.debt == debt else None


@feature.event
def _verdict_given(state: WorldState, event: VerdictGiven) -> None:
    state.of(Verdicts).open[event.player, event.country] = event


@feature.event
def _solvency_found(state: WorldState, event: SolvencyFound) -> None:
    del state.of(Verdicts).open[event.player, event.country]
    state.note_crossing([event.player])


@feature.event
def _debt_noted(state: WorldState, event: DebtNoted) -> None:
    if not event.owes:
        state.of(Verdicts).open.pop((event.player, event.country), None)


@feature.event
def _player_left(state: WorldState, event: PlayerLeft) -> None:
    verdicts = state.of(Verdicts)
    verdicts.open = {key: v for key, v in verdicts.open.items() if event.player not in (v.player, v.creditor)}
