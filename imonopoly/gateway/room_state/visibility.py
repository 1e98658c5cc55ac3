"""How much of the world each kind of viewer is shown."""

from enum import Enum, auto

from ledger.copies import copy
from protos.views_pb2 import PlayerView, Standings, WorldView

MOST_LEADERS = 5


class Visibility(Enum):
    WHOLE = auto()  # the facilitator's
    SHORT_NAMES = auto()
    APPROVED = auto()  # short names, and only what the facilitator has approved


def as_seen(whole: WorldView, visibility: Visibility) -> WorldView:
    if visibility is Visibility.WHOLE:
        return whole
    world = copy(whole)
    for player in world.players:
        if player.short_name:
            player.name, player.short_name = player.short_name, ""
        if visibility is Visibility.APPROVED and player.name_withheld:
            player.name = f"#{player.id.removeprefix('p')}"
    for nation in world.nations:
        if visibility is Visibility.APPROVED and nation.anthem_withheld:
            nation.anthem_title = nation.anthem_lines = ""
    if whole.settings.private_ranks and whole.HasField("standings"):
        world.standings.CopyFrom(_leaders(whole.standings))
    return world


def _leaders(whole: Standings) -> Standings:
    players = [row for row in whole.players if _leads(row.rank, len(whole.players))]
    countries = [row for row in whole.countries if _leads(row.rank, len(whole.countries))]
    return Standings(players=players, countries=countries, unlisted=len(whole.players) - len(players))


def _leads(rank: int, count: int) -> bool:
    """Never in the lower half, or a small class could tell who is last. `news/leaders.ts` counts likewise."""
    return rank <= min(MOST_LEADERS, max(count // 2, 1))


def private_standings(whole: WorldView, player: str | None) -> WorldView | None:
    """What `as_seen` leaves out of the standings: one player's line, or with None all that a console lacks.

    It is to be sent after that view, into which protobuf then merges it.
    """
    if not (whole.settings.private_ranks and whole.HasField("standings")):
        return None
    ranked, leaders = whole.standings, _leaders(whole.standings)
    rows = [row for row in ranked.players[len(leaders.players) :] if player in (None, row.player)]
    countries = ranked.countries[len(leaders.countries) :] if player is None else ()
    rest = Standings(players=rows, countries=countries, unlisted=leaders.unlisted - len(rows))
    return WorldView(standings=rest)


def for_a_stranger(whole: WorldView, own: str, free: set[str]) -> WorldView:
    """A closed room shows only the seat that they wait for, or the names that can be taken."""
    world = WorldView(
        game=whole.game, position=whole.position, phase=whole.phase, locked=whole.locked, closed=True
    )
    for player in whole.players:
        name = player.short_name or player.name
        if player.id == own:  # with no name, which would tell whether the one that they typed is on the list
            world.players.append(PlayerView(id=own, status="waiting", joined=True))
        elif player.id in free:
            hidden = f"#{player.id.removeprefix('p')}"
            world.players.add(id=player.id, name=hidden if player.name_withheld else name)
    return world
