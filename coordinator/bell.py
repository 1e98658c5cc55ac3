"""The facilitator moves the bell: more time, less, or a last warning (I18)."""

from coordinator import cues
from coordinator.checks import World, why_not_running
from coordinator.state import MINUTE_MS, WorldState
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import BellMoved

LONGEST_MINUTES = 24 * 60


def add_time(world: World, command: Command) -> None:
    require(why_not_add_time(world.state))
    minutes = command.add_time.minutes
    bell_ms = world.state.bell_ms + minutes * MINUTE_MS
    if not 0 < abs(minutes) <= LONGEST_MINUTES or bell_ms <= world.now_ms:
        raise Refusal(Why.BAD_TIME)
    cues.move_warnings(world, minutes)
    world.emit(BellMoved(bell_ms=bell_ms, reason="later" if minutes > 0 else "sooner", minutes=abs(minutes)))


def why_not_add_time(state: WorldState) -> Refusal | None:
    return why_not_running(state) or (None if state.bell_ms else Refusal(Why.NO_BELL))


def warn(world: World, command: Command) -> None:
    require(why_not_running(world.state))
    seconds = command.give_warning.seconds or cues.WARNING_SECONDS
    if seconds > cues.LONGEST_NOTICE:
        raise Refusal(Why.BAD_TIME)
    bell_ms = world.now_ms + seconds * 1000
    bell_ms = min(bell_ms, world.state.bell_ms or bell_ms)  # a warning gives no time
    world.emit(BellMoved(bell_ms=bell_ms, reason="warning", seconds=max(0, bell_ms - world.now_ms) // 1000))
    cues.tick_off_warnings(world)
