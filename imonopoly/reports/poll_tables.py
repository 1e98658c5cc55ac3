"""The rows of the exported questions and answers."""

from collections.abc import Iterator
from decimal import Decimal

from coordinator.features.poll_answers import with_authors
from coordinator.features.poll_plan import Polls, worded
from coordinator.state import WorldState
from imonopoly.poll_wording import in_words
from imonopoly.reports.columns import Cell, Cells, seconds
from imonopoly.reports.debrief import Analysis
from imonopoly.reports.debrief.predictions import poll_results
from imonopoly.storage.record import Record
from imonopoly.translator import Translator
from ledger.core import COORDINATOR
from protos.coordinator_events_pb2 import PollAnswered, PollAsked


def questions(analysis: Analysis, record: Record) -> Iterator[Cells]:
    asked = _first_moments(record, PollAsked) if analysis.world.of(Polls).asked else {}
    for result in poll_results(analysis, record):
        poll = in_words(result.poll, Translator())
        outcome = _number(round(result.outcome, 4)) if result.HasField("outcome") else ""
        wording: Cells = [poll.kind, poll.when, poll.text, " | ".join(poll.choices)]
        yield [*asked[poll.id], poll.id, *wording, poll.figure, poll.country, outcome, result.answered]


def answers(record: Record, world: WorldState) -> Iterator[Cells]:
    asked = world.of(Polls).asked
    polls = {id: in_words(worded(poll, record.personal_data), Translator()) for id, poll in asked.items()}
    given = _first_moments(record, PollAnswered) if polls else {}
    for one in with_authors(world, record.personal_data):
        is_choice = one.HasField("choice")
        yield [
            *given[one.id],
            one.poll,
            one.player,
            one.choice + 1 if is_choice else "",
            _number(one.number) if one.HasField("number") else "",
            polls[one.poll].choices[one.choice] if is_choice else one.text,
            int(one.approved),
        ]


def _first_moments(record: Record, kind: type[PollAsked | PollAnswered]) -> dict[int, Cells]:
    """The seq and time of each, by its id."""
    moments: dict[int, Cells] = {}
    for step in record.steps():
        for entry in step.entries if step.commit.ledger == COORDINATOR else ():
            if isinstance(event := entry.event, kind):
                id = event.poll.id if isinstance(event, PollAsked) else event.id
                moments.setdefault(id, [entry.seq, seconds(step.commit.game_ms)])
    return moments


def _number(value: float) -> Cell:
    return int(value) if value.is_integer() else Decimal(repr(value))
