"""Erasing who played a stored game. A running one is erased by its host, with the same command."""

from coordinator.erasing import EVERYTHING
from imonopoly.bad_input import BadInput
from imonopoly.history.offline_game import opened
from imonopoly.history.places import Named, open_game
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.history.stored_game import POSITION
from ledger.log import StoreFailed
from protos.commands_pb2 import Command, Erase


def erase(folder: Named) -> None:
    """Erases every name, drawing and typed text for good. The game still verifies, replays and goes on.

    Raises BadInput, and changes nothing, if the game is damaged or a host has it open.
    """
    stored = open_game(folder)
    read_game(folder)  # even taking the lock would write to a damaged game's folder
    try:
        with stored.locked(), naming_damage(folder), opened(stored, read_game(folder)) as game:
            game.decide(command=erase_everything())
            stored.remove_file(POSITION)
    except StoreFailed as failure:
        raise BadInput(f"{stored.place}: the game cannot be written: {failure}") from None


def erase_everything() -> Command:
    return Command(erase=Erase(paper=EVERYTHING))
