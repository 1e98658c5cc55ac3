"""After the end, the facilitator has the projector show a chart of the debrief in place of the podium."""

import re
from dataclasses import dataclass

from coordinator.checks import nation_named
from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.features.poll_plan import Polls
from coordinator.state import Phase, WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import ChartShown, PollShown
from protos.lessons_pb2 import ShownChart
from protos.views_pb2 import WorldView

# Those of client/src/debrief/charts/chartList.ts that need nothing but this game's figures.
CHARTS = (
    *("answers", "rates", "nationalization", "inequality", "players", "countries"),
    *("rents", "journeys", "ownership", "payments", "income"),
    *("market_prices", "market_reserves", "market_gains"),
)

feature = WorldFeature()


@feature.state
@dataclass
class Presenting:
    shown: ShownChart | None = None
    taps: int = 0


def why_not_present(state: WorldState) -> Refusal | None:
    return None if state.phase is Phase.ENDED else Refusal(Why.NOT_ENDED)


@feature.console_command("show_chart", why_not_present)
def show_chart(world: World, command: Command) -> None:
    if world.state.of(Polls).shown:  # it would stand in front of the chart, and of the podium
        world.emit(PollShown())
    if not (shown := command.show_chart.shown).chart:
        world.emit(ChartShown())
        return
    if shown.chart not in CHARTS:
        raise Refusal(Why.NO_SUCH_OPTION, options=", ".join(CHARTS))
    if shown.by not in ("", "countries", "players") or not re.fullmatch("|all|[0-9]{1,12}", shown.shock):
        raise Refusal(Why.MALFORMED)
    if shown.country:
        nation_named(world.state, shown.country)
    world.emit(ChartShown(shown=shown))


@feature.world_view
def _show(view: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    presenting = state.of(Presenting)
    view.charts_shown = presenting.taps
    if presenting.shown:
        view.chart.CopyFrom(presenting.shown)


@feature.event
def _chart_shown(state: WorldState, event: ChartShown) -> None:
    presenting = state.of(Presenting)
    presenting.shown = event.shown if event.shown.chart else None
    presenting.taps += 1
