"""The one way from a ledger's commits to its state."""

from collections.abc import Collection, Iterable, Sequence

from ledger import undo
from ledger.core import Core
from ledger.log import Commit
from ledger.state import S
from protos.ledger_pb2 import Undone


def load(
    core: Core[S], commits: Sequence[Commit], also_undone: Iterable[int] = (), start: S | None = None
) -> S:
    """`start` is the state before these commits, as plain data. None of them may undo what led to it."""
    undone = undo.undone_commits(commits).union(also_undone)
    state = core.rebuild(start) if start else core.new_state()
    for commit in commits:
        apply(core, state, commit, undone)
    return state


def apply(core: Core[S], state: S, commit: Commit, undone: Collection[int] = ()) -> None:
    handlers = core.apply
    if commit.first in undone or type(commit.events[0]) is Undone:
        for state.position, event in undo.standing_events(commit, undone):
            handlers[type(event)](state, event)
        state.position = commit.last
    else:
        for state.position, event in enumerate(commit.events, commit.first):
            handlers[type(event)](state, event)
