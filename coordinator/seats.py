"""Who holds a seat: a phone with its key, or a bot that stands in. And the door by which seats are taken."""

from coordinator.checks import World, player_named
from coordinator.state import Player, Status
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import KeyOffered, KeyRevoked, NamesReopened, RoomLocked, SeatHandedOver


def hand_to_bot(world: World, command: Command) -> None:
    player = player_named(world.state, command.player)
    if player.removed or player.status not in (Status.PLAYING, Status.BANKRUPT):
        raise Refusal(Why.NOT_PLAYING, player=player.id)
    if player.bot or player.stand_in:
        raise Refusal(Why.ALREADY_BOT, player=player.id)
    world.emit(SeatHandedOver(player=player.id, reason="to_bot"))


def take_back(world: World, command: Command) -> None:
    if not player_named(world.state, command.player).stand_in:
        raise Refusal(Why.NO_STAND_IN, player=command.player)
    world.emit(SeatHandedOver(player=command.player, reason="back"))


def revoke_key(world: World, command: Command) -> None:
    player, wish = _person(world, command.player), command.revoke_key
    if wish.on_arrival:
        if not player.offered_key:
            world.emit(KeyOffered(player=player.id))
    elif wish.arrived in (0, player.offered_key):
        world.emit(KeyRevoked(player=player.id, generation=wish.arrived))


def lock(world: World, command: Command) -> None:
    world.emit(RoomLocked(locked=command.lock_room.locked))


def reopen_names(world: World, command: Command) -> None:
    """Also after the end, when everybody comes back for their statement."""
    players = [_person(world, command.player)] if command.player else world.state.players.values()
    world.emit(NamesReopened(players=[player.id for player in players if not (player.bot or player.removed)]))


def _person(world: World, id: str) -> Player:
    player = player_named(world.state, id)
    if player.bot:
        raise Refusal(Why.ALREADY_BOT, player=id)
    if player.removed:
        raise Refusal(Why.NOT_PLAYING, player=id)
    return player
