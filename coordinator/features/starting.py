"""Starting the game, which opens every table."""

from collections.abc import Iterator

from coordinator.checks import player_named
from coordinator.feature import World, WorldFeature, action
from coordinator.features import baton, deal, even_tables, remote_guests, roster
from coordinator.state import Phase, WorldState
from ledger.money import write_rates
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command, Start
from protos.coordinator_events_pb2 import GameStarted, PassportValidated, PresenceNoted, SeatHandedOver
from protos.game_pb2 import Country
from protos.orders_pb2 import Neighbour, Opening, TableOpened
from protos.views_pb2 import Action

FEWEST_PLAYERS = 2
DROP, BOTS = "drop", "bots"

feature = WorldFeature()
feature.records(PresenceNoted)


@feature.command("start")
def start(world: World, command: Command) -> None:
    state, as_listed = world.state, command.start.as_listed
    require(why_not_start(state, waive_passports=True))
    ticked = {player_named(state, id).id for id in command.start.present}
    for player in state.playing():
        if player.id in ticked and not player.joined:
            world.emit(PresenceNoted(player=player.id))
    if command.start.absentees:
        _settle_absentees(world, command.start)
    require(why_not_start(state, command.start.waive_passports or as_listed))
    if as_listed or state.settings.passports == "optional":
        for player in state.playing():
            if not player.valid:
                world.emit(PassportValidated(player=player.id))
    dealt = [] if as_listed else deal.deal(world)
    neighbours = [_neighbour(nation.country) for nation in state.nations.values()]
    rates = write_rates(state.rates)
    remote = [player.id for player in state.playing() if remote_guests.is_remote(state, player)]
    world.emit(GameStarted())
    for country, nation in state.nations.items():
        order = TableOpened(
            country=country,
            opening=Opening(own=nation.country, settings=state.settings, countries=neighbours, rates=rates),
            players=[player.id for player in state.seated(country)],
            deal=[deed for deed in dealt if country in (deed.home, deed.country)],
            as_listed=as_listed,
            remote_guests=remote,
        )
        world.emit(order)
    baton.give_first(world, as_listed)


def _settle_absentees(world: World, params: Start) -> None:
    """Those on the list who have not come are struck off or given to bots, and the rest reseated (F7)."""
    if params.absentees not in (DROP, BOTS):
        raise Refusal(Why.NO_SUCH_OPTION, options=f"{DROP}, {BOTS}")
    kept = {*params.present, *params.needed}
    for player in world.state.playing():
        if player.joined or player.stand_in or player.id in kept:
            continue
        if params.absentees == DROP:
            roster.strike_off(world, player, absent=True)
            continue
        world.emit(SeatHandedOver(player=player.id, reason="to_bot"))
        if not player.valid:
            world.emit(PassportValidated(player=player.id))
    if not params.as_listed:
        even_tables.even_in_lobby(world)


def why_not_start(state: WorldState, waive_passports: bool) -> Refusal | None:
    if state.phase is not Phase.LOBBY:
        return Refusal(Why.ALREADY_STARTED)
    if len(state.playing()) < FEWEST_PLAYERS:
        return Refusal(Why.TOO_FEW_PLAYERS)
    missing = [player.id for player in state.playing() if not player.valid]
    if missing and state.settings.passports == "required" and not waive_passports:
        return Refusal(Why.PASSPORTS_MISSING, players=",".join(missing))
    return None


def _neighbour(country: Country) -> Neighbour:
    kinds = [square.kind for square in country.edition.squares]
    return Neighbour(
        country=country.id,
        go=kinds.index("go") if "go" in kinds else None,
        railroads=[number for number, kind in enumerate(kinds) if kind == "railroad"],
        journey_rent=country.edition.journey_rent,
    )


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    if not why_not_start(state, waive_passports=True):
        yield action(start={"waive_passports": bool(why_not_start(state, waive_passports=False))})


@feature.event
def _game_started(state: WorldState, event: GameStarted) -> None:
    state.phase = Phase.PLAYING


@feature.event
def _table_opened(state: WorldState, event: TableOpened) -> None:
    for seat, player in enumerate(event.players):
        state.players[player].journey, state.players[player].seated_at = 1, seat
        state.players[player].boards.add(event.country)
    for dealt in event.deal:
        state.players[dealt.player].boards.add(event.country)
