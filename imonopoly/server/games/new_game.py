"""A new game is made in memory and then stored, so it has all that was asked for or does not exist."""

import secrets
from contextlib import closing

from coordinator.core import WorldCore
from coordinator.state import WorldState
from imonopoly.players.scripts.position_script import ANY_START, PositionScript
from imonopoly.server.games import unused_folders
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.games.host_commands import set_up
from imonopoly.storage.atomic_files import clear_drafts
from imonopoly.storage.folder import seed_from
from imonopoly.storage.locations import created_atomically, holds_game, open_game
from imonopoly.storage.reading import damage_as_bad_input
from imonopoly.storage.stored_game import POSITION, TITLE, StoredGame, first_files
from ledger.clock import SystemTime
from ledger.core import COORDINATOR
from ledger.log import MemoryLog
from ledger.writer import Ledger


def open_or_make(options: GameOptions) -> StoredGame:
    location = options.location
    clear_drafts(location)
    if not holds_game(location):
        game, seed = options.id_prefix + secrets.token_hex(6), seed_from(options.seed)
        lobby = _lobby(options, game, seed, log := MemoryLog())
        files = dict(first_files(game, seed))
        if options.position:
            files[POSITION] = options.position.text.encode()
        if any(options.title):
            files[TITLE] = options.title.as_file()
        if options.disposable:
            files[unused_folders.UNTOUCHED] = b""
        with damage_as_bad_input(location), created_atomically(location, files) as new:
            new.fill({COORDINATOR: log.after()})
            for country in lobby.state.nations:
                new.lay_out(country)
    return open_game(location)


def check_new(options: GameOptions) -> None:
    """Raises what making the game would, but for the store's own failures."""
    _lobby(options, "", seed_from(options.seed), MemoryLog())


def set_up_if_empty(options: GameOptions, stored: StoredGame) -> None:
    """A store may have a game's id and secrets, and nothing else yet. The caller holds its lock."""
    if not stored.boards():
        with closing(stored.create_log(COORDINATOR)) as store:
            if not store.last_row():
                _lobby(options, stored.game, stored.secrets().seed, log := MemoryLog())
                store.extend(log.after())


def _lobby(options: GameOptions, game: str, seed: bytes, log: MemoryLog) -> Ledger[WorldState]:
    lobby = Ledger(COORDINATOR, WorldCore(), log, SystemTime(), seed)
    set_up(lobby, game, options.plan, options.roster)
    if options.position:
        for step in PositionScript(
            options.position, lobby, seed, ANY_START, setting_up=True
        ).steps_before_start:
            step({COORDINATOR: lobby})
    return lobby
