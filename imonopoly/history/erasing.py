"""Erasing who played a stored game. A running one is erased by its host, with the same command."""

from coordinator.erasing import EVERYTHING
from imonopoly.history.offline_game import opened
from imonopoly.history.places import Named, open_game
from imonopoly.history.reading import naming_damage, read_game
from imonopoly.history.unfinished import tidy
from protos.commands_pb2 import Command, Erase


def erase(folder: Named) -> None:
    """Erases every name, drawing and typed text for good. The game still verifies, replays and goes on.

    Raises BadInput, and changes nothing, if the game is damaged or a host has it open.
    """
    stored = open_game(folder)
    read_game(folder)  # even taking the lock would write to a damaged game's folder
    with stored.locked(), naming_damage(folder):
        with opened(stored, record := read_game(folder)) as game:
            game.decide(command=erase_everything())
            stored.remove_position()
            tidy(stored, game.coordinator.log)
        for ledger in record.logs:
            stored.require_scrubbed(ledger)


def erase_everything() -> Command:
    return Command(erase=Erase(paper=EVERYTHING))
