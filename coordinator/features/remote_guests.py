"""Who plays at a cardboard table from outside the room (C6)."""

from collections.abc import Iterator

from coordinator.checks import player_named, why_over
from coordinator.feature import World, WorldFeature, action
from coordinator.state import Player, Status, WorldState
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.orders_pb2 import RemotePlayChosen
from protos.views_pb2 import Action

feature = WorldFeature()


@feature.command("play_remotely")
def play_remotely(world: World, command: Command) -> None:
    player, remote = player_named(world.state, command.player), command.play_remotely.remote
    require(_why_not_choose(world.state, player))
    if remote != player.remote:
        world.emit(RemotePlayChosen(player=player.id, reason="remote" if remote else "present"))


def is_remote(state: WorldState, player: Player) -> bool:
    """The game may have been set up anew, with dice on the screen for all."""
    return player.remote and state.settings.dice == "real"


def _why_not_choose(state: WorldState, player: Player) -> Refusal | None:
    if state.settings.dice != "real":
        return Refusal(Why.NOT_CARDBOARD)
    if player.bot:
        return Refusal(Why.ALREADY_BOT, player=player.id)
    if player.status is not Status.PLAYING:
        return Refusal(Why.NOT_PLAYING, player=player.id)
    return why_over(state)


@feature.player_actions("play_remotely")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if state.settings.dice == "real" and not _why_not_choose(state, player):
        yield action(player=player.id, play_remotely={"remote": not player.remote})


@feature.event
def _remote_play_chosen(state: WorldState, event: RemotePlayChosen) -> None:
    state.players[event.player].remote = event.reason == "remote"
