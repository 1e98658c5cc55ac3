"""A starting position is stored with the game, so that people can join and be seated until the start."""

import asyncio

from coordinator.core import WorldCore
from coordinator.features.lessons import lesson_of
from coordinator.features.starting import FEWEST_PLAYERS
from coordinator.state import Phase, WorldState
from imonopoly.bad_input import BadInput, about_own_file
from imonopoly.lessons.positions import position_in
from imonopoly.players.scripts.position_script import ANY_START, Position, PositionScript
from imonopoly.server.games import unused_folders
from imonopoly.server.host.ledgers.interface import HostedLedgers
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


async def store(ledgers: HostedLedgers, position: Position) -> None:
    """The steps fit only the lobby that they were tried on, so it tries again if somebody came meanwhile."""
    while (lobby := ledgers.coordinator()).state.phase is Phase.LOBBY:
        tried_at = lobby.state.position
        script = await _try_in_thread(lobby, ledgers.seed, position, setting_up=True)
        async with ledgers.writing() as writable:
            if writable.coordinator.state.position == tried_at:
                unused_folders.keep(ledgers.stored.location)
                return writable.store_position(position.text.encode(), script.steps_before_start)
    raise BadInput(
        "the game has started, so it can be given no starting position", refusal=Refusal(Why.ALREADY_STARTED)
    )


def read(ledgers: HostedLedgers) -> Position | None:
    """One that was given to this game comes before its lesson's."""
    lobby = ledgers.coordinator()
    if lobby.state.phase is not Phase.LOBBY:
        return None
    return read_given(ledgers) or position_in(lesson_of(lobby.state, lobby.personal_data))


def read_given(ledgers: HostedLedgers) -> Position | None:
    lobby = ledgers.coordinator()
    content = position_of(ledgers.stored, lobby.log) if lobby.state.phase is Phase.LOBBY else None
    with about_own_file():
        return None if content is None else Position(POSITION, decode_text(content, POSITION))


async def review(ledgers: HostedLedgers) -> ReadPositionResponse:
    if not (position := read(ledgers)):
        return ReadPositionResponse()
    lobby = ledgers.coordinator()
    if len(lobby.state.playing()) < FEWEST_PLAYERS and not read_given(ledgers):
        return ReadPositionResponse(script=position.text)  # a lesson is chosen before its class has come
    try:
        parts = (await _try_in_thread(lobby, ledgers.seed, position)).roles
    except BadInput as error:
        return ReadPositionResponse(script=position.text, problem=str(error))
    return ReadPositionResponse(
        script=position.text,
        parts=[Part(name=name, player=id if id in lobby.state.players else "") for name, id in parts.items()],
    )


async def start_if_prepared(ledgers: HostedLedgers, command: Command) -> bool:
    """Leaves the game paused at the position, if it has one. Raises StoreFailed or BadInput."""
    if position := read(ledgers):
        async with ledgers.writing() as writable:
            writable.start_with(PositionScript(position, writable.coordinator, ledgers.seed, command).steps)
    return position is not None


async def _try_in_thread(
    lobby: Ledger[WorldState], seed: bytes, position: Position, *, setting_up: bool = False
) -> PositionScript:
    """It works on a copy, because a long script for a large room takes seconds."""
    copy = Ledger(COORDINATOR, WorldCore(), log_copy(lobby), ManualTime(), seed)
    return await asyncio.to_thread(PositionScript, position, copy, seed, ANY_START, setting_up=setting_up)
