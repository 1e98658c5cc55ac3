"""A ledger's one writer: decide, commit, answer, and only then tell others.

It is synchronous, and is handed its log and its time, so that a script, a simulation and a server
all drive the same code.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Collection, Reversible, Sequence
from operator import attrgetter
from typing import Any, Generic

from ledger import notes, undo
from ledger.clock import TICKS_PER_MS, GameClock, Time
from ledger.core import COORDINATOR, Core, Decision
from ledger.events import EVERY_BOARD, BorderEvent, outgoing
from ledger.garbage_collection import collector_paused
from ledger.loading import load
from ledger.log import Commit, Log, StoreFailed
from ledger.randomness import Randomness
from ledger.refusals import Refusal, Why
from ledger.state import S
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Answer
from protos.coordinator_events_pb2 import PlayerEnrolled, PlayerJoined
from protos.ledger_pb2 import NothingChanged, Paper, Undone

RECENT_COMMITS = 200
_SEATINGS = (PlayerEnrolled, PlayerJoined)
_POSITION = attrgetter("position")


class Ledger(Generic[S]):
    state: S

    def __init__(self, name: str, core: Core[S], log: Log, time: Time, seed: bytes) -> None:
        self.name = name
        self.core = core
        self.log = log
        self.personal_data: dict[str, Paper] = {}
        self.listeners: list[Callable[[Commit], None]] = []
        self._time = time
        self._randomness = Randomness(seed, name)
        self._resume()
        game_ms = self.recent[-1].game_ms if self.recent else 0
        self.clock = GameClock(time, game_ms, core.clock_runs(self.state))

    def decide(self, request: DecideRequest, barred: Refusal | None = None) -> Answer:
        """Carries out a command. A refusal writes nothing; a repeat gets the first answer, even if barred."""
        actor, command = request.actor, request.command
        if accepted := self._accepted.get((actor, command.id)):
            return Answer(ledger=self.name, position=accepted[0], player=accepted[1])
        if refusal := Refusal(Why.NOT_ALLOWED) if request.repeat_only else barred:
            return self.refuse(refusal)
        if command.corrects.step in self._undone and command.corrects.country == self.name:
            return self.refuse(Refusal(Why.ALREADY_CORRECTED))
        try:
            if command.WhichOneof("kind") in ("undo", "undo_entry"):
                commit = self._undo(request)
            else:
                commit = self._carry_out(request)
        except Refusal as refusal:
            return self.refuse(refusal)
        except StoreFailed as failure:
            return self.refuse(Refusal(Why.NOT_STORED, cause=str(failure)))
        self._publish(commit)
        return Answer(ledger=self.name, position=commit.last, player=seat_taken(commit))

    def refuse(self, refusal: Refusal) -> Answer:
        context = {} if self.name == COORDINATOR else {"country": self.name}
        return Answer(refusal=refusal.sentence(**context), ledger=self.name)

    def follow(self, border_event: BorderEvent) -> None:
        """Reacts to a border event, exactly once however often it is delivered."""
        if border_event.position <= self.followed(border_event.source):
            return
        decision = self._begin(border_event.source)
        try:
            self.core.react(decision, border_event.source, border_event.event)
            commit = self._commit(decision, cause=border_event)
        except Exception:
            self._abandon(decision)
            raise
        self._followed[border_event.source] = border_event.position
        self._publish(commit)

    def followed(self, source: str) -> int:
        if source not in self._followed:
            self._followed[source] = self.log.followed(source)
        return self._followed[source]

    def border_events(self, follower: str, after: int) -> list[BorderEvent]:
        start = bisect_right(self._outbox, after, key=_POSITION)
        return [border_event for border_event in self._outbox[start:] if border_event.is_for(follower)]

    def last_sent(self, follower: str) -> int:
        return max(self._last_sent.get(follower, 0), self._last_sent.get(EVERY_BOARD, 0))

    def ms_to_deadline(self) -> int | None:
        deadline = self.core.next_deadline(self.state) if self.clock.running else None
        return None if deadline is None else max(0, deadline - self.clock.now_ms())

    def _resume(self) -> None:
        """Takes all that it knows from the log."""
        self.recent: deque[Commit] = deque(maxlen=RECENT_COMMITS)
        self._order = 0
        self._outbox: list[BorderEvent] = []
        self._last_sent: dict[str, int] = {}  # a position, by addressee
        self._accepted: dict[tuple[str, str], tuple[int, str]] = {}  # the last position and the seat taken
        self._followed: dict[str, int] = {}
        self._undone: set[int] = set()  # commits, by their first position
        with collector_paused():
            self._read_log()
        stored = self.log.personal_data()  # after the commits, in case another process is writing them
        self.personal_data.clear()
        self.personal_data.update(stored)

    def _read_log(self) -> None:
        """The commits are freed as it returns, so the collector never has to walk them."""
        commits = list(self.log.commits())
        self.state = load(self.core, commits)
        for commit in commits:
            self._index(commit)

    def _begin(self, actor: str) -> Decision[S]:
        decision = Decision(self.state, self.core, self._randomness, self.clock.now_ms(), actor)
        decision.stored_personal_data = self.personal_data
        return decision

    def _carry_out(self, request: DecideRequest) -> Commit:
        decision, command_id = self._begin(request.actor), request.command.id
        try:
            self.core.decide(decision, request)
            if command_id and not decision.events:
                decision.emit(NothingChanged())
            return self._commit(decision, command_id)
        except Exception:
            self._abandon(decision)
            raise

    def _undo(self, request: DecideRequest) -> Commit:
        self.core.decide(self._begin(request.actor), request)
        commits = self._past()
        is_entry = request.command.HasField("undo_entry")
        going = [undo.last_entry(commits)] if is_entry else undo.plan(commits)
        if request.command.question not in (0, going[0].first):
            raise Refusal(Why.STALE)
        firsts = [commit.first for commit in going]
        self.state = self._state_in_log(also_undone=firsts)
        decision = self._begin(request.actor)
        reason = "entry" if is_entry else ""
        decision.events.append(Undone(commits=firsts, command_id=going[0].command_id, reason=reason))
        self.state.position += 1
        try:
            self.core.after_undo(decision, going[0].events)
            if not is_entry:  # a reason is shown as the facilitator's
                notes.give_reason(decision, self.name, self.name, request.command)
            return self._commit(decision, request.command.id)
        except Exception:
            self._abandon(decision)
            raise

    def _abandon(self, decision: Decision[S]) -> None:
        """Memory never runs ahead of the log: what was applied but not stored is dropped."""
        if decision.events:
            self.state = self._state_in_log()

    def _past(self) -> Reversible[Commit]:
        return list(self.log.commits())

    def _state_in_log(self, also_undone: Collection[int] = ()) -> S:
        return load(self.core, list(self.log.commits()), also_undone)

    def _commit(
        self, decision: Decision[S], command_id: str = "", cause: BorderEvent | None = None
    ) -> Commit:
        ticks, events = self._time.wall_ticks(), decision.events
        order = max(ticks, self._order + 1, cause.order + 1 if cause else 0)
        first, wall_ms = self.state.position - len(events) + 1, ticks // TICKS_PER_MS
        commit = Commit(self.name, first, events, wall_ms, decision.now_ms, order, decision.actor, command_id)
        if cause:
            commit.cause_ledger, commit.cause_position = cause.source, cause.position
        self.log.append(commit, decision.personal_data)
        self.personal_data.update(decision.personal_data)
        return commit

    def _publish(self, commit: Commit) -> None:
        if not commit.events:
            return
        self._index(commit)
        self._set_clock(commit)
        self._announce(commit)

    def _set_clock(self, commit: Commit) -> None:
        if (running := self.core.clock_runs(self.state)) != self.clock.running:
            self.clock.set(commit.game_ms, running)

    def _announce(self, commit: Commit) -> None:
        for listener in self.listeners:
            listener(commit)

    def _index(self, commit: Commit) -> None:
        self._post(commit)
        self.recent.append(commit)
        self._undone |= undo.undone_commits([commit])
        if commit.command_id:
            self._accepted[commit.actor, commit.command_id] = (commit.last, seat_taken(commit))

    def _post(self, commit: Commit) -> None:
        """Puts its border events in the outbox. Whatever is committed later comes after it."""
        self._order = commit.order
        for border_event in outgoing(commit):
            self._outbox.append(border_event)
            self._last_sent[border_event.addressee] = border_event.position


def seat_taken(commit: Commit) -> str:
    events: Sequence[Any] = commit.events
    return events[0].player if events and type(events[0]) in _SEATINGS else ""
