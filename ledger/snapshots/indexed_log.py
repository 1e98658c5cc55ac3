"""A ledger's past, read from the end, by player, or from the nearest snapshot."""

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Generic

from ledger import loading
from ledger.core import Core
from ledger.log import Commit, Log
from ledger.slices import Sliced
from ledger.snapshots.plain_data import MISFITS, state_codec
from ledger.snapshots.section import Section
from ledger.snapshots.snapshot import Snapshot, Unusable, pack, unpack
from ledger.state import S

_log = logging.getLogger("imonopoly.snapshots")


def _nothing_stored(position: int) -> bytes:
    raise Unusable


class IndexedLog(Generic[S]):
    def __init__(
        self, core: Core[S], log: Log, stored_state: Callable[[int], bytes] = _nothing_stored
    ) -> None:
        """`stored_state` gives the packed state of the snapshot at a position, or raises Unusable."""
        self.closed: list[Section] = []  # each ends in a snapshot
        self.open = Section.after(0)
        self.unstored: dict[int, Snapshot] = {}  # by position
        self._core = core
        self._log = log
        self._codec = state_codec(core.new_state())
        self._stored_state = stored_state

    @classmethod
    def of(cls, core: Core[S], log: Log) -> "IndexedLog[S]":
        """Reads a log that has no snapshots."""
        indexed = cls(core, log)
        for commit in log.commits():
            indexed.open.add(commit)
        return indexed

    def as_of_now(self) -> "IndexedLog[S]":
        """For a reader that takes its time. Later commits do not show in it."""
        fixed, naming = copy(self), {player: list(spans) for player, spans in self.open.naming.items()}
        fixed.closed = list(self.closed)
        fixed.open = replace(self.open, naming=naming, undone=list(self.open.undone))
        return fixed

    def take_snapshot(self, state: S) -> None:
        """`state` is that after the last commit."""
        try:
            packed = pack(self._codec.encode(state))
        except MISFITS:  # a game can do without, and is then loaded from further back
            _log.warning("a state cannot be kept as a snapshot", exc_info=True)
            packed = b""
        self.unstored[state.position] = Snapshot(self.open, packed)
        self.closed.append(self.open)
        self.open = Section.after(state.position)

    def restore(self, packed: bytes) -> S:
        """Raises Unusable."""
        try:
            return self._core.rebuild(self._codec.decode(unpack(packed)))
        except MISFITS:
            raise Unusable from None

    def undone(self) -> set[int]:
        return {first for section in self._latest_sections() for first in section.undone}

    def __iter__(self) -> Iterator[Commit]:
        return self._log.commits(1, self.open.last)

    def __reversed__(self) -> Iterator[Commit]:
        return self.latest_first()

    def latest_first(self, *, before: int = 0, naming: str = "") -> Iterator[Commit]:
        """All commits, or only those that begin before a position, or that name a player."""
        before = before or self.open.last + 1
        for section in self._latest_sections():
            if not (section.length and section.first < before):
                continue
            spans = section.naming.get(naming, []) if naming else [section.first, section.last]
            for first, last in reversed(list(zip(spans[::2], spans[1::2], strict=False))):
                commits = list(self._log.commits(first, last)) if first < before else []
                yield from (commit for commit in reversed(commits) if commit.first < before)

    def state_at(
        self, position: int, also_undone: Collection[int] = (), earlier: S | None = None
    ) -> Sliced[S]:
        """The state after the commit that ends there, without all that has been undone, even since then.

        `earlier` is such a state, from which it goes on unless a snapshot is nearer.
        """
        undone = self.undone().union(also_undone)
        state = self._nearest_snapshot(position, also_undone, earlier.position if earlier else 0)
        state = state or earlier or self._core.new_state()
        if state.position < position:
            for commit in self._log.commits(state.position + 1, position):
                loading.apply(self._core, state, commit, undone)
                yield
        return state

    def _nearest_snapshot(self, position: int, also_undone: Collection[int], after: int) -> S | None:
        """One holds what a later undo has taken back unless it ends before that."""
        limit = min([position + 1, *also_undone, *self.open.undone])
        for section in reversed(self.closed):
            if section.last <= after:
                break
            if section.last < limit:
                with suppress(Unusable):
                    held = self.unstored.get(section.last)
                    return self.restore(held.packed_state if held else self._stored_state(section.last))
            limit = min([limit, *section.undone])
        return None

    def _latest_sections(self) -> Iterator[Section]:
        yield self.open
        yield from reversed(self.closed)
