"""Copies a game as it is: from a folder into a database, or the other way."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from imonopoly.bad_input import BadInput
from imonopoly.storage.atomic_files import require_outside
from imonopoly.storage.locations import LocationLike, created_atomically, location_of, open_game, require_free
from imonopoly.storage.reading import damage_as_bad_input, read_consistently, read_game
from imonopoly.storage.record import Record
from imonopoly.storage.stored_game import FILES, SECRETS, Files, StoredGame
from ledger.hash_chain import SealedRow
from protos.ledger_pb2 import Paper


class _Contents(NamedTuple):
    rows: list[SealedRow]
    personal_data: dict[str, Paper]
    followed: dict[str, int]


def copy(source: LocationLike, target: LocationLike) -> int:
    """Copies a game, byte for byte and with its secrets, and gives the number of its events.

    Each of the two is a folder or a PostgreSQL URL. The source is only read, and may be running. Raises
    BadInput, and leaves nothing at the target, if the game is damaged, the target is taken or a write fails.
    """
    original, target = open_game(source), location_of(target)
    require_outside(original.location, target)
    require_free(target)
    if isinstance(target, Path) and (target / SECRETS).exists():
        raise BadInput(f"{target / SECRETS}: a copy replaces nothing; choose an empty folder")
    files, ledgers = read_consistently(original, _everything)
    with damage_as_bad_input(target), created_atomically(target, files) as new:
        for ledger, contents in ledgers.items():
            with closing(new.create_log(ledger)) as log:
                log.restore(*contents)
    return sum(len(contents.rows) for contents in ledgers.values())


def _everything(original: StoredGame) -> tuple[Files, dict[str, _Contents]]:
    # The files are read first: a lobby that starts meanwhile must not be copied without its position.
    files = {name: content for name in FILES if (content := original.read_file(name)) is not None}
    record = read_game(original.location)
    with damage_as_bad_input(original.location):
        return files, {ledger: _contents(original, ledger, record) for ledger in record.logs}


def _contents(original: StoredGame, ledger: str, record: Record) -> _Contents:
    """Copies only as far as the record goes, in which every reaction has its cause."""
    commits = record.logs[ledger]
    followed = {source: at for (follower, source), at in record.followed.items() if follower == ledger and at}
    # A running game has reacted to more since its positions were read, and must not do so a second time.
    for commit in commits:
        if commit.cause_ledger:
            followed[commit.cause_ledger] = max(followed.get(commit.cause_ledger, 0), commit.cause_position)
    with closing(original.open_log(ledger, writable=False)) as log:
        return _Contents(log.sealed_rows(commits[-1].last if commits else 0), log.personal_data(), followed)
