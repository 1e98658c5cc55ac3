"""The facilitator moves the bell: more time, less, or a last warning (I18)."""

from dataclasses import dataclass

from coordinator.checks import why_not_running
from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.features import run_sheet
from coordinator.state import MINUTE_MS, WorldState
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import BellMoved
from protos.views_pb2 import WorldView

LONGEST_MINUTES = 24 * 60

feature = WorldFeature()


@feature.state
@dataclass
class Bell:
    moved_to_ms: int = 0


def rings_at_ms(state: WorldState) -> int:
    """0 if no time is set."""
    return state.of(Bell).moved_to_ms or state.settings.minutes * MINUTE_MS


def why_not_add_time(state: WorldState) -> Refusal | None:
    return why_not_running(state) or (None if rings_at_ms(state) else Refusal(Why.NO_BELL))


@feature.console_command("add_time", why_not_add_time)
def add_time(world: World, command: Command) -> None:
    minutes = command.add_time.minutes
    bell_ms = rings_at_ms(world.state) + minutes * MINUTE_MS
    if not 0 < abs(minutes) <= LONGEST_MINUTES or bell_ms <= world.now_ms:
        raise Refusal(Why.BAD_TIME)
    run_sheet.move_warnings(world, minutes)
    world.emit(BellMoved(bell_ms=bell_ms, reason="later" if minutes > 0 else "sooner", minutes=abs(minutes)))


@feature.console_command("give_warning", why_not_running)
def warn(world: World, command: Command) -> None:
    seconds = command.give_warning.seconds or run_sheet.WARNING_SECONDS
    if seconds > run_sheet.LONGEST_NOTICE:
        raise Refusal(Why.BAD_TIME)
    bell_ms = world.now_ms + seconds * 1000
    bell_ms = min(bell_ms, rings_at_ms(world.state) or bell_ms)  # a warning gives no time
    world.emit(BellMoved(bell_ms=bell_ms, reason="warning", seconds=max(0, bell_ms - world.now_ms) // 1000))
    run_sheet.tick_off_warnings(world)


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    shown.bell_ms = rings_at_ms(state)


@feature.event
def _bell_moved(state: WorldState, event: BellMoved) -> None:
    state.of(Bell).moved_to_ms = event.bell_ms
