"""Who plays: adding people and bots, rejoining (I19), and being renamed or struck off."""

from collections.abc import Iterator
from copy import copy
from itertools import count

from coordinator.checks import nation_named, player_named, why_not_play, why_over
from coordinator.feature import World, WorldFeature, action
from coordinator.features import estates, offices, seating
from coordinator.features.approvals import NAME, PASSPORT, paper_key
from coordinator.names import LONGEST_NAME, tidy_name
from coordinator.short_names import shortened
from coordinator.state import Phase, Player, Status, WorldState
from ledger import notes
from ledger.core import FACILITATOR
from ledger.refusals import Refusal, Why, require
from protos import coordinator_events_pb2 as events
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import PlayerRejoined
from protos.value_types import NOWHERE, CountryId, PlayerId
from protos.views_pb2 import Action

MOST_PLAYERS = 1000

feature = WorldFeature()
feature.records(PlayerRejoined, events.PlayerRenamed)


def why_not_enrol(state: WorldState, country: CountryId = NOWHERE) -> Refusal | None:
    if country:
        nation_named(state, country)
    return why_full(state, len(state.players) + 1) or why_over(state)


@feature.console_command("enrol", why_not_enrol)
def enrol(world: World, command: Command) -> None:
    """Only before the start is a wish for a table granted."""
    require(why_not_enrol(world.state, command.country))
    bot, table = command.enrol.bot, command.country if world.state.phase is Phase.LOBBY else NOWHERE
    seating.seat(world, add(world, name_paper(command.enrol.name), bot=bot, joined=bot), table)


@feature.console_command("fill_tables", why_over)
def fill_tables(world: World, command: Command) -> None:
    sizes = seating.table_sizes(world.state)
    seats = command.fill_tables.seats or max(sizes.values())
    taken = {paper.name for id, paper in world.stored_personal_data.items() if id in world.state.players}
    free = (name for number in count(1) if (name := f"Bot {number}") not in taken)
    newcomers = sum(max(0, seats - size) for size in sizes.values())
    require(why_full(world.state, len(world.state.players) + newcomers))
    for country, size in sizes.items():
        for _ in range(size, seats):
            seating.seat(world, add(world, name_paper(next(free)), bot=True, joined=True), country)


@feature.command("rejoin")
def rejoin(world: World, command: Command) -> None:
    player = player_named(world.state, command.player)
    require(why_not_rejoin(world.state, player))
    world.emit(PlayerRejoined(player=player.id))
    seating.seat(world, player)


@feature.console_command("rename")
def rename(world: World, command: Command) -> None:
    """Mending a typing error must not put a last name on the phones."""
    player = player_named(world.state, command.player)
    paper = copy(world.stored_personal_data.get(player.id, Paper()))
    name = name_paper(command.rename.name).name
    if paper.short_name and world.actor != FACILITATOR:
        paper.short_name = name  # an assistant knows no other
    else:
        paper.name, paper.short_name = name, paper.short_name and shortened(name)
    world.personal_data[player.id] = paper
    world.emit(events.PlayerRenamed(player=player.id))


@feature.console_command("remove", why_over)
def remove(world: World, command: Command) -> None:
    state, wanted = world.state, command.remove.players or [command.player]
    players = {id: player_named(state, id) for id in wanted}
    if state.phase is not Phase.LOBBY and all(player.id in players for player in state.playing()):
        raise Refusal(Why.LAST_PLAYER)
    for player in players.values():
        if state.phase is Phase.LOBBY or player.status is Status.WAITING:
            strike_off(world, player)
            continue
        if player.removed:
            raise Refusal(Why.NOT_PLAYING, player=player.id)
        world.emit(events.PlayerRemoved(player=player.id))
        if player.status is Status.PLAYING:
            estates.expel(world, player)


def why_not_rejoin(state: WorldState, player: Player) -> Refusal | None:
    allowed = state.settings.rejoin and player.status is Status.BANKRUPT and not player.removed
    return why_not_play(state) or (None if allowed else Refusal(Why.NO_REJOINING))


def most_players(game: WorldState | events.GameSetUp) -> int:
    return game.most_players or MOST_PLAYERS


def name_paper(typed: str) -> Paper:
    if not (name := tidy_name(typed)):
        raise Refusal(Why.BAD_NAME, most=LONGEST_NAME)
    return Paper(name=name)


def add(world: World, paper: Paper, **how: bool) -> Player:
    """`how` are the fields of PlayerEnrolled."""
    id = PlayerId(f"p{world.state.enrolled + 1}")
    world.personal_data[id] = paper
    world.emit(events.PlayerEnrolled(player=id, **how))
    return world.state.players[id]


def strike_off(world: World, player: Player, *, absent: bool = False) -> None:
    """The name and the details of somebody who is `absent` are kept, for the gradebook."""
    world.emit(events.PlayerStruckOff(player=player.id, absent=absent))
    notes.erase(
        world, [paper_key(paper, player.id) for paper in ([PASSPORT] if absent else [NAME, PASSPORT])]
    )
    if player.country:
        offices.assign_in_lobby(world, player.country)


def why_full(game: WorldState | events.GameSetUp, players: int) -> Refusal | None:
    return Refusal(Why.ROOM_FULL, most=most) if players > (most := most_players(game)) else None


@feature.player_actions("rejoin")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if player.status is Status.BANKRUPT and not why_not_rejoin(state, player):
        yield action(player=player.id, rejoin={})


@feature.event
def _player_struck_off(state: WorldState, event: events.PlayerStruckOff) -> None:
    del state.players[event.player]


@feature.event
def _player_removed(state: WorldState, event: events.PlayerRemoved) -> None:
    player = state.players[event.player]
    player.removed, player.joined, player.reopened, player.stand_in = True, True, False, False
    player.key_generation, player.invited, player.unadmitted = state.position, False, False


@feature.event
def _player_enrolled(state: WorldState, event: events.PlayerEnrolled) -> None:
    state.players[event.player] = Player(event.player, event.bot, event.joined, listed=not event.joined)
    state.players[event.player].at_table = event.at_table
    state.enrolled += 1
