"""A lesson is written for no class in particular, and is fitted to the tables that a class has."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from coordinator.features.lessons import table_for, table_for_cue
from imonopoly.setup.plan import RATE, Plan
from protos.game_pb2 import Country
from protos.lessons_pb2 import Lesson

HEAD_COUNT = "head_count"


def on_tables(lesson: Plan, countries: Sequence[str]) -> Plan:
    """Its cues and questions move to these tables, and rates and boxes of the others are left out."""
    before = [table.id for table in lesson.tables()]
    after = [table.id for table in replace(lesson, countries=countries).tables()]
    cues = None if lesson.cues is None else [copy(cue) for cue in lesson.cues]
    polls = None if lesson.polls is None else [copy(poll) for poll in lesson.polls]
    for cue in cues or ():
        cue.country = table_for_cue(cue, before, after)
    for poll in polls or ():
        poll.country = table_for(poll.country, before, after)
    rated = after if after[0] == before[0] else ()  # rates are counted in the first country's currency
    settings = {
        key: typed
        for key, typed in lesson.settings.items()
        if not key.startswith(RATE) or key.removeprefix(RATE) in rated
    }
    boxes = {id: box for id, box in lesson.boxes.items() if id in after}
    return replace(lesson, countries=countries, cues=cues, polls=polls, settings=settings, boxes=boxes)


def for_class(lesson: Plan, game: Plan, *, has_people: bool) -> Plan:
    """The class keeps its head count, its bots and its number of tables. A lesson may name the countries."""
    heads = {HEAD_COUNT: game.settings[HEAD_COUNT]} if HEAD_COUNT in game.settings else {}
    plan = replace(
        lesson,
        settings={**lesson.settings, **heads},
        bots=game.bots or lesson.bots,
        own_editions={**game.own_editions, **lesson.own_editions},
        polls=lesson.polls or (),
    )
    if not lesson.countries:
        if len(game.tables()) == 1 or len(lesson.tables()) == 1:
            return plan
        plan = on_tables(plan, game.countries)
        return replace(plan, boxes={**game.boxes, **plan.boxes})
    if not (heads or has_people) or len(lesson.tables()) == 1:
        return plan
    return on_tables(plan, _resized(lesson.tables(), game.tables()))


def without_lesson(game: Plan) -> Plan:
    """The lesson's settings, run sheet and questions go with it."""
    kept = {key: typed for key, typed in game.settings.items() if key == HEAD_COUNT}
    return replace(game, settings=kept, cues=None, polls=(), lesson=Lesson())


def to_keep(game: Plan, lesson: Lesson) -> Plan:
    """Without what belongs to one class."""
    settings = {key: typed for key, typed in game.settings.items() if key != HEAD_COUNT}
    return replace(game, settings=settings, bots=0, lesson=lesson)


def _resized(wanted: Sequence[Country], present: Sequence[Country]) -> list[str]:
    """The lesson's tables come first, and the class's own make up the number."""
    tables = list(wanted[: max(len(present), 2)])
    spare = Counter(table.edition.code for table in tables)
    for table in present:
        spare[table.edition.code] -= 1
        if spare[table.edition.code] < 0 and len(tables) < len(present):
            tables.append(table)
    return [f"{table.edition.code}:{table.rules}" for table in tables]
