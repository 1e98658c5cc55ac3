"""Stamps, anthems and the citizenship that they earn (I13)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from coordinator.checks import (
    active_player,
    may_play,
    nation_named,
    why_not_play,
    why_not_running,
    why_over,
)
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features import offices
from coordinator.features.approvals import ANTHEM, is_withheld, paper_key
from coordinator.state import HOME_STAMPS, Phase, Player, WorldState
from ledger import notes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why, require
from protos import coordinator_events_pb2 as events
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import PlayerLeft
from protos.reports_pb2 import GoPassed, GoPassUndone
from protos.value_types import NOBODY, CountryId, PlayerId
from protos.views_pb2 import Action, NationView

LONGEST_TITLE = 80
LONGEST_ANTHEM = 1000

feature = WorldFeature()
feature.records(events.AnthemChosen)


@feature.state
@dataclass
class Singers:
    waiting: list[tuple[CountryId, PlayerId]] = field(default_factory=list)  # to be heard

    def at(self, country: CountryId) -> list[PlayerId]:
        return [player for where, player in self.waiting if where == country]


@feature.reaction
def stamp(world: World, source: CountryId, report: GoPassed) -> None:
    state, player = world.state, world.state.players[report.player]
    foreigner = state.is_playing(player.id) and source not in player.citizenships
    if foreigner and player.stamps.get(source, 0) < state.settings.stamps_needed:
        world.emit(events.Stamped(player=player.id, country=source, go_pass=report.id))


@feature.reaction
def take_stamp_back(world: World, source: CountryId, report: GoPassUndone) -> None:
    player = world.state.players[report.player]
    if (source, report.id) in player.stamped_passes and player.stamps[source]:
        world.emit(events.StampTakenBack(player=player.id, country=source, go_pass=report.id))


@feature.command("set_stamps")
def set_stamps(world: World, command: Command) -> None:
    state, stamps = world.state, command.set_stamps.stamps
    require(why_not_running(state))
    player = active_player(state, command.player)
    nation_named(state, command.country)
    if stamps > (most := max(state.settings.stamps_needed, HOME_STAMPS)):
        raise Refusal(Why.BAD_STAMPS, most=most)
    world.emit(events.StampsSet(player=command.player, country=command.country, stamps=stamps))
    notes.give_reason(world, COORDINATOR, player.country, command)


@feature.command("sing")
def sing(world: World, command: Command) -> None:
    state = world.state
    require(why_not_play(state))
    nation_named(state, command.country)
    require(_why_not_sing(state, active_player(state, command.player), command.country))
    world.emit(events.AnthemSung(player=command.player, country=command.country))
    if state.settings.anthem == "honour":
        world.emit(events.CitizenshipGranted(player=command.player, country=command.country))


@feature.command("hear_anthem")
def hear(world: World, command: Command) -> None:
    require(why_not_running(world.state))
    offices.require_officer(world.state, command)
    if command.hear_anthem.singer not in world.state.of(Singers).at(command.country):
        raise Refusal(Why.NOT_SUNG)
    if command.hear_anthem.singer == command.player:
        raise Refusal(Why.OWN_SINGING)
    world.emit(events.CitizenshipGranted(player=command.hear_anthem.singer, country=command.country))


@feature.command("choose_anthem")
def choose_anthem(world: World, command: Command) -> None:
    require(why_over(world.state))
    offices.require_officer(world.state, command)
    title, lines = command.choose_anthem.title.strip(), command.choose_anthem.lines.strip()
    for text, most in ((title, LONGEST_TITLE), (lines, LONGEST_ANTHEM)):
        if len(text) > most:
            raise Refusal(Why.TEXT_TOO_LONG, most=most)
    world.emit(events.AnthemChosen(country=command.country))
    world.personal_data[paper_key(ANTHEM, command.country)] = Paper(
        anthem_title=notes.printable(title), anthem_lines=notes.printable(lines)
    )


def _why_not_sing(state: WorldState, player: Player, country: CountryId) -> Refusal | None:
    if country in player.citizenships:
        return Refusal(Why.ALREADY_CITIZEN, country=country)
    stamps, needed = player.stamps.get(country, 0), state.settings.stamps_needed
    if stamps < needed:
        return Refusal(Why.TOO_FEW_STAMPS, country=country, stamps=stamps, needed=needed)
    return Refusal(Why.ALREADY_SUNG, country=country) if player.id in state.of(Singers).at(country) else None


@feature.player_actions("sing", "choose_anthem", "hear_anthem")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if offices.is_officer(state, player):
        yield from _officer_offers(state, player.country, player.id)
    if may_play(state, player):
        for country in player.stamps if state.settings.stamps_needed else state.nations:
            if not _why_not_sing(state, player, country):
                yield action(player=player.id, country=country, sing={})


@feature.facilitator_actions
def _facilitator_offers(state: WorldState) -> Iterator[Action]:
    for country in () if why_over(state) else state.nations:
        yield from _officer_offers(state, country, NOBODY)
        if state.phase is Phase.PLAYING and state.international:
            yield action(country=country, set_stamps={})


def _officer_offers(state: WorldState, country: CountryId, officer: PlayerId) -> Iterator[Action]:
    if state.international:
        yield action(player=officer, country=country, choose_anthem={})
    for singer in state.of(Singers).at(country) if state.phase is Phase.PLAYING else ():
        if singer != officer:
            yield action(player=officer, country=country, hear_anthem={"singer": singer})


@feature.nation_view
def _show(shown: NationView, state: WorldState, personal_data: PersonalData) -> None:
    shown.singers.extend(state.of(Singers).at(shown.country))
    shown.anthem_withheld = is_withheld(state, ANTHEM, shown.country)
    if anthem := personal_data.get(paper_key(ANTHEM, shown.country)):
        shown.anthem_title, shown.anthem_lines = anthem.anthem_title, anthem.anthem_lines


@feature.event
def _stamped(state: WorldState, event: events.Stamped) -> None:
    player = state.players[event.player]
    player.stamps[event.country] = player.stamps.get(event.country, 0) + 1
    player.stamped_passes.add((event.country, event.go_pass))


@feature.event
def _stamp_taken_back(state: WorldState, event: events.StampTakenBack) -> None:
    player = state.players[event.player]
    player.stamps[event.country] -= 1
    player.stamped_passes.remove((event.country, event.go_pass))
    _stop_singing(state, event.player, event.country)


@feature.event
def _stamps_set(state: WorldState, event: events.StampsSet) -> None:
    state.players[event.player].stamps[event.country] = event.stamps
    if event.stamps < state.settings.stamps_needed:
        _stop_singing(state, event.player, event.country)


@feature.event
def _anthem_sung(state: WorldState, event: events.AnthemSung) -> None:
    state.of(Singers).waiting.append((event.country, event.player))


@feature.event
def _citizenship_granted(state: WorldState, event: events.CitizenshipGranted) -> None:
    state.players[event.player].citizenships.append(event.country)
    _stop_singing(state, event.player, event.country)


@feature.event
def _player_left(state: WorldState, event: PlayerLeft) -> None:
    for country in state.nations:
        _stop_singing(state, event.player, country)


def _stop_singing(state: WorldState, player: PlayerId, country: CountryId) -> None:
    singers = state.of(Singers)
    singers.waiting = [singer for singer in singers.waiting if singer != (country, player)]
