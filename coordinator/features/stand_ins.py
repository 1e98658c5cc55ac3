"""A bot plays for somebody who is away, until they take their seat back."""

from collections.abc import Iterator

from coordinator.checks import player_named
from coordinator.feature import World, WorldFeature, action
from coordinator.state import Phase, Player, Status, WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import SeatHandedOver
from protos.views_pb2 import Action

feature = WorldFeature()


@feature.command("hand_to_bot")
def hand_to_bot(world: World, command: Command) -> None:
    player = player_named(world.state, command.player)
    if player.removed or player.status not in (Status.PLAYING, Status.BANKRUPT):
        raise Refusal(Why.NOT_PLAYING, player=player.id)
    if player.bot or player.stand_in:
        raise Refusal(Why.ALREADY_BOT, player=player.id)
    world.emit(SeatHandedOver(player=player.id, reason="to_bot"))


@feature.command("take_seat_back")
def take_back(world: World, command: Command) -> None:
    if not player_named(world.state, command.player).stand_in:
        raise Refusal(Why.NO_STAND_IN, player=command.player)
    world.emit(SeatHandedOver(player=command.player, reason="back"))


@feature.player_actions("take_seat_back")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if player.stand_in and state.phase is not Phase.ENDED:
        yield action(player=player.id, take_seat_back={})


@feature.facilitator_actions
def _facilitator_offers(state: WorldState) -> Iterator[Action]:
    if state.phase is not Phase.ENDED:
        yield action(hand_to_bot={})


@feature.event
def _seat_handed_over(state: WorldState, event: SeatHandedOver) -> None:
    player = state.players[event.player]
    player.stand_in = event.reason == "to_bot"
    player.had_stand_in |= player.stand_in
