"""Who plays: the class list, bots, rejoining (I19), and being renamed or struck off."""

from collections.abc import Iterable
from copy import copy
from itertools import count

from coordinator import estates, names, offices, seating
from coordinator.approvals import NAME, PASSPORT, paper_key
from coordinator.checks import World, nation_named, player_named, why_not_play, why_over
from coordinator.names import LONGEST_NAME, tidy_name
from coordinator.state import Phase, Player, Status, WorldState
from ledger import notes
from ledger.core import FACILITATOR
from ledger.refusals import Refusal, Why, require
from protos import coordinator_events_pb2 as events
from protos.cluster_pb2 import Arrangement, Listed
from protos.commands_pb2 import Command, RosterLine
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import PlayerRejoined

MOST_PLAYERS = 1000
MOST_DETAILS = 20  # of one person
LONGEST_DETAIL = 200


def set_up(world: World, arrangement: Arrangement) -> None:
    """Whoever has joined stays in: at their table if the countries are the same, or if they asked for it."""
    state = world.state
    if state.phase is not Phase.LOBBY:
        raise Refusal(Why.ALREADY_STARTED)
    people = [player for player in state.players.values() if not player.bot]
    require(_why_full(arrangement.game, len(people) + len(arrangement.roster) + len(arrangement.bots)))
    before = list(state.nations)
    world.emit(arrangement.game)
    moving = [] if list(state.nations) == before else [player for player in people if player.home]
    homeless = [player for player in moving if not (player.wished_home and player.home in state.nations)]
    homeless += _list(world, arrangement.roster)
    homeless += [add(world, name_paper(name), bot=True, joined=True) for name in arrangement.bots]
    seating.spread(world, homeless)


def enrol(world: World, command: Command) -> None:
    """Only before the start is a wish for a table granted."""
    require(why_not_enrol(world.state, command.country))
    bot, wish = command.enrol.bot, command.country if world.state.phase is Phase.LOBBY else ""
    seating.seat(world, add(world, name_paper(command.enrol.name), bot=bot, joined=bot), wish)


def enrol_roster(world: World, command: Command) -> None:
    state, wish = world.state, command.enrol_roster
    if wish.replace and state.phase is not Phase.LOBBY:
        raise Refusal(Why.ALREADY_STARTED)
    require(why_over(state))
    for player in [player for player in state.players.values() if wish.replace and not player.joined]:
        strike_off(world, player)
    homeless = _list(world, wish.lines)
    if state.phase is Phase.LOBBY:
        seating.spread(world, homeless)


def fill_tables(world: World, command: Command) -> None:
    require(why_over(world.state))
    sizes = seating.crowds(world.state)
    seats = command.fill_tables.seats or max(sizes.values())
    taken = {world.stored_papers[id].name for id in world.state.players if id in world.stored_papers}
    free = (name for number in count(1) if (name := f"Bot {number}") not in taken)
    newcomers = sum(max(0, seats - size) for size in sizes.values())
    require(_why_full(world.state, len(world.state.players) + newcomers))
    for country, size in sizes.items():
        for _ in range(size, seats):
            seating.seat(world, add(world, name_paper(next(free)), bot=True, joined=True), country)


def rejoin(world: World, command: Command) -> None:
    player = player_named(world.state, command.player)
    require(why_not_rejoin(world.state, player))
    world.emit(PlayerRejoined(player=player.id))
    seating.seat(world, player)


def rename(world: World, command: Command) -> None:
    """Mending a typing error must not put a last name on the phones."""
    player = player_named(world.state, command.player)
    paper, name = copy(world.stored_papers.get(player.id, Paper())), name_paper(command.rename.name).name
    if paper.short_name and world.actor != FACILITATOR:
        paper.short_name = name  # an assistant knows no other
    else:
        paper.name, paper.short_name = name, paper.short_name and names.shortened(name)
    world.papers[player.id] = paper
    world.emit(events.PlayerRenamed(player=player.id))


def remove(world: World, command: Command) -> None:
    state, wanted = world.state, command.remove.players or [command.player]
    players = {id: player_named(state, id) for id in wanted}
    require(why_over(state))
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


def why_not_enrol(state: WorldState, country: str = "") -> Refusal | None:
    if country:
        nation_named(state, country)
    return _why_full(state, len(state.players) + 1) or why_over(state)


def most_players(game: WorldState | events.GameSetUp) -> int:
    return game.most_players or MOST_PLAYERS


def name_paper(typed: str) -> Paper:
    if not (name := tidy_name(typed)):
        raise Refusal(Why.BAD_NAME, most=LONGEST_NAME)
    return Paper(name=name)


def add(world: World, paper: Paper, **how: bool) -> Player:
    """`how` are the fields of PlayerEnrolled."""
    id = f"p{world.state.enrolled + 1}"
    world.papers[id] = paper
    world.emit(events.PlayerEnrolled(player=id, **how))
    return world.state.players[id]


def strike_off(world: World, player: Player) -> None:
    world.emit(events.PlayerStruckOff(player=player.id))
    notes.erase(world, [paper_key(paper, player.id) for paper in (NAME, PASSPORT)])
    if player.country:
        offices.share_out(world, player.country)


def _why_full(game: WorldState | events.GameSetUp, players: int) -> Refusal | None:
    return Refusal(Why.ROOM_FULL, most=most) if players > (most := most_players(game)) else None


def _list(world: World, lines: Iterable[Listed | RosterLine]) -> list[Player]:
    """Enrols them, and gives those who have yet to be seated.

    They are taken by lot. A class list is no secret, so ids or seats in its order would name everybody in an
    anonymous export or an erased game.
    """
    homeless = []
    for line in world.chance.shuffled(lines, f"roster/{world.next_id()}"):
        require(why_not_enrol(world.state, line.country))
        player = add(world, _listed_paper(line), by_lot=True)
        if world.state.phase is not Phase.LOBBY:
            seating.seat(world, player, line.country)
        elif line.country:
            seating.give_home(world, player, line.country, wished=True)
        else:
            homeless.append(player)
    return homeless


def _listed_paper(line: Listed | RosterLine) -> Paper:
    paper = name_paper(line.name)
    paper.short_name = name_paper(line.short_name).name if line.short_name else ""
    if len(line.details) > MOST_DETAILS:
        raise Refusal(Why.TOO_MANY_DETAILS, most=MOST_DETAILS)
    for detail in line.details:
        for text, most in ((detail.heading, LONGEST_NAME), (detail.value, LONGEST_DETAIL)):
            if len(text) > most:
                raise Refusal(Why.TEXT_TOO_LONG, most=most)
        paper.details.add(heading=notes.printable(detail.heading), value=notes.printable(detail.value))
    return paper
