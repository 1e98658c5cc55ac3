"""Which stored snapshots a writer may use, and whether they say what the log says."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Any

from eventsourcing.persistence import StoredEvent

from ledger.core import Core
from ledger.loading import load
from ledger.log import Commit
from ledger.snapshots.indexed_log import IndexedLog
from ledger.snapshots.section import Section
from ledger.snapshots.snapshot import Snapshot, Unusable, code_version
from ledger.store import StoredLog


def usable(log: StoredLog, rows: Sequence[StoredEvent]) -> Iterator[Snapshot]:
    """Those before the first that is missing, old or damaged, or whose rows of the log have changed.

    So damage to the log ends the list too, and shows when the rest is read.
    """
    last = 0
    with suppress(Unusable):
        for row in rows:
            if row.topic != code_version():
                return
            snapshot, digest = Snapshot.from_bytes(row.state)
            first, last, before = snapshot.section.first, snapshot.section.last, last
            if not before + 1 == first <= last == row.originator_version or log.digest(first, last) != digest:
                return
            yield snapshot


def first_wrong(core: Core[Any], log: StoredLog, commits: Sequence[Commit]) -> int | None:
    """The position of the first snapshot that `commits` do not bear out, unless it is of other code."""
    end = commits[-1].last if commits else 0  # a running game may have gone further
    rows = [row for row in log.snapshots() if row.topic == code_version() and row.originator_version <= end]
    snapshots, indexed, state, done = usable(log, rows), IndexedLog(core, log), None, 0
    for row in rows:
        if not (snapshot := next(snapshots, None)):
            return row.originator_version
        reached = bisect_right(commits, snapshot.section.last, key=attrgetter("last"))
        section = Section.after(snapshot.section.first - 1)
        for commit in commits[done:reached]:
            section.add(commit)
        if any(first < section.first for first in section.undone):
            state = load(core, commits[:reached])
        else:
            state = load(core, commits[done:reached], start=state)
        done = reached
        try:
            if section != snapshot.section or indexed.restore(snapshot.packed_state) != state:
                return row.originator_version
        except Unusable:
            return row.originator_version
    return None
