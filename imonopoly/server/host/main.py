"""`imonopoly host`: one port, and behind it a game at a time."""

import asyncio
import socket
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any

from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.gateway.endpoints import web_app
from imonopoly.gateway.keys import Identity, Role
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.host import starting_position
from imonopoly.server.host.active_game import ActiveGame, Terminal
from imonopoly.server.host.lobby_api import lobby_service
from imonopoly.server.host.local_ledgers import LocalLedgers
from imonopoly.server.http_api.services import every_service
from imonopoly.server.monitoring.monitor import Monitor
from imonopoly.server.monitoring.process_status import ProcessStatus
from imonopoly.server.network import addresses
from imonopoly.server.network.listen_options import ListenOptions
from imonopoly.server.signals import until_stopped
from imonopoly.storage.locations import holds_game, open_game, require_free
from imonopoly.storage.reading import naming_damage
from protos.commands_pb2 import Command, Resume, Start

OPEN_FILES = 8192  # fifty tables and their phones need more than the usual 256 or 1,024


@dataclass(frozen=True)
class HostOptions:
    options: GameOptions
    listen_options: ListenOptions
    monitor: Monitor
    bot_delay: float
    browser: bool
    start: bool
    exit_when_over: bool


def host(hosting: HostOptions, terminal: Terminal) -> None:
    allow_more_files()
    # What is wrong with the folder is said first: a game that is open already also has the port.
    if holds_game(place := hosting.options.place):
        with open_game(place).locked():
            pass
    else:
        require_free(place)
    # Before a folder is made, so that a port in use leaves nothing behind.
    with hosting.listen_options.listening() as listener, naming_damage(place):
        asyncio.run(until_stopped(_run(hosting, listener, terminal)))


async def _run(hosting: HostOptions, listener: socket.socket, terminal: Terminal) -> None:
    network = hosting.listen_options.network(listener)
    active = ActiveGame(network, terminal, hosting.bot_delay)
    async with AsyncExitStack() as stack:
        if url := await stack.enter_async_context(hosting.monitor.serving(process_status := ProcessStatus())):
            terminal.say(f"Monitor: {url}")
        await active.begin(hosting.options)
        stack.push_async_callback(active.close)
        active.catalog.reopen = active.reopen
        if hosting.start:
            _start(active.game.live)
        await active.game.shown()
        application = web_app.application(
            active.dispatcher, [*every_service(active.catalog), lobby_service(active)]
        )
        grpc_address = await stack.enter_async_context(
            hosting.listen_options.serving(active.dispatcher, network.noticing_devices(application), listener)
        )
        process_status.cluster, process_status.presence = (
            lambda: active.game.live.cluster,
            lambda: active.game.gateway.presence,
        )
        process_status.waiting_for = ""
        _announce(active, grpc_address, hosting, terminal)
        active.play()
        stack.callback(asyncio.create_task(active.keep_looking()).cancel)
        over = asyncio.ensure_future(active.over.wait() if hosting.exit_when_over else asyncio.Future())
        stack.callback(over.cancel)
        endings: list[asyncio.Future[Any]] = [over, active.fenced]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        if active.fenced.done():
            raise BadInput(active.fenced.result())
        await asyncio.sleep(0.2)  # for the last picture to reach the screens


def _announce(active: ActiveGame, grpc_address: str, hosting: HostOptions, terminal: Terminal) -> None:
    game, port = active.game, active.network.port
    console_url = game.gateway.links.to(Identity(Role.FACILITATOR), own=True)
    if hosting.listen_options.port is None and port != addresses.DEFAULT_PORT:
        terminal.say(f"Port {addresses.DEFAULT_PORT} is in use, so this game is on port {port}.")
    terminal.say(f"Game: {game.stored.place}")
    terminal.say(f"gRPC: {grpc_address}")
    terminal.say_secret(f"Join: {game.gateway.links.join}")
    terminal.say_secret(f"Console: {console_url}")
    if game.live.ledger.state.paused:
        terminal.say("The game is paused. Resume it in the console.")
    if hosting.browser:
        threading.Thread(target=webbrowser.open, args=[console_url], daemon=True).start()


def _start(game: LocalLedgers) -> None:
    try:
        start = Command(start=Start(waive_passports=True))
        if game.ledger.state.phase is Phase.LOBBY and not starting_position.start_if_prepared(game, start):
            game.insist(start)
        if game.ledger.state.paused and game.ledger.state.phase is not Phase.ENDED:
            game.insist(Command(resume=Resume()))
    except BadInput as error:
        raise BadInput(f"--start: {error}") from None


def allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
