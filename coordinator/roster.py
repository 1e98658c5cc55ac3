"""Who plays: the class list, joining, latecomers and rejoining (I19), and being struck off."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from coordinator import estates, offices, seating
from coordinator.approvals import NAME, PASSPORT, paper_key
from coordinator.checks import World, nation_named, player_named, why_not_play, why_not_running, why_over
from coordinator.state import Phase, Player, Status, WorldState
from ledger import notes
from ledger.refusals import Refusal, Why, require
from protos import coordinator_events_pb2 as events
from protos.cluster_pb2 import Arrangement, Listed
from protos.commands_pb2 import Command, RosterLine
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import PlayerRejoined

MOST_PLAYERS = 1000
LONGEST_NAME = 60


def set_up(world: World, arrangement: Arrangement) -> None:
    """Whoever has joined stays in: at their table if the countries are the same, or if they asked for it."""
    state = world.state
    if state.phase is not Phase.LOBBY:
        raise Refusal(Why.ALREADY_STARTED)
    people = [player for player in state.players.values() if not player.bot]
    require(_why_full(arrangement.game, len(people) + len(arrangement.roster) + len(arrangement.bots)))
    before = list(state.nations)
    world.emit(arrangement.game)
    moving = [] if list(state.nations) == before else people
    homeless = [player for player in moving if not (player.wished_home and player.home in state.nations)]
    homeless += _list(world, arrangement.roster)
    homeless += [_enrol(world, name, bot=True, joined=True) for name in arrangement.bots]
    seating.spread(world, homeless)


def join(world: World, command: Command) -> None:
    state = world.state
    if state.locked:
        raise Refusal(Why.ROOM_LOCKED)
    if listed := command.player or _free_seat_named(world, command.join.name):
        require(why_not_take(state, player_named(state, listed)))
        world.emit(events.PlayerJoined(player=listed))
        return
    require(why_not_enrol(state, command.country))
    player = _enrol(world, command.join.name, bot=False, joined=True)
    if state.phase is Phase.LOBBY:
        seating.seat(world, player, command.country)


def enrol(world: World, command: Command) -> None:
    """Only before the start is a wish for a table granted."""
    require(why_not_enrol(world.state, command.country))
    bot, wish = command.enrol.bot, command.country if world.state.phase is Phase.LOBBY else ""
    seating.seat(world, _enrol(world, command.enrol.name, bot=bot, joined=bot), wish)


def enrol_roster(world: World, command: Command) -> None:
    state, wish = world.state, command.enrol_roster
    if wish.replace and state.phase is not Phase.LOBBY:
        raise Refusal(Why.ALREADY_STARTED)
    require(why_over(state))
    for player in [player for player in state.players.values() if wish.replace and not player.joined]:
        _strike_off(world, player)
    if state.phase is Phase.LOBBY:
        seating.spread(world, _list(world, wish.lines))
        return
    for line in wish.lines:
        require(why_not_enrol(state, line.country))
        seating.seat(world, _enrol(world, line.name, bot=False, joined=False), line.country)


def fill_tables(world: World, command: Command) -> None:
    require(why_over(world.state))
    sizes = seating.crowds(world.state)
    seats = command.fill_tables.seats or max(sizes.values())
    taken = {world.stored_papers[id].name for id in world.state.players if id in world.stored_papers}
    names = (name for number in count(1) if (name := f"Bot {number}") not in taken)
    newcomers = sum(max(0, seats - size) for size in sizes.values())
    require(_why_full(world.state, len(world.state.players) + newcomers))
    for country, size in sizes.items():
        for _ in range(size, seats):
            seating.seat(world, _enrol(world, next(names), bot=True, joined=True), country)


def admit(world: World, command: Command) -> None:
    require(why_not_running(world.state))
    player = player_named(world.state, command.player)
    if player.status is not Status.WAITING:
        raise Refusal(Why.NOT_WAITING, player=player.id)
    if command.country:
        nation_named(world.state, command.country)
    seating.seat(world, player, command.country)


def rejoin(world: World, command: Command) -> None:
    player = player_named(world.state, command.player)
    require(why_not_rejoin(world.state, player))
    world.emit(PlayerRejoined(player=player.id))
    seating.seat(world, player)


def rename(world: World, command: Command) -> None:
    player = player_named(world.state, command.player)
    world.papers[player.id] = _name_paper(command.rename.name)
    world.emit(events.PlayerRenamed(player=player.id))


def remove(world: World, command: Command) -> None:
    state, player = world.state, player_named(world.state, command.player)
    require(why_over(state))
    if state.phase is Phase.LOBBY or player.status is Status.WAITING:
        _strike_off(world, player)
        return
    if player.removed:
        raise Refusal(Why.NOT_PLAYING, player=player.id)
    if state.playing() == [player]:
        raise Refusal(Why.LAST_PLAYER)
    world.emit(events.PlayerRemoved(player=player.id))
    if player.status is Status.PLAYING:
        estates.expel(world, player)


def why_not_take(state: WorldState, player: Player) -> Refusal | None:
    if player.joined:
        return Refusal(Why.SEAT_TAKEN, player=player.id)
    return None if player.reopened else why_over(state)


def why_not_rejoin(state: WorldState, player: Player) -> Refusal | None:
    allowed = state.settings.rejoin and player.status is Status.BANKRUPT and not player.removed
    return why_not_play(state) or (None if allowed else Refusal(Why.NO_REJOINING))


def why_not_enrol(state: WorldState, country: str = "") -> Refusal | None:
    if country:
        nation_named(state, country)
    return _why_full(state, len(state.players) + 1) or why_over(state)


def most_players(game: WorldState | events.GameSetUp) -> int:
    return game.most_players or MOST_PLAYERS


def tidy_name(typed: str) -> str:
    """Empty if it cannot be a name: too long, invisible, or with control characters."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    categories = {unicodedata.category(character) for character in name}
    return "" if len(name) > LONGEST_NAME or "Cc" in categories or categories <= {"Cf", "Zs", "Mn"} else name


