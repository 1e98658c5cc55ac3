"""Points for coming, playing and answering. Nothing here knows who won."""

from decimal import Decimal
from fractions import Fraction

from imonopoly.reports.credit.participation import Mover, Participant
from ledger.refusals import Refusal, Why
from protos.credit_pb2 import Points

MOST_POINTS = 1000


def check(points: Points) -> None:
    for _, number in points.ListFields():
        if number > MOST_POINTS:
            raise Refusal(Why.BAD_NUMBER, typed=number, least=0, most=MOST_POINTS)


def most(points: Points) -> int:
    return points.coming + points.playing + points.answering


def is_late(person: Participant, points: Points) -> bool:
    return person.came_ms is not None and person.came_ms > points.late_after_minutes * 60_000


def earned(person: Participant, points: Points) -> Decimal:
    """What was due before somebody came does not count against them: being late has its own price."""
    if person.came_ms is None:
        return Decimal(0)
    asked = person.asked_since_coming | person.answered
    total = (
        (min(points.coming_late, points.coming) if is_late(person, points) else points.coming)
        + points.playing * _share(person.moves[Mover.SELF], person.moves_since_coming)
        + points.answering * _share(len(person.answered), len(asked))
    )
    return Decimal(round(total * 100)) / 100


def _share(done: int, due: int) -> Fraction:
    return Fraction(done, due) if due else Fraction(1)
