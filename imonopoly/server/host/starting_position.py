"""A starting position is stored with the game, so that people can join and be seated until the start."""

import asyncio

from coordinator.core import WorldCore
from coordinator.state import Phase
from imonopoly.bad_input import BadInput, about_own_file
from imonopoly.players.scripts.position_script import ANY_START, Position, PositionScript
from imonopoly.server.games import unused_folders
from imonopoly.server.host.local_ledgers import LocalLedgers
from imonopoly.setup.text_files import decode_text
from imonopoly.storage.lobby_copy import log_copy
from imonopoly.storage.position_files import position_of
from imonopoly.storage.stored_game import POSITION
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from ledger.writer import Ledger
from protos.commands_pb2 import Command
from protos.lobby_pb2 import Part, ReadPositionResponse


async def prepare_while_serving(game: LocalLedgers, position: Position) -> None:
    """The steps fit only the lobby that they were tried on, so it tries again if somebody came meanwhile."""
    while True:
        _require_lobby(game)
        tried_at = game.ledger.state.position
        staging = await _staged_aside(game, position, setting_up=True)
        if game.ledger.state.position == tried_at:
            return _keep(game, position, staging)


def _require_lobby(game: LocalLedgers) -> None:
    if game.ledger.state.phase is not Phase.LOBBY:
        raise BadInput(
            "the game has started, so it can be given no starting position",
            refusal=Refusal(Why.ALREADY_STARTED),
        )


def _keep(game: LocalLedgers, position: Position, staging: PositionScript) -> None:
    unused_folders.keep(game.stored.place)
    game.prepare(position.text.encode(), staging.steps_before_start)


def forget(game: LocalLedgers) -> None:
    game.stored.remove_position()


def stored(game: LocalLedgers) -> Position | None:
    content = position_of(game.stored, game.ledger.log) if game.ledger.state.phase is Phase.LOBBY else None
    with about_own_file():
        return None if content is None else Position(POSITION, decode_text(content, POSITION))


async def review(game: LocalLedgers) -> ReadPositionResponse:
    if not (position := stored(game)):
        return ReadPositionResponse()
    try:
        parts = (await _staged_aside(game, position)).roles
    except BadInput as error:
        return ReadPositionResponse(script=position.text, problem=str(error))
    known = game.ledger.state.players
    return ReadPositionResponse(
        script=position.text,
        parts=[Part(name=name, player=id if id in known else "") for name, id in parts.items()],
    )


def start_if_prepared(game: LocalLedgers, command: Command) -> bool:
    """Leaves the game paused at the position, if it has one. Raises StoreFailed or BadInput."""
    if position := stored(game):
        game.start_with(PositionScript(position, game.ledger, game.seed, command).steps)
    return position is not None


async def _staged_aside(
    game: LocalLedgers, position: Position, *, setting_up: bool = False
) -> PositionScript:
    """In a thread, on a copy: a long script for a large room takes seconds."""
    lobby = Ledger(COORDINATOR, WorldCore(), log_copy(game.ledger), ManualTime(), game.seed)
    return await asyncio.to_thread(
        PositionScript, position, lobby, game.seed, ANY_START, setting_up=setting_up
    )
