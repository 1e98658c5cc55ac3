"""The right to throw goes round the tables (I5)."""

from dataclasses import dataclass

from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.state import Phase, WorldState
from ledger.randomness import TWO_DICE
from protos.coordinator_events_pb2 import BatonThrown
from protos.orders_pb2 import BatonGiven
from protos.reports_pb2 import BatonPassed
from protos.value_types import NOWHERE, CountryId
from protos.views_pb2 import WorldView

feature = WorldFeature()
feature.records(BatonThrown)


@feature.state
@dataclass
class Baton:
    at: CountryId = NOWHERE


def give_first(world: World, as_listed: bool) -> None:
    state = world.state
    if state.settings.pace != "baton" or not state.international:
        return
    tables = [country for country in state.nations if state.seated(country)]
    first = tables[0]
    if not as_listed and state.settings.dice != "real":
        first = world.randomness.best_thrower(
            tables, TWO_DICE, lambda country, dice: world.emit(BatonThrown(country=country, dice=dice))
        )
    world.emit(BatonGiven(country=first))


@feature.reaction
def pass_on(world: World, source: CountryId, report: BatonPassed) -> None:
    state = world.state
    if state.phase is not Phase.PLAYING:
        return
    countries = list(state.nations)
    after = countries.index(source) + 1
    taken = {player.country for player in state.playing()}
    world.emit(BatonGiven(country=next(c for c in countries[after:] + countries[:after] if c in taken)))


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    shown.baton = state.of(Baton).at


@feature.event
def _baton_given(state: WorldState, event: BatonGiven) -> None:
    state.of(Baton).at = event.country
