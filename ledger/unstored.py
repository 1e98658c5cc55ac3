"""The writer of a game that is played in one thread and then dropped."""

from ledger.clock import TICKS_PER_MS
from ledger.core import Decision
from ledger.events import outgoing
from ledger.log import Commit
from ledger.state import S
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest
from protos.ledger_pb2 import NothingChanged


class UnstoredLedger(Ledger[S]):
    def decide_once(self, request: DecideRequest) -> None:
        """Carries out a player's move, or raises its Refusal. The core is the same as for `decide`.

        No answer is lost here, so a move needs no id, and nothing is kept by which to know it again. Nor does
        a move stop the clock, or bring personal data.
        """
        core, state, actor = self.core, self.state, request.actor
        decision = Decision(state, core, self._randomness, self.clock.now_ms(), actor)
        first = state.position + 1
        try:
            core.decide(decision, request)
            if not decision.events:
                decision.emit(NothingChanged())
        except Exception:
            self._abandon(decision)
            raise
        ticks = self._time.wall_ticks()
        self._order = order = max(ticks, self._order + 1)
        commit = Commit(
            self.name, first, decision.events, ticks // TICKS_PER_MS, decision.now_ms, order, actor
        )
        self.log.append(commit)
        for border_event in outgoing(commit):
            self._outbox.append(border_event)
            self._last_sent[border_event.addressee] = border_event.position
        for listener in self.listeners:
            listener(commit)
