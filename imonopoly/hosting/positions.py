"""A starting position is stored with the game, so that people can join and be seated until the start."""

import asyncio

from coordinator.core import WorldCore
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.stored_game import POSITION
from imonopoly.hosting import fresh_folders
from imonopoly.hosting.live_game import LiveGame
from imonopoly.setup.text_files import decode_text
from imonopoly.simulation.draft import log_copy
from imonopoly.simulation.position import ANY_START, Position, Staging
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.writer import Ledger
from protos.commands_pb2 import Command
from protos.lobby_pb2 import Part, ReadPositionResponse

HALF_LAID = (
    "the starting position was cut off by a crash or a full disk, and the tables may have only a part of it"
)


def prepare(game: LiveGame, position: Position) -> None:
    """Changes nothing unless the whole script can be played."""
    _require_lobby(game)
    _keep(game, position, _staged(game, position, ANY_START, setting_up=True))


async def prepare_while_serving(game: LiveGame, position: Position) -> None:
    """The steps fit only the lobby that they were tried on, so it tries again if somebody came meanwhile."""
    while True:
        _require_lobby(game)
        tried_at = game.ledger.state.position
        staging = await _staged_aside(game, position, setting_up=True)
        if game.ledger.state.position == tried_at:
            return _keep(game, position, staging)


def _require_lobby(game: LiveGame) -> None:
    if game.ledger.state.phase is not Phase.LOBBY:
        raise BadInput("the game has started, so it can be given no starting position")


def _keep(game: LiveGame, position: Position, staging: Staging) -> None:
    game.stored.write_file(POSITION, position.text.encode())
    fresh_folders.keep(game.stored.place)
    game.enact(staging.steps_before_start)


def forget(game: LiveGame) -> None:
    game.stored.remove_file(POSITION)


def stored(game: LiveGame) -> Position | None:
    content = game.stored.read_file(POSITION) if game.ledger.state.phase is Phase.LOBBY else None
    return None if content is None else Position(POSITION, decode_text(content, game.stored.where(POSITION)))


async def review(game: LiveGame) -> ReadPositionResponse:
    if not (position := stored(game)):
        return ReadPositionResponse()
    try:
        parts = (await _staged_aside(game, position)).parts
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
    return game.ledger.state.phase is not Phase.LOBBY and game.stored.has_file(POSITION)


def _staged(game: LiveGame, position: Position, start: Command, *, setting_up: bool = False) -> Staging:
    return Staging(position, game.ledger, game.seed, start, setting_up=setting_up)


async def _staged_aside(game: LiveGame, position: Position, *, setting_up: bool = False) -> Staging:
    """In a thread, on a copy: a long script for a large room takes seconds."""
    lobby = Ledger(COORDINATOR, WorldCore(), log_copy(game.ledger), ManualTime(), game.seed)
    return await asyncio.to_thread(Staging, position, lobby, game.seed, ANY_START, setting_up=setting_up)
