"""A game of bots that nobody stores or watches. It has the same rules, and is audited only at its end."""

from collections.abc import Callable
from typing import cast

from board_node.state import BoardState
from imonopoly.bot_games.lazy_world_view import LazyWorldView
from imonopoly.storage.audit import Audit
from imonopoly.storage.in_memory_game import InMemoryGame
from ledger.commands import COMMANDS
from ledger.core import COORDINATOR, FACILITATOR
from ledger.events import ORDERS, REPORTS
from ledger.log import Commit, Log
from ledger.refusals import Refusal
from ledger.unstored import UnstoredLedger
from protos.cluster_pb2 import Arrangement, DecideRequest
from protos.commands_pb2 import SENDER_PLAYER, Answer, Command
from protos.coordinator_events_pb2 import MovesCounted
from protos.views_pb2 import WorldView

_MOVES = {k for k, options in COMMANDS.items() if options.to_board and options.sender == SENDER_PLAYER}
_ACCEPTED = Answer()


class UnstoredGame(InMemoryGame):
    ledger_type = UnstoredLedger

    def __init__(
        self, arrangement: Arrangement, seed: bytes, log_for: Callable[[str], Log] | None = None
    ) -> None:
        self._world: WorldView | None = None
        self._deadlines: dict[str, int | None] = {}  # by ledger, until it commits
        super().__init__(arrangement, seed, log_for)

    def submit(self, command: Command, actor: str = FACILITATOR) -> Answer:
        """The answer to a move says only whether it was refused."""
        ledger = cast("UnstoredLedger[BoardState] | None", self.boards.get(command.country))
        if not ledger or command.WhichOneof("kind") not in _MOVES:
            return super().submit(command, actor)
        try:
            ledger.decide_once(DecideRequest(actor=actor, command=command))
        except Refusal as refusal:
            return ledger.refuse(refusal)
        if self._unread:
            self.catch_up()
        return _ACCEPTED

    def deadline_of(self, ledger: str) -> int | None:
        if ledger not in self._deadlines:
            self._deadlines[ledger] = super().deadline_of(ledger)
        return self._deadlines[ledger]

    def world(self) -> WorldView:
        if self._world is None:
            self._world = cast(WorldView, LazyWorldView(self.coordinator))
        return self._world

    def problems(self) -> list[str]:
        audit = Audit()
        audit.see_end(self.coordinator.state, {c: b.state for c, b in self.boards.items() if b.state.country})
        return audit.problems

    def _committed(self, commit: Commit) -> None:
        name, events = commit.ledger, commit.events
        self._deadlines.pop(name, None)
        if name == COORDINATOR:
            if len(events) == 1 and type(events[0]) is MovesCounted:
                return
            self._world = None
        self._forget(name)
        if not (ORDERS if name == COORDINATOR else REPORTS).isdisjoint(map(type, events)):
            self._unread.append(name)
