"""Puts into the order of the players' numbers what the coordinator did by going down the class list."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any

from google.protobuf.message import Message

from coordinator.features.erasing import NOTE
from imonopoly.storage.record import Record, Replay
from imonopoly.storage.renumbering.random_numbers import number_of
from ledger import notes
from ledger.core import COORDINATOR, FACILITATOR
from ledger.log import Commit
from protos import coordinator_events_pb2 as events
from protos.ledger_pb2 import NothingChanged
from protos.orders_pb2 import NotesErased, RatesChanged

PositionedEvent = tuple[int, Any]  # an event and the position that it had; 0 if it is new

# What each person of a late list is given, in an order in which it can be given to all.
_ENROLLING = (events.PlayerEnrolled, events.HomeGiven, events.PassportValidated, events.AccountNoted)
# Each of these touches its one player alone, so a row of them may come in any order.
_ONE_BY_ONE = (
    *(events.SeatHandedOver, events.KeyOffered, events.KeyRevoked, events.PlayerRenamed),
    *(events.PaperApproved, events.PaperErased, events.PassportValidated),
)


def reorder(record: Record) -> None:
    """Changes the record itself. All that came before the start becomes one commit."""
    log = record.logs[COORDINATOR]
    later = log[len(record.lobby) :]
    every = (pair for commit in log for pair in enumerate(commit.events, commit.first))
    before = list(takewhile(lambda pair: not isinstance(pair[1], events.GameStarted), every))
    lobby = replace(log[0], events=[event for _, event in before], command_id="")
    kept = _as_it_came_out(lobby, has_started=bool(later))
    moved = _fill(lobby, kept + [(0, NothingChanged())] * (len(before) - len(kept)))
    if later:
        start = later[0]
        start.events, start.first = start.events[lobby.last + 1 - start.first :], lobby.last + 1
    for commit in later:
        if events.PlayerEnrolled in map(type, commit.events):
            moved |= _fill(commit, sorted(enumerate(commit.events, commit.first), key=_order_in_late_list))
    log[:] = [lobby, *later]
    _sort_rows(later)
    _follow(record, moved)


def _as_it_came_out(lobby: Commit, *, has_started: bool) -> list[PositionedEvent]:
    """Leaves out superseded set-ups, seats and offices, and what was done by those who are gone."""
    present = Replay.of([lobby]).world.players
    positioned: list[PositionedEvent] = list(enumerate(lobby.events, 1))
    set_up = max(pair for pair in positioned if isinstance(pair[1], events.GameSetUp))
    keyed: dict[object, tuple[tuple[int, int, int], PositionedEvent]] = {}
    offices: dict[tuple[str, str], PositionedEvent] = {}
    # An event about everybody ends a stretch, and nothing may be moved past it. But an enrolment
    # may, as far back as the last erasure, which would count a name that was typed later as approved.
    stretch, erased_in, enrolled_in = 0, 0, dict[str, int]()
    for position, event in positioned:
        player = getattr(event, "player", "")
        number, pair = number_of(player), (position, event)
        match event:
            case events.PlayerEnrolled():
                enrolled_in[player] = erased_in
                keyed[position] = (erased_in, 1, number), pair
            case events.OfficeGiven() | RatesChanged() | events.GameSetUp() if position <= set_up[0]:
                pass
            case events.OfficeGiven():
                offices[event.country, event.office] = pair
            case NothingChanged() | events.SeatingKept() | events.SeatingPutBack():
                pass
            case _ if player and player not in present:
                pass
            case events.PollAnswered():  # it stays in its place among the polls, approvals and erasures
                keyed[position] = (stretch, 3, number_of("")), pair
            case events.HomeGiven():
                # Until the tables have opened, only this order says who sits next to whom.
                keyed[player] = (enrolled_in[player], 2, number if has_started else position), pair
            case _ if isinstance(event, NotesErased) or getattr(event, "players", None):
                stretch += 1
                erased_in = stretch if isinstance(event, NotesErased) else erased_in
                keyed[position] = (stretch, 0, 0), pair
            case events.PaperErased(paper="everything"):
                keyed[position] = (stretch, 4, 0), pair
            case _:
                keyed[position] = (stretch, 3, number), pair
    absent = {e.player for e in lobby.events if isinstance(e, events.PlayerStruckOff) and e.absent}
    gone = sorted(enrolled_in.keys() - present.keys(), key=number_of)
    return [
        set_up,
        *(pair for _, pair in sorted(keyed.values(), key=lambda entry: entry[0])),
        *(offices[office] for office in sorted(offices)),
        *((0, events.PlayerStruckOff(player=id, absent=id in absent)) for id in gone),
    ]


def _order_in_late_list(positioned: PositionedEvent) -> tuple[int, int]:
    """The admissions stay in their order, which is that of the seats."""
    kind = type(event := positioned[1])
    return (_ENROLLING.index(kind), number_of(event.player)) if kind in _ENROLLING else (len(_ENROLLING), 0)


def _fill(commit: Commit, positioned: list[PositionedEvent]) -> dict[int, int]:
    """Puts the events into the commit, and gives the new position of each old one."""
    commit.events = [event for _, event in positioned]
    return {old: new for new, (old, _) in enumerate(positioned, commit.first) if old}


def _sort_rows(commits: list[Commit]) -> None:
    """The console lists people as they enrolled, and a fork hands them to bots in that order."""

    def kind_of(commit: Commit) -> type | None:
        event, *others = commit.events
        is_in_a_row = isinstance(event, _ONE_BY_ONE) and commit.actor == FACILITATOR and not others
        return type(event) if is_in_a_row else None

    for kind, group in groupby(commits, kind_of):
        row = list(group) if kind else []
        told: list[Any] = [commit.events[0] for commit in row]
        for commit, event in zip(row, sorted(told, key=lambda event: number_of(event.player)), strict=True):
            commit.events = [event]


def _follow(record: Record, moved: Mapping[int, int]) -> None:
    """Updates whatever names a position of the coordinator's, so that it names the same event again."""
    for commit in record.merged():
        if commit.cause_ledger == COORDINATOR:
            commit.cause_position = moved.get(commit.cause_position, commit.cause_position)
    for link, position in record.followed.items():
        if link[1] == COORDINATOR:
            # A board passes over what comes before its opening, and may have stopped at an order now gone.
            in_lobby = position <= record.logs[COORDINATOR][0].last
            record.followed[link] = 0 if in_lobby else moved.get(position, position)
    keys = {notes.key(COORDINATOR, old): notes.key(COORDINATOR, new) for old, new in moved.items()}
    record.personal_data = {keys.get(key, key): paper for key, paper in record.personal_data.items()}
    for commit in record.logs[COORDINATOR]:
        commit.events = list(_with_notes_moved(commit.events, keys, moved))


def _with_notes_moved(
    told: list[Message], keys: Mapping[str, str], moved: Mapping[int, int]
) -> Iterator[Message]:
    for event in told:
        if isinstance(event, events.Announced | events.Bookmarked) and event.note in keys:
            event = copy(event)
            event.note = keys[event.note]
        elif isinstance(event, events.PaperErased) and event.paper == NOTE and event.id in moved:
            event = copy(event)
            event.id = moved[event.id]
        yield event
