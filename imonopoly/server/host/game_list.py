"""What the games in the catalog are, from a few events of each. Only opening one checks its whole logs."""

from collections.abc import Iterator
from pathlib import Path

from google.protobuf.message import Message

from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.games.unused_folders import is_untouched
from imonopoly.storage.folder import LOCK, locked
from imonopoly.storage.locations import has_game_files, is_same, open_game
from imonopoly.storage.stored_game import InUse, Location, StoredGame, TooNew
from imonopoly.storage.titles import Title
from imonopoly.storage.unverified_reads import events_of, last_times
from ledger.core import COORDINATOR
from ledger.hash_chain import Damaged
from ledger.store import StoreLost
from protos.coordinator_events_pb2 import (
    GameEnded,
    GameSetUp,
    GameStarted,
    PlayerEnrolled,
    PlayerRemoved,
    PlayerStruckOff,
)
from protos.lobby_pb2 import ShelvedGame
from protos.value_types import CountryId

_YEAR_MS = 365 * 24 * 3600 * 1000
_DESCRIBING = (GameSetUp, PlayerEnrolled, PlayerRemoved, PlayerStruckOff, GameStarted, GameEnded)


def list_games(catalog: GameCatalog, current: Location) -> list[ShelvedGame]:
    return sorted(_games(catalog, current), key=lambda game: (game.obstacle == "damaged", -game.wall_ms))


def _games(catalog: GameCatalog, current: Location) -> Iterator[ShelvedGame]:
    for name, location in catalog.locations().items():
        game = ShelvedGame(name=name.encode(errors="replace").decode(), current=is_same(location, current))
        try:
            if isinstance(location, Path):
                if not has_game_files(location) or (is_untouched(location) and not game.current):
                    continue
                game.wall_ms = int(location.stat().st_mtime * 1000)
            _describe(stored := open_game(location), game)
            if not game.current and _may_be_locked(location):
                with locked(location) if isinstance(location, Path) else stored.locked():
                    pass
        except InUse:
            game.obstacle = "in_use"
        except TooNew:
            game.obstacle = "newer"
        except (BadInput, Damaged, StoreLost, OSError) as error:
            game.obstacle, game.cause = "damaged", str(error).encode(errors="replace").decode()
        yield game


def _may_be_locked(location: Location) -> bool:
    """Trying a folder's lock would make its file."""
    return not isinstance(location, Path) or (location / LOCK).exists()


def _describe(stored: StoredGame, game: ShelvedGame) -> None:
    game.title, game.course = Title.of(stored)
    _read_events(events_of(stored, COORDINATOR, _DESCRIBING), game)
    if not game.countries:
        raise Damaged(COORDINATOR, "it is empty")
    boards = game.countries if game.phase != Phase.LOBBY else ()
    ends = [last_times(stored, ledger) for ledger in (COORDINATOR, *boards)]
    # A simulation's clock begins in 1970, so there the folder's own date says more.
    game.wall_ms = max((wall_ms for wall_ms, _ in ends if wall_ms > _YEAR_MS), default=game.wall_ms)
    game.minutes = max(game_ms for _, game_ms in ends) // 60_000


def _read_events(events: list[Message], game: ShelvedGame) -> None:
    is_bot: dict[str, bool] = {}
    for event in events:
        match event:
            case GameSetUp():
                is_bot = {player: bot for player, bot in is_bot.items() if not bot}
                game.preset, game.phase = event.settings.preset, Phase.LOBBY
                game.countries[:] = [CountryId(country.id) for country in event.countries]
                game.flags[:] = [country.edition.flag for country in event.countries]
            case PlayerEnrolled():
                is_bot[event.player] = event.bot
            case PlayerRemoved() | PlayerStruckOff():
                is_bot.pop(event.player, None)
            case GameStarted():
                game.phase = Phase.PLAYING
            case GameEnded():
                game.phase = Phase.ENDED
    game.players = len(is_bot)
