"""The run sheet: what the console prompts for, minute by minute. No cue ever acts by itself."""

from copy import copy
from dataclasses import dataclass
from itertools import count

from coordinator.checks import nation_named, why_over
from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.state import WorldState
from ledger.reasons import Policy, Regime
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import CueClosed, CuesPlanned
from protos.game_pb2 import Cue
from protos.views_pb2 import ConsoleView

NEWS, REGIME, POLICY = OF_THE_MARKET = ("news", "regime", "policy")
REVALUE, BALLOT, WARNING, PAUSE, *_ = KINDS = ("revalue", "ballot", "warning", "pause", *OF_THE_MARKET)
WITH_A_COUNTRY = (REVALUE, BALLOT, *OF_THE_MARKET)
CHOICES = {REGIME: [*map(str, Regime)], POLICY: [*map(str, Policy)]}
TAKEN, SKIPPED = "taken", "skipped"
WARNING_SECONDS = 120
LONGEST_NOTICE = 3600
PERCENTS = range(-99, 1001)
MOST_CUES = 100

feature = WorldFeature()


@feature.state
@dataclass
class RunSheet:
    cues: list[Cue] | None = None  # until the facilitator touches them, they follow the settings


def sheet(state: WorldState) -> list[Cue]:
    """By minute. A cue for a country that a later set-up has dropped is left out."""
    cues = _suggested(state) if (planned := state.of(RunSheet).cues) is None else planned
    return sorted((cue for cue in cues if cue.country in ("", *state.nations)), key=lambda cue: cue.minute)


@feature.console_command("plan_cues", why_over)
def plan(world: World, command: Command) -> None:
    state, wished = world.state, command.plan_cues.cues
    closed = [cue for cue in sheet(state) if cue.outcome]
    opened = [checked(state, cue) for cue in wished if not cue.outcome]
    if len(closed) + len(opened) > MOST_CUES:
        raise Refusal(Why.BAD_CUE)
    # New ids, so that a tap on a line that has been edited meanwhile does nothing.
    for cue, id in zip(opened, count(max((cue.id for cue in sheet(state)), default=0) + 1), strict=False):
        cue.id = id
    world.emit(CuesPlanned(cues=[*closed, *opened]))


def close(world: World, id: int, outcome: str) -> Cue:
    cue = next((cue for cue in sheet(world.state) if cue.id == id and not cue.outcome), None)
    if not cue:
        raise Refusal(Why.NO_SUCH_CUE)
    if world.state.of(RunSheet).cues is None:
        world.emit(CuesPlanned(cues=sheet(world.state)))
    world.emit(CueClosed(cue=id, outcome=outcome))
    return cue


def move_warnings(world: World, minutes: int) -> None:
    """Else a warning tapped at its old minute would take back the time that was added."""
    cues = [copy(cue) for cue in sheet(world.state)]
    if warnings := [cue for cue in cues if cue.kind == WARNING and not cue.outcome]:
        for cue in warnings:
            cue.minute = max(0, cue.minute + minutes)
        world.emit(CuesPlanned(cues=cues))


def tick_off_warnings(world: World) -> None:
    for cue in sheet(world.state):
        if cue.kind == WARNING and not cue.outcome:
            close(world, cue.id, TAKEN)


def checked(state: WorldState, params: Cue) -> Cue:
    cue = Cue(minute=params.minute, kind=params.kind)
    if params.kind in WITH_A_COUNTRY:
        nation_named(state, params.country)
        cue.country = params.country
    if params.kind in (REVALUE, NEWS):
        require(why_not_percent(params.percent))
        cue.percent = params.percent
    if choices := CHOICES.get(params.kind):
        if params.choice not in choices:
            raise Refusal(Why.NO_SUCH_OPTION, options=", ".join(choices))
        cue.choice = params.choice
    if params.kind in (REVALUE, WARNING):
        cue.seconds = params.seconds
    if params.kind not in KINDS or cue.seconds > LONGEST_NOTICE or cue.minute > 1_000_000:
        raise Refusal(Why.BAD_CUE)
    return cue


def why_not_percent(percent: int) -> Refusal | None:
    if percent and percent in PERCENTS:
        return None
    return Refusal(Why.BAD_PERCENT, least=PERCENTS[0], most=PERCENTS[-1])


def _suggested(state: WorldState) -> list[Cue]:
    """A shock after a third of the game, a ballot once they may open, and the warning."""
    settings, cues = state.settings, []
    if not (minutes := settings.minutes):
        return []
    if state.international:
        abroad = list(state.nations)[1:]
        shaken = "fr" if "fr" in abroad else abroad[-1]
        if settings.devaluation:
            cues.append(Cue(minute=minutes * 9 // 25, kind=REVALUE, country=shaken, percent=-40, seconds=60))
        may_pass = settings.nationalizations or not settings.HasField("nationalizations")
        if may_pass and 0 < settings.ballots_from_minute < minutes - 1:
            voting = next(c for c in ("de", *state.nations) if c in state.nations and c != shaken)
            cues.append(Cue(minute=settings.ballots_from_minute + 1, kind=BALLOT, country=voting))
    if minutes * 60 > WARNING_SECONDS:
        cues.append(Cue(minute=minutes - WARNING_SECONDS // 60, kind=WARNING, seconds=WARNING_SECONDS))
    for id, cue in enumerate(cues, 1):
        cue.id = id
    return cues


@feature.console_view
def _show(shown: ConsoleView, state: WorldState, personal_data: PersonalData) -> None:
    shown.cues.extend(sheet(state))


@feature.event
def _cues_planned(state: WorldState, event: CuesPlanned) -> None:
    state.of(RunSheet).cues = [copy(cue) for cue in event.cues]


@feature.event
def _cue_closed(state: WorldState, event: CueClosed) -> None:
    next(cue for cue in state.of(RunSheet).cues or () if cue.id == event.cue).outcome = event.outcome
