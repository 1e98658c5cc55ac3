"""Whether a genuine key still opens its game."""

from dataclasses import replace

from imonopoly.gateway import assistants
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.room import Room, find_player


def unless_revoked(identity: Identity, keys: Keys, room: Room) -> Identity | None:
    """A key that is newer than the view holds. The result also says whether its player still waits."""
    if identity.role is Role.ASSISTANT:
        return None if assistants.tables_of(room, identity.id) is None else identity
    if identity.issued_by and assistants.tables_of(room, identity.issued_by) is None:
        return None
    if identity.role is not Role.PLAYER:
        return identity if identity.generation >= keys.current(identity).generation else None
    world, player = room.world(), find_player(room, identity.id)
    if not player:
        is_struck_off = int(identity.id.removeprefix("p")) <= world.enrolled
        return None if is_struck_off else replace(identity, waits=True)
    if player.removed or identity.generation < player.key_generation:
        return None
    is_unseen = world.closed and identity.generation > world.position
    waits = player.status == "waiting" or player.unadmitted or is_unseen
    return replace(identity, waits=True) if waits else identity
