"""A lesson's starting position, which must fit any class and so names no pupil."""

from collections.abc import Iterable
from dataclasses import replace

from imonopoly.bad_input import BadInput
from imonopoly.players.scripts.position_script import Position, try_out
from imonopoly.players.scripts.runner import steps_of
from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import seed_from
from ledger.refusals import Refusal, Why
from protos.lessons_pb2 import Lesson

SOURCE = "the lesson's position"


def position_in(lesson: Lesson | None) -> Position | None:
    return Position(SOURCE, lesson.position) if lesson and lesson.position else None


def check_position(plan: Plan) -> None:
    """It is tried on bots alone, so that a name which no `player` line gives is refused."""
    if position := position_in(plan.lesson):
        try_out(position, replace(plan, bots=2).arrangement(""), seed_from(0))


def fit_for_lesson(script: str, names: Iterable[str]) -> str:
    """Without its comments, which may name anybody, and its set-up, which the lesson has already."""
    steps = [step for _, step in steps_of(script) if step[0].lower() not in ("game", "set")]
    spellings = ((words[0], "_".join(words)) for name in names if (words := name.casefold().split()))
    pupils = {spelling for both in spellings for spelling in both}
    parts = (word for step in steps for word in step[:2] if not word.isdigit())
    if named := next((word for word in parts if word.casefold() in pupils), None):
        raise BadInput("the position names a pupil", refusal=Refusal(Why.POSITION_NAMES_PUPIL, typed=named))
    return "\n".join(" ".join(step) for step in steps)
