"""`imonopoly host`: one port, and behind it a game at a time."""

import asyncio
import socket
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any

from client.gateway import web
from client.gateway.keys import Holder, Role
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.places import holds_game, open_game, require_free
from imonopoly.history.reading import naming_damage
from imonopoly.hosting import addresses, positions
from imonopoly.hosting.desks import every_desk
from imonopoly.hosting.frontage import Frontage
from imonopoly.hosting.hosted_game import Opening
from imonopoly.hosting.live_game import LiveGame
from imonopoly.hosting.lobby_desk import lobby_desk
from imonopoly.hosting.stage import Stage, Terminal
from imonopoly.hosting.stopping import until_stopped
from imonopoly.monitoring.monitor import Monitor
from imonopoly.monitoring.vitals import Vitals
from protos.commands_pb2 import Command, Resume, Start

OPEN_FILES = 8192  # fifty tables and their phones need more than the usual 256 or 1,024


@dataclass(frozen=True)
class Hosting:
    opening: Opening
    frontage: Frontage
    monitor: Monitor
    bot_delay: float
    browser: bool
    start: bool
    exit_when_over: bool


def host(hosting: Hosting, terminal: Terminal) -> None:
    allow_more_files()
    # What is wrong with the folder is said first: a game that is open already also has the port.
    if holds_game(place := hosting.opening.place):
        with open_game(place).locked():
            pass
    else:
        require_free(place)
    # Before a folder is made, so that a port in use leaves nothing behind.
    with hosting.frontage.listening() as listener, naming_damage(place):
        asyncio.run(until_stopped(_run(hosting, listener, terminal)))


async def _run(hosting: Hosting, listener: socket.socket, terminal: Terminal) -> None:
    network = hosting.frontage.network(listener)
    stage = Stage(network, terminal, hosting.bot_delay)
    async with AsyncExitStack() as stack:
        if url := await stack.enter_async_context(hosting.monitor.serving(vitals := Vitals())):
            terminal.say(f"Monitor: {url}")
        await stage.begin(hosting.opening)
        stack.push_async_callback(stage.close)
        stage.shelf.reopen = stage.reopen
        if hosting.start:
            _start(stage.game.live)
        await stage.game.shown()
        application = web.application(stage.switchboard, [*every_desk(stage.shelf), lobby_desk(stage)])
        grpc_address = await stack.enter_async_context(
            hosting.frontage.serving(stage.switchboard, network.noticing_devices(application), listener)
        )
        vitals.cluster, vitals.presence = lambda: stage.game.live.cluster, lambda: stage.game.gateway.presence
        vitals.waiting_for = ""
        _announce(stage, grpc_address, hosting, terminal)
        stage.play()
        stack.callback(asyncio.create_task(stage.keep_looking()).cancel)
        over = asyncio.ensure_future(stage.over.wait() if hosting.exit_when_over else asyncio.Future())
        stack.callback(over.cancel)
        endings: list[asyncio.Future[Any]] = [over, stage.fenced]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        if stage.fenced.done():
            raise BadInput(stage.fenced.result())
        await asyncio.sleep(0.2)  # for the last picture to reach the screens


def _announce(stage: Stage, grpc_address: str, hosting: Hosting, terminal: Terminal) -> None:
    game, port = stage.game, stage.network.port
    console_url = game.gateway.links.to(Holder(Role.FACILITATOR), own=True)
    if hosting.frontage.port is None and port != addresses.DEFAULT_PORT:
        terminal.say(f"Port {addresses.DEFAULT_PORT} is in use, so this game is on port {port}.")
    terminal.say(f"Game: {game.stored.place}")
    terminal.say(f"gRPC: {grpc_address}")
    terminal.confide(f"Join: {game.gateway.links.join}")
    terminal.confide(f"Console: {console_url}")
    if game.live.ledger.state.paused:
        terminal.say("The game is paused. Resume it in the console.")
    if hosting.browser:
        threading.Thread(target=webbrowser.open, args=[console_url], daemon=True).start()


def _start(game: LiveGame) -> None:
    try:
        start = Command(start=Start(waive_passports=True))
        if game.ledger.state.phase is Phase.LOBBY and not positions.start_if_prepared(game, start):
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
