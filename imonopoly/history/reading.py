"""The one way to read a stored game for replay, report, export or fork."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.history.audit import WHOLE_LOGS, Audit
from imonopoly.history.folder import GameFolder
from imonopoly.history.record import Record
from ledger.sealing import Damaged


def read_game(folder: str | os.PathLike[str]) -> Record:
    """The game as far as it goes. It may be running or read-only, and needs no `secrets.json`.

    Raises BadInput that names a missing, damaged or foreign ledger. A game that broke a rule of its own
    is read all the same: its events are the bug report.
    """
    with naming_damage(folder):
        record = Record.read(GameFolder.open(Path(folder)))
    audit = Audit()
    for commit in record.merged():
        audit.trace(commit)
    audit.check_followed(record.followed)
    for problem in audit.findings:
        if problem.invariant == WHOLE_LOGS:
            raise BadInput(f"{folder}: the game is damaged: {problem}")
    return record


@contextmanager
def naming_damage(folder: str | os.PathLike[str]) -> Iterator[None]:
    """Also for work on a record: only replaying it finds an event that does not fit."""
    try:
        yield
    except Damaged as damage:
        raise BadInput(f"{folder}: {damage}") from None
