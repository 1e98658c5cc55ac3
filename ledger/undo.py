"""Undo appends: an Undone event names commits, and the state is loaded again without them."""

from collections.abc import Collection, Iterable, Iterator, Reversible

from google.protobuf.message import Message

from ledger.core import TABLE_SCREEN
from ledger.events import OPTIONS
from ledger.log import Commit
from ledger.refusals import Refusal, Why
from protos.event_options_pb2 import UNDO_EFFECT_FOLLOWS, UNDO_EFFECT_FORBIDS, UNDO_EFFECT_SURVIVES
from protos.ledger_pb2 import Undone


def undone_commits(commits: Iterable[Commit]) -> set[int]:
    return {first for commit in commits if type(undo := commit.events[0]) is Undone for first in undo.commits}


def standing_events(commit: Commit, undone: Collection[int]) -> Iterator[tuple[int, Message]]:
    """The events of a commit that still count, with their positions."""
    whole = commit.first not in undone
    for position, event in enumerate(commit.events, commit.first):
        if not isinstance(event, Undone) and (whole or OPTIONS[type(event)].undo == UNDO_EFFECT_SURVIVES):
            yield position, event


def plan(commits: Reversible[Commit]) -> list[Commit]:
    """The latest command that still stands, and then the earlier undos and new rounds that came after it."""
    undone: set[int] = set()
    undos: list[Commit] = []
    for commit in reversed(commits):
        undone |= undone_commits([commit])
        if commit.first in undone:
            continue
        if isinstance(first := commit.events[0], Undone) or OPTIONS[type(first)].undo == UNDO_EFFECT_FOLLOWS:
            undos.append(commit)
            continue
        effects = {OPTIONS[type(event)].undo for event in commit.events}
        if effects == {UNDO_EFFECT_SURVIVES}:
            continue
        if commit.first == 1:
            break
        if commit.cause_ledger or UNDO_EFFECT_FORBIDS in effects:
            raise Refusal(Why.UNDO_CROSSES_BORDER)
        return [commit, *undos]
    raise Refusal(Why.NOTHING_TO_UNDO)


def last_entry(commits: Reversible[Commit]) -> Commit:
    """What an undo would take back, if this table's screen entered it and nothing has been undone since."""
    entry, *undos = plan(commits)
    if undos or entry.actor not in (TABLE_SCREEN, TABLE_SCREEN + entry.ledger):
        raise Refusal(Why.NOT_LAST_ENTRY)
    return entry
