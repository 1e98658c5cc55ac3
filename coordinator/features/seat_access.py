"""Revoking a player's key, locking the room, and letting names be taken again."""

from collections.abc import Iterator

from coordinator.checks import player_named
from coordinator.feature import World, WorldFeature, action
from coordinator.state import Player, WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import KeyOffered, KeyRevoked, NamesReopened, RoomLocked
from protos.value_types import PlayerId
from protos.views_pb2 import Action

feature = WorldFeature()


@feature.console_command("revoke_key")
def revoke_key(world: World, command: Command) -> None:
    player, params = _person(world, command.player), command.revoke_key
    if params.on_arrival:
        if not player.offered_key:
            world.emit(KeyOffered(player=player.id))
    elif params.arrived in (0, player.offered_key):
        world.emit(KeyRevoked(player=player.id, generation=params.arrived))


@feature.command("lock_room")
def lock(world: World, command: Command) -> None:
    world.emit(RoomLocked(locked=command.lock_room.locked))


@feature.console_command("reopen_names")
def reopen_names(world: World, command: Command) -> None:
    """Also after the end, when everybody comes back for their statement."""
    players = [_person(world, command.player)] if command.player else world.state.players.values()
    world.emit(NamesReopened(players=[player.id for player in players if not (player.bot or player.removed)]))


def _person(world: World, id: PlayerId) -> Player:
    player = player_named(world.state, id)
    if player.bot:
        raise Refusal(Why.ALREADY_BOT, player=id)
    if player.removed:
        raise Refusal(Why.NOT_PLAYING, player=id)
    return player


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    yield action(lock_room={"locked": not state.locked})


@feature.event
def _names_reopened(state: WorldState, event: NamesReopened) -> None:
    state.names_reopened |= len(event.players) > 1
    for id in event.players:
        player = state.players[id]
        if player.unadmitted:
            player.key_generation = state.position
        player.joined, player.reopened, player.invited, player.unadmitted = False, True, True, False


@feature.event
def _key_revoked(state: WorldState, event: KeyRevoked) -> None:
    """The new key comes from the facilitator's hand, so the name is no longer there for the taking."""
    player = state.players[event.player]
    player.key_generation = event.generation or state.position
    player.joined, player.reopened = True, False
    player.invited = player.unadmitted = player.at_table = False


@feature.event
def _key_offered(state: WorldState, event: KeyOffered) -> None:
    state.players[event.player].offered_at = state.position


@feature.event
def _room_locked(state: WorldState, event: RoomLocked) -> None:
    state.locked = event.locked
    for player in state.players.values() if event.locked else ():
        player.invited = False