def told_apart(names: Iterable[str]) -> list[str]:
    """A second player of the same name gets a number, and one that makes nobody else's name."""
    told = list(names)
    taken, seen = {name.casefold() for name in told}, set()
    for index, name in enumerate(told):
        if name.casefold() in seen:
            told[index] = next(new for n in count(2) if (new := f"{name} ({n})").casefold() not in taken)
            taken.add(told[index].casefold())
        seen.add(name.casefold())
    return told


def _why_full(game: WorldState | events.GameSetUp, players: int) -> Refusal | None:
    return Refusal(Why.ROOM_FULL, most=most) if players > (most := most_players(game)) else None


def _free_seat_named(world: World, typed: str) -> str:
    """Someone who types their name, though it is on the roster, must not become a second player."""
    name, papers = tidy_name(typed).casefold(), world.stored_papers
    free = (id for id, player in world.state.players.items() if not player.joined and id in papers)
    return next((id for id in free if name and papers[id].name.casefold() == name), "")


def _list(world: World, lines: Iterable[Listed | RosterLine]) -> list[Player]:
    """Enrols them before the start, and gives those who have asked for no table."""
    homeless = []
    for line in lines:
        require(why_not_enrol(world.state, line.country))
        player = _enrol(world, line.name, bot=False, joined=False)
        if line.country:
            seating.give_home(world, player, line.country, wished=True)
        else:
            homeless.append(player)
    return homeless


def _enrol(world: World, typed: str, *, bot: bool, joined: bool) -> Player:
    id = f"p{world.state.enrolled + 1}"
    world.papers[id] = _name_paper(typed)
    world.emit(events.PlayerEnrolled(player=id, bot=bot, joined=joined))
    return world.state.players[id]


def _name_paper(typed: str) -> Paper:
    if not (name := tidy_name(typed)):
        raise Refusal(Why.BAD_NAME, most=LONGEST_NAME)
    return Paper(name=name)


def _strike_off(world: World, player: Player) -> None:
    world.emit(events.PlayerStruckOff(player=player.id))
    notes.erase(world, [paper_key(paper, player.id) for paper in (NAME, PASSPORT)])
    if player.country:
        offices.share_out(world, player.country)
