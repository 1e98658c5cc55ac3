"""What a lesson's file has beside a set-up."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from coordinator.features.presenting import CHARTS
from coordinator.names import visible
from imonopoly.bad_input import BadInput, unknown
from ledger.notes import printable
from protos.lessons_pb2 import ChartNotes, Lesson

SHIPPED = ("devaluation", "unequal-starts", "foreign-investment", "attack-on-the-peg", "who-knew-first")
LEVELS = ("beginner", "intermediate", "advanced")
LONGEST_TITLE = 80
LONGEST_NOTE = 600
LONGEST_POSITION = 100_000
MOST_MINUTES = 1000
_TAKES = {
    "lesson": "one table, headed [lesson]",
    "title": f"text in quotes, of up to {LONGEST_TITLE} characters",
    **dict.fromkeys(("aim", "ask", "listen"), f"text in quotes, of up to {LONGEST_NOTE} characters"),
    "level": " or ".join(LEVELS),
    "minutes": f"a whole number from 0 to {MOST_MINUTES}",
    "position": 'a game script between """ and """',
    "sentences": " or ".join(SHIPPED),
    "debrief": "a table for each chart, headed [[lesson.debrief]]",
    "chart": 'the name of a chart, such as "inequality"',
}


class ChartKeys(BaseModel):
    """Each `[[lesson.debrief]]` is a chart of the debrief, in order. With none it has the usual three."""

    model_config = ConfigDict(extra="forbid", strict=True)

    chart: str = Field(description=f"One of {', '.join(CHARTS)}.")
    ask: str = Field(
        "", max_length=LONGEST_NOTE, description="The question to ask. Each chart has a usual one."
    )
    listen: str = Field("", max_length=LONGEST_NOTE, description="What to listen for in the answers.")


class LessonKeys(BaseModel):
    """`[lesson]` makes the set-up a lesson, which the console's first step and `--lesson` can choose."""

    model_config = ConfigDict(extra="forbid", strict=True)

    title: str = Field("", max_length=LONGEST_TITLE, description="What the lesson is called.")
    aim: str = Field("", max_length=LONGEST_NOTE, description="What the class will learn.")
    level: str = Field("", description=f"One of {', '.join(LEVELS)}.")
    minutes: int = Field(0, ge=0, le=MOST_MINUTES, description="The whole lesson's length, with its debrief.")
    position: str = Field(
        "",
        max_length=LONGEST_POSITION,
        description="A starting position, as a game script that names no pupil.",
    )
    sentences: str = Field(
        "", description="The name of a shipped lesson, whose translated words stand wherever none are typed."
    )
    debrief: list[ChartKeys] = Field([], description="The charts, as below.")


def read_lesson(keys: LessonKeys) -> Lesson:
    lesson = Lesson(
        sentences=keys.sentences.lower(),
        title=printable(visible(keys.title)).strip(),
        aim=printable(keys.aim).strip(),
        level=keys.level.lower(),
        minutes=keys.minutes,
        position=keys.position.strip(),
    )
    if lesson.sentences and lesson.sentences not in SHIPPED:
        raise unknown("shipped lesson", keys.sentences, SHIPPED)
    if lesson.level and lesson.level not in LEVELS:
        raise unknown("level", keys.level, LEVELS)
    return lesson


def add_chart(lesson: Lesson, keys: ChartKeys) -> None:
    if (chart := keys.chart.lower()) not in CHARTS:
        raise unknown("chart", keys.chart, CHARTS)
    if any(notes.chart == chart for notes in lesson.debrief):
        raise BadInput(f"the debrief has the chart {chart} twice")
    lesson.debrief.append(
        ChartNotes(chart=chart, ask=printable(keys.ask).strip(), listen=printable(keys.listen).strip())
    )


def lesson_table(lesson: Lesson) -> dict[str, Any]:
    table = {key: value for key in LessonKeys.model_fields if (value := getattr(lesson, key))}
    if lesson.debrief:
        table["debrief"] = [{key.name: text for key, text in notes.ListFields()} for notes in lesson.debrief]
    return table


def lesson_misfit(error: Mapping[str, Any]) -> str:
    """Words what pydantic has found wrong under `[lesson]`."""
    keys = [key for key in error["loc"] if isinstance(key, str)]
    if error["type"] == "extra_forbidden":
        return str(unknown("key", keys[-1], (ChartKeys if len(keys) > 2 else LessonKeys).model_fields))
    if error["type"] == "missing":
        return "every [[lesson.debrief]] needs its chart"
    return f"{keys[-1]} takes {_TAKES[keys[-1]]}"
