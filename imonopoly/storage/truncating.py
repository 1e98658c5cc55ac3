"""A game's past up to a moment, as a record of its own."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from google.protobuf.message import Message

from coordinator.features.approvals import ANTHEM, PASSPORT, paper_key
from coordinator.features.lessons import LESSON_PAPER
from coordinator.features.poll_answers import answer_key
from coordinator.features.poll_plan import poll_key
from imonopoly.storage.record import Record, Replay, core_of
from ledger.core import COORDINATOR, Decision
from ledger.events import EVERY_BOARD, addressee
from ledger.log import Batch, Commit
from ledger.randomness import Randomness
from protos.board_events_pb2 import CardAdded
from protos.coordinator_events_pb2 import (
    AnthemChosen,
    LessonChosen,
    PassportSigned,
    PlayerEnrolled,
    PollAnswered,
    PollAsked,
    PollsPlanned,
)
from protos.orders_pb2 import TableOpened

Link = tuple[str, str]  # follower and source


def cut(record: Record, seq: int) -> Record:
    """Keeps the whole commit that holds `seq`. Causes come first in the merged log, so they are kept too."""
    logs: dict[str, list[Commit]] = {ledger: [] for ledger in record.logs}
    for step in takewhile(lambda step: step.entries[0].seq <= seq, record.steps()):
        logs[step.commit.ledger].append(step.commit)
    past = Record(logs, {}, {})
    if not past.world_events(TableOpened):
        past.logs = {COORDINATOR: logs[COORDINATOR]}
    past.followed = _followed(record, past)
    needed = _personal_data_needed(record, past)
    past.personal_data = {key: paper for key, paper in record.personal_data.items() if key in needed}
    return past


def _followed(record: Record, past: Record) -> dict[Link, int]:
    """How far each ledger had followed each other one.

    A reaction that emitted nothing left no commit, and so no time. Followed again it might meet another state
    and take effect; passed over, it might be one that was still on its way. So it counts as followed if
    there was a moment of the past, after the reactions before it, at which it would have done nothing.
    """
    followed = {link: 0 for link in record.followed if set(link) <= past.logs.keys()}
    reacted_at = dict.fromkeys(followed, 1)  # a board that has not opened has followed nothing
    for commit in past.merged():
        if commit.cause_ledger:
            followed[commit.ledger, commit.cause_ledger] = commit.cause_position
            reacted_at[commit.ledger, commit.cause_ledger] = commit.last
    doubtful = {link: deque(_without_reaction(record, link, position)) for link, position in followed.items()}
    replay, reached = Replay(), dict.fromkeys(past.logs, 0)
    for commit in past.merged():
        replay.apply(commit)
        reached[commit.ledger] = commit.last
        for link, queue in doubtful.items():
            follower, source = link
            while queue and queue[0][0] <= reached[source] and reached[follower] >= reacted_at[link]:
                state = replay.world if follower == COORDINATOR else replay.boards[follower]
                if not _does_nothing(link, state, queue[0][1], commit.game_ms):
                    break
                followed[link] = queue.popleft()[0]
    return followed


def _without_reaction(record: Record, link: Link, after: int) -> Iterator[tuple[int, Message]]:
    """The border events from a position on that the original followed, up to the first that it reacted to."""
    follower, source = link
    causes = (commit.cause_position for commit in record.logs[follower] if commit.cause_ledger == source)
    end = next((cause for cause in causes if cause > after), record.followed[link] + 1)
    for commit in record.logs[source]:
        if commit.last > after and commit.first < end:
            for position, event in enumerate(commit.events, commit.first):
                if after < position < end and addressee(source, event) in (follower, EVERY_BOARD):
                    yield position, event


class _Emitted(Exception):
    pass


class _DryRun(Decision[Any]):
    """It ends at its first event, and so never changes the state."""

    def emit(self, event: Message) -> None:
        raise _Emitted


def _does_nothing(link: Link, state: Any, event: Message, now_ms: int) -> bool:
    follower, source = link
    core = core_of(follower)
    with suppress(_Emitted):
        core.react(_DryRun(state, core, Randomness(b"", follower), now_ms, source), source, event)
        return True
    return False


def _personal_data_needed(record: Record, past: Record) -> set[str]:
    """Only the latest of a drawing or an anthem is kept, so one made anew later is not the past's."""
    later = (commit for ledger, log in past.logs.items() for commit in record.logs[ledger][len(log) :])
    named = {key for commit in past.merged() for key in personal_data_keys(commit)}
    polls = {key for commit in past.merged() for event in commit.events for key in _poll_keys(event)}
    return named - {key for commit in later for key in personal_data_keys(commit)} | polls


def _poll_keys(event: Message) -> list[str]:
    """A poll is named again and again, but its words never change."""
    if isinstance(event, PollsPlanned):
        return [poll_key(poll.id) for poll in event.polls]
    return [poll_key(event.poll.id)] if isinstance(event, PollAsked) else []


def batches(record: Record) -> dict[str, Batch]:
    """Gives what each ledger's store holds of the record."""
    stored = {}
    for ledger, commits in record.logs.items():
        keys = (key for commit in commits for key in personal_data_keys(commit))
        personal_data = {key: record.personal_data[key] for key in keys if key in record.personal_data}
        followed = {source: at for (follower, source), at in record.followed.items() if follower == ledger}
        stored[ledger] = Batch(commits, personal_data, followed)
    return stored


def personal_data_keys(commit: Commit) -> Iterator[str]:
    """Yields the keys of the personal data that a commit wrote, all of which lies beside its own ledger."""
    for event in commit.events:
        match event:
            case PlayerEnrolled():
                yield event.player
            case PassportSigned():
                yield paper_key(PASSPORT, event.player)
            case AnthemChosen():
                yield paper_key(ANTHEM, event.country)
            case PollsPlanned() | PollAsked():
                yield from _poll_keys(event)
            case LessonChosen():
                yield LESSON_PAPER
            case PollAnswered():
                yield answer_key(event.id)
            case _ if note := getattr(event.card if isinstance(event, CardAdded) else event, "note", ""):
                yield note
