"""Reads every log as it grows, and checks the ledgers' answers and their state in memory against it."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from imonopoly.storage.audit import Audit
from imonopoly.storage.record import Record, Replay
from imonopoly.storage.verifying import problems_in
from ledger.core import COORDINATOR
from ledger.log import Commit, Log
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Answer


class Violation(Exception):
    pass


class InvariantChecker:
    def __init__(self, logs: Mapping[str, Log]) -> None:
        self.replay = Replay()  # the truth: each log, folded
        self.commits: dict[str, list[Commit]] = {ledger: [] for ledger in logs}
        self._logs = logs
        self._audit = Audit()
        self._orders: dict[tuple[str, int], int] = {}  # by ledger and position
        self._logged: dict[tuple[str, str, str], int] = {}  # where a command ends, by ledger, actor and id

    def read(self, ledger: str) -> None:
        """This must be called after each thing that a ledger does, so that causes are read before effects."""
        seen = self.commits[ledger]
        for commit in self._logs[ledger].commits(seen[-1].last + 1 if seen else 1):
            self._audit.see_replayed(commit, self.replay)
            _require_none(self._audit.problems)
            self._check_order(commit, seen[-1] if seen else None)
            self._check_once(commit)
            seen.append(commit)

    def check_answer(self, ledger: str, request: DecideRequest, answer: Answer, wrote: bool) -> None:
        command = request.command
        what = f"{ledger}: {command.WhichOneof('kind') or request.WhichOneof('request')} {command.id}".strip()
        logged = self._logged.get((ledger, request.actor, command.id))
        if answer.HasField("refusal"):
            if wrote:
                raise Violation(f"{what} is refused ({answer.refusal.key}), and yet something is written")
            if logged:
                raise Violation(f"{what} is in the log, and its repeat is refused ({answer.refusal.key})")
        elif command.id and logged != answer.position:
            raise Violation(f"{what} is acknowledged as event {answer.position}, and is not there in the log")

    def check_memory(self, ledger: Ledger[Any]) -> None:
        name, log = ledger.name, self._logs[ledger.name]
        world, boards = self.replay.world, self.replay.boards
        folded = world if name == COORDINATOR else boards.get(name, ledger.core.new_state())
        if ledger.personal_data != log.personal_data():
            raise Violation(f"{name}: the personal data in memory differs from what is stored")
        if folded != ledger.state:
            parts = [field.name for field in fields(folded) if field.compare]
            wrong = [p for p in parts if getattr(folded, p, None) != getattr(ledger.state, p, None)]
            raise Violation(f"{name}: memory differs from the fold of the log, in {', '.join(wrong)}")

    def check_across_ledgers(self) -> None:
        """Checks the invariants that concern all ledgers at once."""
        self._audit.conclude(self.replay.world, self.replay.boards, self._followed())
        _require_none(self._audit.problems)

    def verify(self) -> None:
        """Does what `imonopoly verify` does: it reads the logs anew, in their merged order."""
        logs = {ledger: list(log.commits()) for ledger, log in self._logs.items()}
        _require_none(f"verify: {problem}" for problem in problems_in(Record(logs, self._followed(), {})))

    def _check_order(self, commit: Commit, previous: Commit | None) -> None:
        where = f"{commit.ledger}, event {commit.first}"
        if commit.order <= self._orders.get((commit.cause_ledger, commit.cause_position), 0):
            raise Violation(f"{where}: the merged order has it before its cause")
        if previous and (commit.order <= previous.order or commit.game_ms < previous.game_ms):
            raise Violation(f"{where}: the merged order or the game clock has it before the event before it")
        positions = range(commit.first, commit.last + 1)
        self._orders |= {(commit.ledger, position): commit.order for position in positions}

    def _check_once(self, commit: Commit) -> None:
        command = (commit.ledger, commit.actor, commit.command_id)
        if commit.command_id and self._logged.setdefault(command, commit.last) != commit.last:
            raise Violation(f"{commit.ledger}: the command {commit.command_id} is in the log twice")

    def _followed(self) -> dict[tuple[str, str], int]:
        boards = [ledger for ledger in self._logs if ledger != COORDINATOR]
        pairs = (pair for board in boards for pair in ((board, COORDINATOR), (COORDINATOR, board)))
        return {(follower, source): self._logs[follower].followed(source) for follower, source in pairs}


def _require_none(problems: Iterable[str]) -> None:
    for problem in problems:
        raise Violation(problem)
