"""The writer of a game that is played in one thread and then dropped."""

from ledger.state import S
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest
from protos.ledger_pb2 import NothingChanged


class UnstoredLedger(Ledger[S]):
    def decide_once(self, request: DecideRequest) -> None:
        """Carries out a player's move, or raises its Refusal. The core is the same as for `decide`.

        No answer is lost here, so a move needs no id, and nothing is kept by which to know it again. Nor does
        a move stop the clock.
        """
        decision = self._begin(request.actor)
        try:
            self.core.decide(decision, request)
            if not decision.events:
                decision.emit(NothingChanged())
            commit = self._commit(decision)
        except Exception:
            self._abandon(decision)
            raise
        self._post(commit)
        self._announce(commit)
