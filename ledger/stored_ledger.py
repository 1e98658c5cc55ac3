"""A server's writer. It can hold commits back, so that several are stored at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy

from ledger.clock import Time
from ledger.core import Core, Decision
from ledger.log import Batch, Commit
from ledger.state import S
from ledger.store import StoredLog, Write
from ledger.writer import Ledger


class StoredLedger(Ledger[S]):
    log: StoredLog

    def __init__(self, name: str, core: Core[S], log: StoredLog, time: Time, seed: bytes) -> None:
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
