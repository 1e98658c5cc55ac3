"""The streams of observations, by which gateways learn a ledger's view and the actions that it offers."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from typing import Any

from ledger.changes import Changes
from ledger.observing import Observer
from ledger.serving.group_commit import GroupCommit
from ledger.slices import Sliced
from ledger.turns import wait_for_turn
from protos.cluster_pb2 import ObserveRequest, ObserveResponse
from protos.views_pb2 import Clock

# As a multiple of the time that a view took to make, so that a large one does not hold up the ledgers.
REST_AFTER_OBSERVING = 3
SHORTEST_REST_SECONDS = 0.01
LONGEST_REST_SECONDS = 0.25


class ObservationStreams:
    def __init__(
        self,
        new_observer: Callable[[], Observer[Any]],
        clock: Callable[[], Clock],
        commits: GroupCommit,
    ) -> None:
        self._new_observer = new_observer
        self._clock = clock
        self._commits = commits
        self._changes = Changes()
        self._unlogged_changes = 0

    def note_commit(self) -> None:
        self._changes.announce()

    def note_unlogged_change(self) -> None:
        """A patch is made from commits, so after any other change every stream sends the whole view."""
        self._unlogged_changes += 1
        self._changes.announce()

    async def send(self, request: ObserveRequest) -> AsyncGenerator[ObserveResponse]:
        observer, unlogged, seen, rest = self._new_observer(), self._unlogged_changes, 0, 0.0

        def observe() -> Sliced[ObserveResponse]:
            nonlocal unlogged, seen, rest
            began, seen = time.perf_counter(), self._changes.count
            may_patch, unlogged = unlogged == self._unlogged_changes, self._unlogged_changes
            observation = yield from observer.next(may_patch=may_patch)
            if view := observation.WhichOneof("view"):
                getattr(observation, view).clock.CopyFrom(self._clock())
            rest = min(REST_AFTER_OBSERVING * (time.perf_counter() - began), LONGEST_REST_SECONDS)
            return observation

        while True:
            observation = await self._commits.read_state(observe())
            await wait_for_turn()  # a gateway in this process takes it at once
            yield observation
            if rest >= SHORTEST_REST_SECONDS and not observation.HasField("patch"):
                await asyncio.sleep(rest)
            await self._changes.since(seen)
