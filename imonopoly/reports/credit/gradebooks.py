"""The file that each gradebook imports. docs/teach/credit.md names the sources of the formats."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from imonopoly.reports.columns import Cells
from imonopoly.reports.credit.list_ids import IdKind, best_heading, kind_of, usable_ids
from imonopoly.reports.credit.participation import Participant
from imonopoly.reports.csv_text import csv_text
from ledger.refusals import Refusal, Why
from protos import credit_pb2 as rpc

LONGEST_TITLE = 100
# Canvas passes over a column that is called like one of its totals.
_CANVAS_TOTAL = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)")


class Grade(NamedTuple):
    person: Participant
    points: Decimal


@dataclass(frozen=True)
class _Column:
    """The gradebook's new column, and how its students are recognized."""

    title: str
    most: int
    heading: str
    kind: IdKind
    grades: Sequence[Grade]

    def by_id(self, *after: str) -> list[Cells]:
        return [[person.details[self.heading], points, *after] for person, points in self.grades]


def _canvas(column: _Column) -> str:
    if _CANVAS_TOTAL.search(column.title):
        raise Refusal(Why.TITLE_TAKEN_BY_GRADEBOOK, typed=column.title)
    header = ["ID", "SIS User ID", "SIS Login ID", "Section"]
    # Another list's "ID" is not Canvas's, and might be that of a different student there.
    headings = {heading for person, _ in column.grades for heading in person.details}
    is_own_list = "ID" in headings and not headings.isdisjoint(header[1:])
    stands_for = "SIS User ID" if column.kind is IdKind.NUMBER else "SIS Login ID"
    rows: list[Cells] = [["Student", *header, column.title], ["Points Possible", "", "", "", "", column.most]]
    for person, points in column.grades:
        known = person.details if is_own_list else {stands_for: person.details[column.heading]}
        rows.append([person.name, *(known.get(heading, "") for heading in header), points])
    return csv_text(rows)


def _moodle(column: _Column) -> str:
    heading = {IdKind.NUMBER: "ID number", IdKind.USERNAME: "Username", IdKind.EMAIL: "Email address"}
    return csv_text([[heading[column.kind], column.title], *column.by_id()])


def _blackboard(column: _Column) -> str:
    return csv_text([["Username", column.title], *column.by_id()], quoting=csv.QUOTE_ALL)


def _brightspace(column: _Column) -> str:
    heading = "OrgDefinedId" if column.kind is IdKind.NUMBER else "Username"
    return csv_text([[heading, f"{column.title} Points Grade", "End-of-Line Indicator"], *column.by_id("#")])


# Each with the kinds of id by which it knows its students, the best first.
_GRADEBOOKS: dict[int, tuple[Callable[[_Column], str], Sequence[IdKind]]] = {
    rpc.GRADEBOOK_CANVAS: (_canvas, tuple(IdKind)),
    rpc.GRADEBOOK_MOODLE: (_moodle, (IdKind.EMAIL, IdKind.USERNAME, IdKind.NUMBER)),
    rpc.GRADEBOOK_BLACKBOARD: (_blackboard, (IdKind.USERNAME,)),
    rpc.GRADEBOOK_BRIGHTSPACE: (_brightspace, (IdKind.USERNAME, IdKind.NUMBER)),
}


def check(wish: rpc.GradeWish) -> None:
    if wish.gradebook not in _GRADEBOOKS:
        raise Refusal(Why.MALFORMED)


def id_heading(wish: rpc.GradeWish, people: Sequence[Participant]) -> str:
    """The column of the class list that identifies people in this file. Empty if there is none."""
    if any(wish.id_heading in person.details for person in people):
        return wish.id_heading
    return best_heading(people, _GRADEBOOKS[wish.gradebook][1])


def grade_file(wish: rpc.GradeWish, grades: Sequence[Grade], most: int) -> bytes:
    """Whoever has no id of their own is left out, and whoever was in several games has their best."""
    people = [person for person, _ in grades]
    if not (heading := id_heading(wish, people)):
        raise Refusal(Why.NO_GRADEBOOK_ID)
    if not 0 < len(title := " ".join(wish.title.split())) <= LONGEST_TITLE:
        raise Refusal(Why.BAD_GRADE_TITLE, most=LONGEST_TITLE)
    ascending = sorted(grades, key=lambda grade: grade.points)
    usable = usable_ids(heading, people)
    best = {id: grade for grade in ascending if (id := grade.person.details.get(heading)) in usable}
    write, kinds = _GRADEBOOKS[wish.gradebook]
    by_name = sorted(best.values(), key=lambda grade: grade.person.name.casefold())
    return write(_Column(title, most, heading, kind_of(heading, people) or kinds[0], by_name)).encode()
