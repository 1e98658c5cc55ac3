"""Who plays, and where they start: the spread over the countries (I1), latecomers and rejoining (I19)."""

import unicodedata

from coordinator import offices, travel
from coordinator.checks import World, nation_named, player_named, why_not_play, why_not_running, why_over
from coordinator.state import Phase, Player, Status, WorldState
from ledger.reasons import Journey
from ledger.refusals import Refusal, Why, require
from protos.cluster_pb2 import Arrangement
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import HomeGiven, PassportValidated, PlayerEnrolled, PlayerJoined
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import Admitted, PlayerRejoined

MOST_PLAYERS = 1000
LONGEST_NAME = 60


def set_up(world: World, arrangement: Arrangement) -> None:
    """Whoever has joined stays in: at their table if the countries are the same, or if they asked for it."""
    state = world.state
    if state.phase is not Phase.LOBBY:
        raise Refusal(Why.ALREADY_STARTED)
    people = [player for player in state.players.values() if not player.bot]
    if len(people) + len(arrangement.roster) + len(arrangement.bots) > MOST_PLAYERS:
        raise Refusal(Why.ROOM_FULL, most=MOST_PLAYERS)
    before = list(state.nations)
    world.emit(arrangement.game)
    moving = [] if list(state.nations) == before else people
    homeless = [player for player in moving if not (player.wished_home and player.home in state.nations)]
    for listed in arrangement.roster:
        player = _enrol(world, listed.name, bot=False, joined=False)
        if listed.country:
            _give_home(world, player, listed.country, wished=True)
        else:
            homeless.append(player)
    homeless += [_enrol(world, name, bot=True, joined=True) for name in arrangement.bots]
    crowds = _crowds(state, without={player.id for player in homeless})
    for player in homeless:
        _give_home(world, player, min(crowds, key=crowds.__getitem__))
        crowds[player.country] += 1
    for country in state.nations:
        offices.share_out(world, country)


def join(world: World, command: Command) -> None:
    if listed := command.player or _free_seat_named(world, command.join.name):
        require(why_over(world.state))
        if player_named(world.state, listed).joined:
            raise Refusal(Why.SEAT_TAKEN, player=listed)
        world.emit(PlayerJoined(player=listed))
        return
    require(why_not_enrol(world.state, command.country))
    player = _enrol(world, command.join.name, bot=False, joined=True)
    if world.state.phase is Phase.LOBBY:
        _seat(world, player, command.country)


def enrol(world: World, command: Command) -> None:
    require(why_not_enrol(world.state, command.country))
    bot = command.enrol.bot
    _seat(world, _enrol(world, command.enrol.name, bot=bot, joined=bot), command.country)


def admit(world: World, command: Command) -> None:
    require(why_not_running(world.state))
    player = player_named(world.state, command.player)
    if player.status is not Status.WAITING:
        raise Refusal(Why.NOT_WAITING, player=player.id)
    _seat(world, player, "")


def rejoin(world: World, command: Command) -> None:
    player = player_named(world.state, command.player)
    require(why_not_rejoin(world.state, player))
    world.emit(PlayerRejoined(player=player.id))
    _seat(world, player, "")


def why_not_rejoin(state: WorldState, player: Player) -> Refusal | None:
    allowed = state.settings.rejoin and player.status is Status.BANKRUPT
    return why_not_play(state) or (None if allowed else Refusal(Why.NO_REJOINING))


def why_not_enrol(state: WorldState, country: str = "") -> Refusal | None:
    if country:
        nation_named(state, country)
    if len(state.players) >= MOST_PLAYERS:
        return Refusal(Why.ROOM_FULL, most=MOST_PLAYERS)
    return why_over(state)


def tidy_name(typed: str) -> str:
    """Empty if it cannot be a name: too long, invisible, or with control characters."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    categories = {unicodedata.category(character) for character in name}
    return "" if len(name) > LONGEST_NAME or "Cc" in categories or categories <= {"Cf", "Zs", "Mn"} else name


def _free_seat_named(world: World, typed: str) -> str:
    """Someone who types their name, though it is on the roster, must not become a second player."""
    name, papers = tidy_name(typed).casefold(), world.stored_papers
    free = (id for id, player in world.state.players.items() if not player.joined and id in papers)
    return next((id for id in free if papers[id].name.casefold() == name), "")


def _enrol(world: World, typed: str, *, bot: bool, joined: bool) -> Player:
    if not (name := tidy_name(typed)):
        raise Refusal(Why.BAD_NAME, most=LONGEST_NAME)
    id = f"p{world.state.enrolled + 1}"
    world.emit(PlayerEnrolled(player=id, bot=bot, joined=joined))
    world.papers[id] = Paper(name=name)
    return world.state.players[id]


def _seat(world: World, player: Player, wish: str) -> None:
    """Only before the start is a wish for a table granted."""
    state = world.state
    if state.phase is Phase.LOBBY:
        _give_home(world, player, wish or _smallest_table(state), wished=bool(wish))
        offices.share_out(world, player.country)
        return
    _give_home(world, player, _smallest_table(state))
    order = Admitted(
        country=player.country, player=player.id, reason=Journey.LATECOMER, journey=player.journey + 1
    )
    travel.admit(world, order)


def _give_home(world: World, player: Player, country: str, *, wished: bool = False) -> None:
    state = world.state
    world.emit(HomeGiven(player=player.id, country=country, wished=wished))
    unchecked = state.phase is not Phase.LOBBY and state.settings.passports == "optional"
    if not player.valid and (player.bot or unchecked):
        world.emit(PassportValidated(player=player.id))


def _smallest_table(state: WorldState) -> str:
    crowds = _crowds(state, without=set())
    return min(crowds, key=crowds.__getitem__)


def _crowds(state: WorldState, without: set[str]) -> dict[str, int]:
    crowds = dict.fromkeys(state.nations, 0)
    for player in state.playing():
        if player.id not in without:
            crowds[player.country] += 1
    return crowds
