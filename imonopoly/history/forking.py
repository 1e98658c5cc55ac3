"""What if: a new game that shares another's past up to a moment."""

import os
import secrets
from contextlib import closing
from pathlib import Path

from coordinator.state import Status, WorldState
from imonopoly.bad_input import BadInput
from imonopoly.history.cutting import cut, papers_named
from imonopoly.history.folder import GameFolder, seed_from
from imonopoly.history.offline_game import opened
from imonopoly.history.placing import placed_whole, require_outside
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.history.record import Record
from ledger.log import Commit, StoreFailed
from protos.commands_pb2 import Command, HandToBot
from protos.orders_pb2 import Forked


def fork(folder: str | os.PathLike[str], *, at: int, out: str | os.PathLike[str], bots: bool = False) -> Path:
    """Copies the game into the new folder `out`, up to and with the step that holds the event `at`.

    The fork is paused, and has its own keys, dice and order of cards. With `bots`, a bot stands in for every
    person. The original is only read. If anything fails, there is no new folder.
    """
    record, out = read_game(folder), Path(out)
    require_outside(Path(folder), out)
    GameFolder.require_free(out)
    if not 1 <= at <= record.length:
        raise BadInput(f"{folder}: there is no moment {at}; this game has 1 to {record.length}")
    with naming_damage(folder):
        past = cut(record, at)
    if past.ended:
        raise BadInput(f"{folder}: the game is over at {at}; fork it at an earlier moment")
    with placed_whole(out) as draft:
        new = GameFolder.create(draft, secrets.token_hex(6), seed_from(None))
        try:
            _copy(past, new)
            with opened(new, past) as game:
                state: WorldState = game.coordinator.state
                game.decide(fork=Forked(game=new.game, parent=state.game, seq=past.length))
                for player in _people(state) if bots else ():
                    game.decide(command=Command(player=player, hand_to_bot=HandToBot()))
        except StoreFailed as failure:
            raise BadInput(f"{out}: the game cannot be written: {failure}") from None
    return out


def _copy(past: Record, folder: GameFolder) -> None:
    for ledger, commits in past.logs.items():
        with closing(folder.create_log(ledger)) as log:
            keys = (key for commit in commits for key in papers_named(commit))
            log.keep({key: past.papers[key] for key in keys if key in past.papers})
            log.copy_in(commits)
            for (follower, source), position in past.followed.items():
                if follower == ledger and position:
                    # A reaction with no events stores nothing but how far its source has been followed.
                    log.append(Commit(ledger, 0, [], 0, 0, 0, cause_ledger=source, cause_position=position))


def _people(state: WorldState) -> list[str]:
    return [
        player.id
        for player in state.players.values()
        if player.status in (Status.PLAYING, Status.BANKRUPT)
        and not (player.bot or player.stand_in or player.removed)
    ]
