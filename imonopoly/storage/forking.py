"""Makes a new game that shares another's past up to a moment."""

import secrets

from coordinator.state import Status, WorldState
from imonopoly.bad_input import BadInput
from imonopoly.storage.atomic_files import require_outside
from imonopoly.storage.folder import seed_from
from imonopoly.storage.locations import LocationLike, created_atomically, location_of, require_free
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.reopening import opened
from imonopoly.storage.stored_game import Location, first_files
from imonopoly.storage.truncating import batches, cut
from protos.commands_pb2 import Command, HandToBot
from protos.orders_pb2 import Forked


def fork(folder: LocationLike, *, at: int, out: LocationLike, bots: bool = False) -> Location:
    """Copies the game into `out`, a new folder or URL, up to and with the step that holds the event `at`.

    The fork is paused, and has its own keys, dice and order of cards. With `bots`, a bot stands in for every
    person. The original is only read. If anything fails, there is no new game.
    """
    folder, out = location_of(folder), location_of(out)
    record = read_game(folder)
    require_outside(folder, out)
    require_free(out)
    if not 1 <= at <= record.length:
        raise BadInput(f"{folder}: there is no moment {at}; this game has 1 to {record.length}")
    with damage_as_bad_input(folder):
        past = cut(record, at)
    if past.ended:
        raise BadInput(f"{folder}: the game is over at {at}; fork it at an earlier moment")
    with (
        damage_as_bad_input(out),
        created_atomically(out, first_files(secrets.token_hex(6), seed_from(None))) as new,
    ):
        new.fill(batches(past))
        with opened(new, past) as game:
            state: WorldState = game.coordinator.state
            game.carry_out_or_raise(fork=Forked(game=new.game, parent=state.game, seq=past.length))
            for player in _people(state) if bots else ():
                game.carry_out_or_raise(command=Command(player=player, hand_to_bot=HandToBot()))
    return out


def _people(state: WorldState) -> list[str]:
    return [
        player.id
        for player in state.players.values()
        if player.status in (Status.PLAYING, Status.BANKRUPT)
        and not (player.bot or player.stand_in or player.removed)
    ]
