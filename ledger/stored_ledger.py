"""A server's writer. It can hold commits back to store several at once, and it loads from snapshots."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Reversible
from contextlib import contextmanager, suppress
from copy import copy
from functools import partial
from itertools import islice
from operator import attrgetter

from eventsourcing.persistence import StoredEvent

from ledger import loading
from ledger.clock import Time
from ledger.core import Core, Decision
from ledger.events import BorderEvent, outgoing
from ledger.log import Batch, Commit
from ledger.slices import at_once
from ledger.snapshots import checking
from ledger.snapshots.indexed_log import IndexedLog
from ledger.snapshots.section import Section
from ledger.snapshots.snapshot import Snapshot, Unusable, code_version
from ledger.state import S
from ledger.store import StoredLog, Write
from ledger.writer import RECENT_COMMITS, Ledger
from protos.ledger_pb2 import Undone

EVENTS_BETWEEN_SNAPSHOTS = 500


class StoredLedger(Ledger[S]):
    log: StoredLog
    past: IndexedLog[S]

    def __init__(
        self, name: str, core: Core[S], log: StoredLog, time: Time, seed: bytes, recent: int = RECENT_COMMITS
    ) -> None:
        """`recent` is how many commits it reads back at least, for the news and notices of its first view."""
        self._least_recent = recent
        self._outbox_after = 0  # the position after which the outbox holds every border event
        self._checked_up_to = 0  # the hashes of the log, by reading it
        super().__init__(name, core, log, time, seed)
        self._is_holding = False
        self._held: list[Commit] = []  # decided, and not yet announced
        self._clock_before = self.clock

    @property
    def stored_position(self) -> int:
        return self._held[0].first - 1 if self._held else self.state.position

    def hold(self) -> Write:
        """Until `release`, commits change the state, but only gather in the write that this gives."""
        self._is_holding, self._clock_before = True, copy(self.clock)
        return self.log.hold()

    def release(self) -> Write:
        """The caller has the log store the write, and then calls `announce_held` or else `roll_back`."""
        self._is_holding = False
        return self.log.release()

    def announce_held(self) -> None:
        held, self._held = self._held, []
        failure = None
        for commit in held:
            try:
                super()._announce(commit)
            except Exception as error:  # the later ones are stored too, and their followers are waiting
                failure = failure or error
        if failure:
            raise failure

    def roll_back(self) -> None:
        """Forgets all that the store does not hold."""
        self._held, self.clock = [], self._clock_before
        with self._stopping_on_failure():
            self._resume()

    def catch_up_with(self, batch: Batch) -> None:
        """Goes on from commits that a copy of this ledger has decided, once they are stored."""
        with self._stopping_on_failure():
            self._resume()
        for commit in batch.commits:
            self._set_clock(commit)
            self._announce(commit)

    def border_events(self, follower: str, after: int) -> list[BorderEvent]:
        """Only a follower that is far behind needs more than the outbox."""
        older: list[BorderEvent] = []
        for section in self.past.closed if after < self._outbox_after else ():
            if section.last <= self._outbox_after and section.last_sent_to(follower) > after:
                sent = (
                    each
                    for commit in self.log.commits(section.first, section.last)
                    for each in outgoing(commit)
                )
                older += (each for each in sent if each.position > after and each.is_for(follower))
        return older + super().border_events(follower, after)

    def snapshots_due(self) -> int:
        """How many could have been taken since the last. One that has yet to be stored counts too."""
        return self.past.open.length // EVENTS_BETWEEN_SNAPSHOTS or int(self._has_new_snapshots)

    def take_snapshot(self) -> Callable[[], None]:
        """Only while all is stored. Gives the work of storing it, which may fail without harm."""
        if self.past.open.length >= EVENTS_BETWEEN_SNAPSHOTS:
            self._close_section()
        self._has_new_snapshots = False
        return partial(self._store_snapshots, self.past)

    def _store_snapshots(self, past: IndexedLog[S]) -> None:
        if not (sections := [snapshot.section for snapshot in past.unstored.values()]):
            return
        rows = []
        for section in sections:
            digest = self.log.digest(section.first, section.last)
            if section.last > self._checked_up_to:  # or it would vouch for rows that have just been damaged
                list(self.log.commits(section.first, section.last))
            stored = past.unstored[section.last].to_bytes(digest)
            rows.append(StoredEvent(self.name, section.last, code_version(), stored))
        self.log.replace_snapshots(sections[0].first, rows)
        past.unstored.clear()

    def _close_section(self) -> None:
        self._outbox_after = max(self._outbox_after, self.past.open.first - 1)
        del self._outbox[: bisect_right(self._outbox, self._outbox_after, key=attrgetter("position"))]
        self.past.take_snapshot(self.state)
        self._has_new_snapshots = True

    def _read_log(self) -> None:
        """What no usable snapshot covers is read from the log, and snapshots are made of it."""
        self.past, self._has_new_snapshots = IndexedLog(self.core, self.log, self._stored_state), False
        self._start_from(list(checking.usable(self.log, self.log.snapshots())))
        self._outbox_after = start = self.state.position
        for commit in self.log.commits(start + 1):
            self._index(commit)
            if type(commit.events[0]) is Undone:
                self.state = self._state_in_log()
            else:
                loading.apply(self.core, self.state, commit)
            if self.past.open.length >= EVENTS_BETWEEN_SNAPSHOTS:
                self._close_section()
        self._checked_up_to = self.state.position
        earlier = self.past.latest_first(before=start + 1)
        self.recent.extendleft(islice(earlier, max(0, self._least_recent - len(self.recent))))
        self._order = self.recent[-1].order if self.recent else 0

    def _start_from(self, snapshots: list[Snapshot]) -> None:
        self.state = self.core.new_state()
        while snapshots:
            with suppress(Unusable):
                if (state := self.past.restore(snapshots[-1].packed_state)).position == snapshots[
                    -1
                ].section.last:
                    self.state = state
                    break
            snapshots.pop()
        self.past.closed = [snapshot.section for snapshot in snapshots]
        self.past.open = Section.after(self.state.position)
        for section in self.past.closed:
            done = section.commands
            answers = zip(done.positions, done.seats, strict=False)
            self._accepted.update(zip(zip(done.actors, done.ids, strict=False), answers, strict=False))
            self._last_sent.update(section.last_sent)
            self._undone.update(section.undone)

    def _stored_state(self, position: int) -> bytes:
        for row in self.log.snapshots(at=position):
            return Snapshot.from_bytes(row.state)[0].packed_state
        raise Unusable

    def _past(self) -> Reversible[Commit]:
        return self.past

    def _state_in_log(self, also_undone: Collection[int] = ()) -> S:
        return at_once(self.past.state_at(self.past.open.last, also_undone))

    def _index(self, commit: Commit) -> None:
        super()._index(commit)
        self.past.open.add(commit)

    def _announce(self, commit: Commit) -> None:
        if self._is_holding:
            self._held.append(commit)
        else:
            super()._announce(commit)

    def _abandon(self, decision: Decision[S]) -> None:
        with self._stopping_on_failure():
            super()._abandon(decision)

    @contextmanager
    def _stopping_on_failure(self) -> Iterator[None]:
        """Nothing may be decided on a state, or shown of it, that is not that of the log."""
        try:
            yield
        except Exception as error:
            self.log.fence.close(f"the ledger of {self.name} cannot be read again: {error}")
