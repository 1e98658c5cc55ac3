"""The right to throw goes round the tables (I5)."""

from coordinator.checks import World
from coordinator.state import Phase
from ledger.chance import TWO_DICE
from protos.coordinator_events_pb2 import BatonThrown
from protos.orders_pb2 import BatonGiven
from protos.reports_pb2 import BatonPassed


def give_first(world: World, as_listed: bool) -> None:
    state = world.state
    if state.settings.pace != "baton" or not state.international:
        return
    tables = [country for country in state.nations if state.seated(country)]
    if not as_listed and state.settings.dice != "real":
        tables = [
            world.chance.best_thrower(
                tables, TWO_DICE, lambda country, dice: world.emit(BatonThrown(country=country, dice=dice))
            )
        ]
    world.emit(BatonGiven(country=tables[0]))


def pass_on(world: World, source: str, report: BatonPassed) -> None:
    state = world.state
    if state.phase is not Phase.PLAYING:
        return
    countries = list(state.nations)
    after = countries.index(source) + 1
    taken = {player.country for player in state.playing()}
    world.emit(BatonGiven(country=next(c for c in countries[after:] + countries[:after] if c in taken)))
