"""Each table's banker and immigration officer (I2)."""

from collections.abc import Iterator

from coordinator.checks import active_player, nation_named, why_over
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.state import Player, Status, WorldState
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import OfficeGiven
from protos.value_types import NOBODY, CountryId, PlayerId
from protos.views_pb2 import Action, NationView

BANKER, OFFICER = OFFICES = ("banker", "officer")

feature = WorldFeature()


def assign_in_lobby(world: World, country: CountryId) -> None:
    """Before the start the first two to sit down hold the offices, people before bots."""
    nation = world.state.nations[country]
    seated = [player.id for player in sorted(world.state.seated(country), key=lambda player: player.bot)]
    people = [id for id in seated if not world.state.players[id].bot] or seated or [NOBODY]
    for office, holder in zip(OFFICES, people * 2, strict=False):
        held_by = nation.offices.get(office, "")
        if held_by != holder and not (office in nation.appointed and held_by in ("", *seated)):
            _give(world, country, office, holder)


def pass_on(world: World, country: CountryId, leaver: PlayerId = NOBODY) -> None:
    """An office that `leaver` held, or that stands vacant, goes to whoever has sat there longest."""
    nation = world.state.nations[country]
    for office in OFFICES:
        holder = nation.offices.get(office, "")
        held_by_non_player = not holder and office in nation.appointed
        if holder in (leaver, "") and not held_by_non_player:
            heir = next((player.id for player in world.state.seated(country)), NOBODY)
            if heir != holder:
                _give(world, country, office, heir)


@feature.command("appoint")
def appoint(world: World, command: Command) -> None:
    state, office = world.state, command.appoint.office
    require(why_over(state))
    nation_named(state, command.country)
    if office not in OFFICES:
        raise Refusal(Why.NO_SUCH_OFFICE)
    if command.player and active_player(state, command.player).country != command.country:
        raise Refusal(Why.NOT_SEATED, player=command.player, country=command.country)
    reason = "appointed" if command.player else "non_player"
    world.emit(OfficeGiven(country=command.country, office=office, player=command.player, reason=reason))


def require_officer(state: WorldState, command: Command) -> None:
    """With no player, the gateway has seen the facilitator's key or that table's."""
    officer = nation_named(state, command.country).offices.get(OFFICER)
    if command.player and command.player != officer:
        raise Refusal(Why.NOT_OFFICER, country=command.country)


def _give(world: World, country: CountryId, office: str, player: PlayerId) -> None:
    reason = "seated" if player else "vacant"
    world.emit(OfficeGiven(country=country, office=office, player=player, reason=reason))


def is_officer(state: WorldState, player: Player) -> bool:
    """Whether they hold that office at their table, while there is any work for it."""
    is_seated = player.status is Status.PLAYING and not why_over(state)
    return is_seated and state.nations[player.country].offices.get(OFFICER) == player.id


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    for country in () if why_over(state) else state.nations:
        yield from (action(country=country, appoint={"office": office}) for office in OFFICES)


@feature.nation_view
def _show(shown: NationView, state: WorldState, personal_data: PersonalData) -> None:
    shown.banker, shown.officer = (state.nations[shown.country].offices.get(office, "") for office in OFFICES)


@feature.event
def _office_given(state: WorldState, event: OfficeGiven) -> None:
    nation = state.nations[event.country]
    nation.offices[event.office] = event.player
    nation.appointed.discard(event.office)
    if event.reason in ("appointed", "non_player"):
        nation.appointed.add(event.office)
