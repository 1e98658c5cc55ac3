"""A new game is made in memory and then stored, so it has all that was asked for or does not exist."""

import secrets

from coordinator.core import WorldCore
from coordinator.state import WorldState
from imonopoly.history.folder import seed_from
from imonopoly.history.places import clear_drafts, holds_game, made_whole, open_game
from imonopoly.history.reading import naming_damage
from imonopoly.history.stored_game import POSITION, StoredGame, first_files
from imonopoly.hosting import fresh_folders
from imonopoly.hosting.ledgers import StoredLedger
from imonopoly.hosting.opening import Opening
from imonopoly.hosting.own_commands import OwnCommands
from imonopoly.simulation.position import ANY_START, Staging
from ledger.clock import SystemTime
from ledger.core import COORDINATOR
from ledger.log import MemoryLog
from ledger.writer import Ledger


def open_or_make(opening: Opening) -> StoredGame:
    place = opening.place
    clear_drafts(place)
    if not holds_game(place):
        game, seed = opening.id_prefix + secrets.token_hex(6), seed_from(opening.seed)
        lobby = _lobby(opening, game, seed, log := MemoryLog())
        files = dict(first_files(game, seed))
        if opening.position:
            files[POSITION] = opening.position.text.encode()
        if opening.disposable:
            files[fresh_folders.UNTOUCHED] = b""
        with naming_damage(place), made_whole(place, files) as new:
            new.fill({COORDINATOR: log.after()})
            for country in lobby.state.nations:
                new.lay_out(country)
    return open_game(place)


def set_up_if_empty(opening: Opening, stored: StoredGame, ledger: StoredLedger) -> None:
    """A store may have a game's id and secrets, and nothing else yet."""
    if not ledger.state.nations:
        _lobby(opening, stored.game, stored.secrets().seed, log := MemoryLog())
        ledger.log.extend(batch := log.after())
        ledger.take_up(batch)


def _lobby(opening: Opening, game: str, seed: bytes, log: MemoryLog) -> Ledger[WorldState]:
    lobby = Ledger(COORDINATOR, WorldCore(), log, SystemTime(), seed)
    OwnCommands(lobby.decide).set_up(game, opening.plan, opening.roster)
    if opening.position:
        for step in Staging(opening.position, lobby, seed, ANY_START, setting_up=True).steps_before_start:
            step({COORDINATOR: lobby})
    return lobby
