"""Checking a stored game from its logs alone, and its snapshots against them."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from imonopoly.bad_input import BadInput
from imonopoly.storage.audit import WHOLE_LOGS, Audit
from imonopoly.storage.locations import LocationLike, open_game
from imonopoly.storage.reading import read_consistently
from imonopoly.storage.record import MISFITS, Record, Replay, core_of
from imonopoly.storage.stored_game import StoredGame
from ledger.garbage_collection import collector_paused
from ledger.hash_chain import Damaged
from ledger.snapshots.checking import first_wrong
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
        events, problems = read_consistently(stored, _checked)
    except Damaged as damage:
        events, problems = 0, [str(damage)]
    except StoreLost as loss:
        raise BadInput(f"{stored.location}: {loss}") from None
    return Verdict(not problems, events, round(time.process_time() - began, 3), tuple(problems))


def _checked(stored: StoredGame) -> tuple[int, list[str]]:
    record = Record.read(stored)
    return record.length, problems_in(record) or list(_wrong_snapshots(stored, record))


def _wrong_snapshots(stored: StoredGame, record: Record) -> Iterator[str]:
    for ledger, commits in record.logs.items():
        with closing(stored.open_log(ledger, writable=False)) as log:
            if position := first_wrong(core_of(ledger), log, commits):
                yield (
                    f"the snapshot of {ledger} at event {position} does not agree with the log. "
                    "It is only a cache, and a copy of the game is made without it"
                )


def problems_in(record: Record) -> list[str]:
    audit, replay = Audit(), Replay()
    try:
        for commit in record.merged():
            audit.see_replayed(commit, replay)
        audit.conclude(replay.world, replay.boards, record.followed)
    except (Damaged, *MISFITS):
        audit.fail(WHOLE_LOGS, "it does not fit what came before")
    return audit.problems
