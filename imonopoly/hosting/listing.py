"""What the games on the shelf are, from a few events of each. Only opening one checks its whole logs."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from google.protobuf.message import Message

from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.folder import LOCK, MANIFEST, GameFolder, InUse, TooNew, locked
from imonopoly.hosting.fresh_folders import is_untouched
from imonopoly.hosting.shelf import Shelf
from imonopoly.hosting.skimming import SkimmedLog
from ledger.core import COORDINATOR
from ledger.sealing import Damaged
from protos.coordinator_events_pb2 import GameEnded, GameSetUp, GameStarted, PlayerEnrolled, PlayerRemoved
from protos.lobby_pb2 import ShelvedGame

_YEAR_MS = 365 * 24 * 3600 * 1000
_TELLING = (GameSetUp, PlayerEnrolled, PlayerRemoved, GameStarted, GameEnded)


def list_games(shelf: Shelf, current: Path) -> list[ShelvedGame]:
    return sorted(
        _games(shelf, current.resolve()), key=lambda game: (game.obstacle == "damaged", -game.wall_ms)
    )


def _games(shelf: Shelf, current: Path) -> Iterator[ShelvedGame]:
    for name, path in shelf.paths().items():
        game = ShelvedGame(name=name.encode(errors="replace").decode(), current=path.resolve() == current)
        try:
            if not _is_game(path) or (is_untouched(path) and not game.current):
                continue
            game.wall_ms = int(path.stat().st_mtime * 1000)
            _describe(GameFolder.open(path), game)
            if not game.current and (path / LOCK).exists():
                with locked(path):
                    pass
        except InUse:
            game.obstacle = "in_use"
        except TooNew:
            game.obstacle = "newer"
        except (BadInput, Damaged, OSError) as error:
            game.obstacle, game.cause = "damaged", str(error).encode(errors="replace").decode()
        yield game


def _is_game(path: Path) -> bool:
    """One that has lost its manifest is a damaged game; a folder of exports is none."""
    return any((path / name).exists() for name in (MANIFEST, f"{COORDINATOR}.sqlite"))


def _describe(folder: GameFolder, game: ShelvedGame) -> None:
    with closing(_skim(folder, COORDINATOR)) as log:
        _read_events(log.events_of(_TELLING), game)
        ends = [log.last_times()]
    if not game.countries:
        raise Damaged(COORDINATOR, "it is empty")
    for country in game.countries if game.phase != Phase.LOBBY else ():
        with closing(_skim(folder, country)) as log:
            ends.append(log.last_times())
    # A simulation's clock begins in 1970, so there the folder's own date says more.
    game.wall_ms = max((wall_ms for wall_ms, _ in ends if wall_ms > _YEAR_MS), default=game.wall_ms)
    game.minutes = max(game_ms for _, game_ms in ends) // 60_000


def _skim(folder: GameFolder, ledger: str) -> SkimmedLog:
    return SkimmedLog(folder.existing_ledger(ledger), folder.game, ledger)


def _read_events(events: list[Message], game: ShelvedGame) -> None:
    is_bot: dict[str, bool] = {}
    for event in events:
        match event:
            case GameSetUp():
                is_bot = {player: bot for player, bot in is_bot.items() if not bot}
                game.preset, game.phase = event.settings.preset, Phase.LOBBY
                game.countries[:] = [country.id for country in event.countries]
                game.flags[:] = [country.edition.flag for country in event.countries]
            case PlayerEnrolled():
                is_bot[event.player] = event.bot
            case PlayerRemoved():
                is_bot.pop(event.player, None)
            case GameStarted():
                game.phase = Phase.PLAYING
            case GameEnded():
                game.phase = Phase.ENDED
    game.players = len(is_bot)
