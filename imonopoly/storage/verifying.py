"""Checking a stored game from its logs alone."""

import time
from dataclasses import dataclass

from imonopoly.bad_input import BadInput
from imonopoly.storage.audit import WHOLE_LOGS, Audit
from imonopoly.storage.locations import LocationLike, open_game
from imonopoly.storage.reading import read_consistently
from imonopoly.storage.record import MISFITS, Record, Replay
from ledger.garbage_collection import collector_paused
from ledger.hash_chain import Damaged
from ledger.store import StoreLost


@dataclass(frozen=True)
class Verdict:
    ok: bool
    events: int
    cpu_seconds: float
    problems: tuple[str, ...]


@collector_paused()
def verify(folder: LocationLike) -> Verdict:
    """Checks all that must hold, and writes nothing. Raises BadInput if no game can be read there."""
    began = time.process_time()
    stored = open_game(folder)
    try:
        record = read_consistently(stored, Record.read)
        events, problems = record.length, problems_in(record)
    except Damaged as damage:
        events, problems = 0, [str(damage)]
    except StoreLost as loss:
        raise BadInput(f"{stored.location}: {loss}") from None
    return Verdict(not problems, events, round(time.process_time() - began, 3), tuple(problems))


def problems_in(record: Record) -> list[str]:
    audit, replay = Audit(), Replay()
    try:
        for commit in record.merged():
            audit.see_replayed(commit, replay)
        audit.conclude(replay.world, replay.boards, record.followed)
    except (Damaged, *MISFITS):
        audit.fail(WHOLE_LOGS, "it does not fit what came before")
    return audit.problems
