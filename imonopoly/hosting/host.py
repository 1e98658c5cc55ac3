"""`imonopoly host`: one game, from its folder to its standings."""

import asyncio
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from structlog.typing import FilteringBoundLogger

from client.gateway import web
from client.gateway.keys import Holder, Role
from client.gateway.service import Gateway
from client.messages import Speaker
from client.room import Room
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.folder import GameFolder, locked, seed_from
from imonopoly.hosting import addresses, web_server
from imonopoly.hosting.bot_players import BotPlayers
from imonopoly.hosting.desks import every_desk
from imonopoly.hosting.live_game import LOOPBACK, LiveGame
from imonopoly.hosting.logs import game_log
from imonopoly.hosting.shelf import Shelf
from imonopoly.hosting.stopping import until_stopped
from ledger import cluster
from ledger.sealing import Damaged
from protos import gateway_pb2
from protos.cluster_pb2 import Arrangement
from protos.commands_pb2 import Command, Resume, Start
from protos.gateway_pb2_grpc import add_GatewayServiceServicer_to_server

OPEN_FILES = 8192  # fifty tables and their phones need more than the usual 256 or 1,024


@dataclass(frozen=True)
class Hosting:
    folder: Path
    arrangement: Arrangement  # for a new game
    seed: int | None
    bind: str
    port: int | None
    grpc_port: int | None
    public_url: str | None
    bot_delay: float
    browser: bool
    start: bool
    exit_when_over: bool


class Terminal(Protocol):
    def say(self, line: str) -> None: ...

    def show_standings(self, room: Room) -> None: ...


def host(hosting: Hosting, terminal: Terminal) -> None:
    _allow_more_files()
    with ExitStack() as stack:
        resuming = GameFolder.holds_game(hosting.folder)
        if resuming:
            folder = GameFolder.open(hosting.folder)
            stack.enter_context(locked(hosting.folder))
        else:
            GameFolder.require_free(hosting.folder)
        # Before a folder is made, so that a port in use leaves nothing behind.
        listener = stack.enter_context(addresses.listen(hosting.bind, hosting.port))
        if hosting.grpc_port:
            addresses.listen(hosting.bind, hosting.grpc_port).close()
        if not resuming:
            stack.enter_context(locked(hosting.folder))
            folder = GameFolder.create(hosting.folder, secrets.token_hex(6), seed_from(hosting.seed))
        log = stack.enter_context(game_log(folder, on_first_error=terminal.say))
        try:
            asyncio.run(until_stopped(_run(hosting, folder, listener, log, terminal)))
        except Damaged as damage:
            raise BadInput(f"{hosting.folder}: {damage}") from None


async def _run(
    hosting: Hosting,
    folder: GameFolder,
    listener: socket.socket,
    log: FilteringBoundLogger,
    terminal: Terminal,
) -> None:
    async with AsyncExitStack() as stack:
        game = LiveGame(folder, log, stack)
        stack.callback(_say_how_to_go_on, game, terminal)
        if not game.ledger.state.nations:
            game.set_up(hosting.arrangement)
        port = listener.getsockname()[1]
        public_url, own_url = addresses.urls(hosting.bind, port, hosting.public_url)
        gateway = await game.serve(public_url, own_url)
        if hosting.start:
            await _start(game, gateway)
        programs = await _serve_programs(gateway, hosting, stack)
        desks = every_desk(Shelf(Path("games"), folder, gateway.room))
        await stack.enter_async_context(web_server.serving(web.application(gateway, desks), listener))

        console_url = gateway.links.to(Holder(Role.FACILITATOR), own=True)
        if hosting.port is None and port != addresses.DEFAULT_PORT:
            terminal.say(f"Port {addresses.DEFAULT_PORT} is in use, so this game is on port {port}.")
        for line in (
            f"Game: {folder.path}",
            f"gRPC: {programs}",
            f"Join: {gateway.links.join}",
            f"Console: {console_url}",
        ):
            terminal.say(line)
        if game.ledger.state.paused:
            terminal.say("The game is paused. Resume it in the console.")
        if hosting.browser:
            threading.Thread(target=webbrowser.open, args=[console_url], daemon=True).start()

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(BotPlayers(gateway, game.bot_seed, hosting.bot_delay, log).play())
            waking = tasks.create_task(game.pause_on_waking())
            await gateway.room.changes.until(lambda: gateway.room.world().phase == Phase.ENDED)
            terminal.show_standings(gateway.room)
            if hosting.exit_when_over:
                await asyncio.sleep(0.2)  # for the last picture to reach the screens
                waking.cancel()


def _say_how_to_go_on(game: LiveGame, terminal: Terminal) -> None:
    if game.ledger.state.nations and game.ledger.state.phase is not Phase.ENDED:
        terminal.say(f"Stopped. Host the folder {game.folder.path} again to go on with this game.")


async def _start(game: LiveGame, gateway: Gateway) -> None:
    state = game.ledger.state
    if state.phase is Phase.LOBBY:
        answer = game.command(Command(start=Start(waive_passports=True)))
        if answer.HasField("refusal"):
            raise BadInput(f"--start: {Speaker().say(answer.refusal)}")
    elif state.paused:
        game.command(Command(resume=Resume()))
    room = gateway.room
    await room.changes.until(lambda: room.world().position >= state.position and room.is_whole())


async def _serve_programs(gateway: Gateway, hosting: Hosting, stack: AsyncExitStack) -> str:
    """Other programs reach the gateway by gRPC: from this machine only, unless a port is named for them."""
    server = cluster.open_server()
    add_GatewayServiceServicer_to_server(gateway, server)
    service = gateway_pb2.DESCRIPTOR.services_by_name["GatewayService"].full_name
    bind = LOOPBACK if hosting.grpc_port is None else hosting.bind
    address = await cluster.listen(server, bind, hosting.grpc_port or 0, [service])
    stack.push_async_callback(server.stop, None)
    return address


def _allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
