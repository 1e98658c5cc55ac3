"""A starting position waits in the game's folder, so that people can join and be seated until the start."""

from pathlib import Path

from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.folder import POSITION
from imonopoly.hosting import fresh_folders
from imonopoly.hosting.live_game import LiveGame
from imonopoly.setup.text_files import read_text
from imonopoly.simulation.position import ANY_START, Position, Staging
from protos.commands_pb2 import Command
from protos.lobby_pb2 import Part, ReadPositionResponse

HALF_LAID = (
    "the starting position was cut off by a crash or a full disk, and the tables may have only a part of it"
)


def prepare(game: LiveGame, position: Position) -> None:
    """Changes nothing unless the whole script can be played."""
    if game.ledger.state.phase is not Phase.LOBBY:
        raise BadInput("the game has started, so it can be given no starting position")
    staging = _staged(game, position, ANY_START, setting_up=True)
    try:
        _path(game).write_text(position.text, encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{_path(game)}: {error.strerror}") from None
    fresh_folders.keep(game.folder.path)
    game.enact(staging.steps_before_start)


def forget(game: LiveGame) -> None:
    _path(game).unlink(missing_ok=True)


def stored(game: LiveGame) -> Position | None:
    waits = game.ledger.state.phase is Phase.LOBBY and _path(game).exists()
    return Position(POSITION, read_text(_path(game))) if waits else None


def review(game: LiveGame) -> ReadPositionResponse:
    if not (position := stored(game)):
        return ReadPositionResponse()
    try:
        parts = _staged(game, position, ANY_START).parts
    except BadInput as error:
        return ReadPositionResponse(script=position.text, problem=str(error))
    known = game.ledger.state.players
    return ReadPositionResponse(
        script=position.text,
        parts=[Part(name=name, player=id if id in known else "") for name, id in parts.items()],
    )


def start_if_prepared(game: LiveGame, command: Command) -> bool:
    """Leaves the game paused at the position, if it has one."""
    if position := stored(game):
        game.enact(_staged(game, position, command).steps)
        forget(game)
    return position is not None


def is_half_laid(game: LiveGame) -> bool:
    """The file goes after the last step, so only a crash or a full disk leaves it beyond the start."""
    return game.ledger.state.phase is not Phase.LOBBY and _path(game).exists()


def _staged(game: LiveGame, position: Position, start: Command, *, setting_up: bool = False) -> Staging:
    return Staging(position, game.ledger, game.seed, start, setting_up=setting_up)


def _path(game: LiveGame) -> Path:
    return game.folder.path / POSITION
