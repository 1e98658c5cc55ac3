"""The same game at another place: from a folder into a database, or the other way."""

from contextlib import closing

from imonopoly.bad_input import BadInput
from imonopoly.history.places import Named, made_whole, open_game, place_of, require_free
from imonopoly.history.placing import require_outside
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.history.record import Record
from imonopoly.history.stored_game import FILES, StoredGame
from ledger.log import StoreFailed


def copy(source: Named, target: Named) -> int:
    """Copies a game, byte for byte and with its secrets, and gives the number of its events.

    Each of the two is a folder or a PostgreSQL URL. The source is only read, and may be running. Raises
    BadInput, and leaves nothing at the target, if the game is damaged, the target is taken or a write fails.
    """
    original, target = open_game(source), place_of(target)
    require_outside(original.place, target)
    require_free(target)
    record = read_game(original.place)
    files = {name: content for name in FILES if (content := original.read_file(name)) is not None}
    try:
        with naming_damage(original.place), made_whole(target, files) as new:
            for ledger in record.logs:
                _copy_ledger(ledger, record, original, new)
    except StoreFailed as failure:
        raise BadInput(f"{target}: the game cannot be written: {failure}") from None
    return record.length


def _copy_ledger(ledger: str, record: Record, original: StoredGame, new: StoredGame) -> None:
    commits = record.logs[ledger]
    followed = {source: at for (follower, source), at in record.followed.items() if follower == ledger}
    # A running game has reacted to more since its positions were read, and must not do so a second time.
    for commit in commits:
        if commit.cause_ledger:
            followed[commit.cause_ledger] = max(followed.get(commit.cause_ledger, 0), commit.cause_position)
    with closing(original.open_log(ledger, writable=False)) as old, closing(new.create_log(ledger)) as log:
        log.keep(old.papers())
        log.copy_from(old, commits[-1].last if commits else 0)
        for source, position in followed.items():
            if position:
                log.track(source, position)
