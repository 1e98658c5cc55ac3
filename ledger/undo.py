"""Undo appends: an Undone event names commits, and the state is folded again without them."""

from collections.abc import Iterable, Iterator, Sequence

from google.protobuf.message import Message

from ledger.core import TABLE_SCREEN, Core, OnUndo, S
from ledger.log import Commit
from ledger.refusals import Refusal, Why
from protos.ledger_pb2 import Undone


def undone_commits(commits: Iterable[Commit]) -> set[int]:
    return {first for commit in commits if type(undo := commit.events[0]) is Undone for first in undo.commits}


def standing_events(core: Core[S], commit: Commit, undone: set[int]) -> Iterator[tuple[int, Message]]:
    """The events of a commit that still count, with their positions."""
    whole = commit.first not in undone
    for position, event in enumerate(commit.events, commit.first):
        if not isinstance(event, Undone) and (whole or core.on_undo(event) is OnUndo.SURVIVES):
            yield position, event


def fold(core: Core[S], commits: Sequence[Commit], also_undone: Iterable[int] = ()) -> S:
    undone = undone_commits(commits).union(also_undone)
    state = core.new_state()
    for commit in commits:
        evolve(core, state, commit, undone)
    return state


def evolve(core: Core[S], state: S, commit: Commit, undone: set[int]) -> None:
    handlers = core.evolution.handlers
    if commit.first in undone or type(commit.events[0]) is Undone:
        for state.position, event in standing_events(core, commit, undone):
            handlers[type(event)](state, event)
        state.position = commit.last
    else:
        for state.position, event in enumerate(commit.events, commit.first):
            handlers[type(event)](state, event)


def plan(core: Core[S], commits: Sequence[Commit]) -> list[Commit]:
    """The latest command that still stands, and then the earlier undos that came after it."""
    undone = undone_commits(commits)
    undos: list[Commit] = []
    for commit in reversed(commits):
        if commit.first in undone:
            continue
        if isinstance(commit.events[0], Undone):
            undos.append(commit)
            continue
        fates = {core.on_undo(event) for event in commit.events}
        if fates == {OnUndo.SURVIVES}:
            continue
        if commit.first == 1:
            break
        if commit.cause_ledger or OnUndo.FORBIDS in fates:
            raise Refusal(Why.UNDO_CROSSES_BORDER)
        return [commit, *undos]
    raise Refusal(Why.NOTHING_TO_UNDO)


def last_entry(core: Core[S], commits: Sequence[Commit]) -> Commit:
    """What an undo would take back, if this table's screen entered it and nothing has been undone since."""
    entry, *undos = plan(core, commits)
    if undos or entry.actor not in (TABLE_SCREEN, TABLE_SCREEN + entry.ledger):
        raise Refusal(Why.NOT_LAST_ENTRY)
    return entry
