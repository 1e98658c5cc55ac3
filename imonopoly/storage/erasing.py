"""Erasing who played a stored game: first the names, and then the order of the class list."""

import secrets
from contextlib import closing

from coordinator.features.erasing import EVERYTHING
from imonopoly.bad_input import BadInput
from imonopoly.storage.erased import as_shown
from imonopoly.storage.folder import seed_from
from imonopoly.storage.locations import LocationLike, open_game
from imonopoly.storage.position_files import tidy
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.renumbering.random_numbers import DRAWN
from imonopoly.storage.reopening import opened
from imonopoly.storage.stored_game import SECRETS, StoredGame, first_files
from imonopoly.storage.truncating import batches
from imonopoly.storage.verifying import problems_in
from ledger import events
from ledger.core import COORDINATOR
from ledger.hash_chain import Damaged
from ledger.refusals import Refusal, Why
from protos.commands_pb2 import Command, Erase
from protos.orders_pb2 import NotesErased


def erase(folder: LocationLike) -> None:
    """Erases every name, drawing and typed text for good, and renumbers the players at random.

    The game still verifies, replays and goes on, with new keys and dice. Raises BadInput, and changes
    nothing, if it is damaged or a host has it open.
    """
    stored = open_game(folder)
    read_game(folder)  # even taking the lock would write to a damaged game's folder
    with stored.locked():
        with damage_as_bad_input(folder), opened(stored, read_game(folder)) as game:
            game.carry_out_or_raise(command=erase_everything())
            stored.remove_position()
            tidy(stored, game.coordinator.log)
        renumber(stored)


def erase_everything() -> Command:
    return Command(erase=Erase(paper=EVERYTHING))


def awaits_renumbering(stored: StoredGame) -> bool:
    """Whether everything was erased in it since it was last renumbered, which leaves no time of day."""
    try:
        with closing(stored.open_log(COORDINATOR, writable=False)) as log:
            if not (erasures := log.skim([events.topic(NotesErased())])):
                return False
            commits = list(log.commits())
    except Damaged:
        return False  # if it should be there, opening it says so
    erasure = next(commit for commit in commits if commit.last >= erasures[-1][0])
    return commits[0].order != DRAWN or erasure.wall_ms != 0


def renumber(stored: StoredGame) -> None:
    """Stores an erased game as it is shown. The caller has its lock, and none of its ledgers open.

    A player's key holds their old id, and from the seed anybody could repeat the class list's shuffle.
    """
    try:
        with damage_as_bad_input(stored.location):
            shown = as_shown(record := read_game(stored.location))
            if (problems := problems_in(shown)) and not problems_in(record):
                raise BadInput(f"{stored.location}: renumbered, the game would not verify: {problems[0]}")
            files = dict(first_files(stored.game, seed_from(None), rewritten=secrets.token_hex(6)))
            if not stored.has_file(SECRETS):
                del files[SECRETS]
            stored.remove_position()
            stored.replace(files, batches(shown))
    except BadInput as error:
        raise BadInput(
            f"the names are erased, but not their order; erase again. {error}",
            refusal=Refusal(Why.ORDER_NOT_ERASED),
        ) from None
