"""How much of the world each kind of viewer is shown."""

from enum import Enum, auto

from ledger.copies import copy
from protos.views_pb2 import PlayerView, WorldView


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
    return world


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
