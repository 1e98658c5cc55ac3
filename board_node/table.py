"""One transaction on a board, with the steps that are left to do."""

from board_node.state import BoardState
from ledger.core import Decision
from protos.board_events_pb2 import Step, StepsLeft
from protos.value_types import PlayerId


class Table:
    __slots__ = (
        *("actor", "randomness", "decision", "emit", "gained_cash"),
        *("next_id", "now_ms", "seen", "state", "steps"),
    )

    def __init__(self, decision: Decision[BoardState]) -> None:
        self.decision = decision
        self.state = decision.state
        self.emit = decision.emit
        self.next_id = decision.next_id
        self.randomness = decision.randomness
        self.now_ms = decision.now_ms
        self.actor = decision.actor
        self.steps = list(self.state.steps)
        self.gained_cash: set[PlayerId] = set()  # whose free cash has grown
        self.seen = 0  # how many of the commit's events the `after_event` hooks have seen

    def do_next(self, *steps: Step) -> None:
        self.steps[:0] = steps

    def record_steps(self) -> None:
        """Most steps are made and done within one transaction, and never reach the log."""
        if self.steps != self.state.steps:
            self.emit(StepsLeft(steps=self.steps))

    def in_seconds(self, seconds: int) -> int:
        return self.now_ms + seconds * 1000

    def decision_deadline(self, opens_ms: int = 0) -> int:
        seconds = self.state.settings.decision_seconds
        return max(self.now_ms, opens_ms) + seconds * 1000 if seconds else 0

    def is_engaged(self, player: PlayerId) -> bool:
        """Whether the player's move or landing is in progress, or waits to be."""
        state = self.state
        return bool(
            (state.move and state.move.player == player)
            or (state.question and state.question.player == player and state.question.kind != "throw")
            or any(step.player == player for step in (*self.steps, *state.waiting))
        )
