"""The game's lesson. What a teacher has typed of it lies beside the log, so that it can be erased."""

import re
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field

from google.protobuf import json_format

from coordinator.feature import PersonalData, World, WorldFeature
from coordinator.features.run_sheet import OF_THE_MARKET, RunSheet
from coordinator.state import WorldState
from protos.coordinator_events_pb2 import CuesPlanned, LessonChosen
from protos.game_pb2 import Cue
from protos.ledger_pb2 import Paper
from protos.lessons_pb2 import ChartNotes, Lesson
from protos.value_types import CountryId

LESSON_PAPER = "lesson"
_WITHOUT_WORDS = re.compile(r"(endow( [0-9]+)+\n?)+")

feature = WorldFeature()


@feature.state
@dataclass
class ChosenLesson:
    lesson: Lesson = field(default_factory=Lesson)  # without its typed words


def lesson_of(state: WorldState, personal_data: PersonalData) -> Lesson:
    """With its typed words, unless they have been erased."""
    typed = personal_data.get(LESSON_PAPER, Paper()).text
    if typed:
        return json_format.Parse(typed, Lesson(), ignore_unknown_fields=True)
    return copy(state.of(ChosenLesson).lesson)


def choose(world: World, lesson: Lesson) -> None:
    if lesson == lesson_of(world.state, world.stored_personal_data):
        return
    bare = Lesson(
        sentences=lesson.sentences,
        level=lesson.level,
        minutes=lesson.minutes,
        debrief=[ChartNotes(chart=notes.chart) for notes in lesson.debrief],
        position=lesson.position if _WITHOUT_WORDS.fullmatch(lesson.position) else "",
    )
    world.personal_data[LESSON_PAPER] = Paper(
        text="" if bare == lesson else json_format.MessageToJson(lesson)
    )
    world.emit(LessonChosen(lesson=bare))


def table_for(country: CountryId, before: Sequence[str], after: Sequence[str]) -> CountryId:
    """A country that is no longer played gives way to the table with its number, or else to the last."""
    return country if country in after else _with_its_number(country, before, after)


def table_for_cue(cue: Cue, before: Sequence[str], after: Sequence[str]) -> CountryId:
    """On the market a table's number decides its regime, so a cue there always goes by the number."""
    return (_with_its_number if cue.kind in OF_THE_MARKET else table_for)(cue.country, before, after)


def _with_its_number(country: CountryId, before: Sequence[str], after: Sequence[str]) -> CountryId:
    return CountryId(after[min(before.index(country), len(after) - 1)]) if country in before else country


def move_cues(world: World, before: Sequence[str]) -> None:
    """A lesson keeps its devaluation and its ballot, whichever tables the class turns out to have."""
    state = world.state
    if state.of(ChosenLesson).lesson == Lesson() or not (planned := state.of(RunSheet).cues):
        return
    cues = [copy(cue) for cue in planned]
    for cue in cues:
        cue.country = table_for_cue(cue, before, list(state.nations))
    if cues != planned:
        world.emit(CuesPlanned(cues=cues))


@feature.event
def _lesson_chosen(state: WorldState, event: LessonChosen) -> None:
    state.of(ChosenLesson).lesson = event.lesson
    state.of(RunSheet).cues = None  # the lesson before takes its run sheet with it
