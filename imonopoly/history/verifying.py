"""Checking a stored game from its logs alone."""

import os
import time
from dataclasses import dataclass
from pathlib import Path

from imonopoly.history.audit import WHOLE_LOGS, Audit
from imonopoly.history.folder import GameFolder
from imonopoly.history.record import MISFITS, Record, Replay
from ledger.collector import collector_paused
from ledger.core import COORDINATOR
from ledger.sealing import Damaged


@dataclass(frozen=True)
class Verdict:
    ok: bool
    events: int
    cpu_seconds: float
    problems: tuple[str, ...]


@collector_paused()
def verify(folder: str | os.PathLike[str]) -> Verdict:
    """Checks all that must hold, and writes nothing. Raises BadInput if the folder is not a game's."""
    began = time.process_time()
    try:
        record = Record.read(GameFolder.open(Path(folder)))
        events, problems = record.length, problems_in(record)
    except Damaged as damage:
        events, problems = 0, [str(damage)]
    return Verdict(not problems, events, round(time.process_time() - began, 3), tuple(problems))


def problems_in(record: Record) -> list[str]:
    audit, replay = Audit(), Replay()
    try:
        for commit in record.merged():
            audit.trace(commit)
            replay.apply(commit)
            if commit.ledger == COORDINATOR:
                audit.see_world(commit)
            else:
                audit.see_board(commit, replay.boards[commit.ledger])
        audit.conclude(replay.world, replay.boards, record.followed)
    except (Damaged, *MISFITS):
        audit.fail(WHOLE_LOGS, "it does not fit what came before")
    return audit.problems
