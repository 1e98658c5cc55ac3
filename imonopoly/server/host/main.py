"""`imonopoly host`: one port, and behind it a game at a time."""

import asyncio
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import AsyncExitStack, nullcontext
from dataclasses import dataclass

from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.gateway.endpoints import web_app
from imonopoly.gateway.identity import Identity, Role
from imonopoly.lessons.library import LessonsFolder
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.games.game_stores import GamesFolder, user_folder
from imonopoly.server.host import starting_position
from imonopoly.server.host.context import HostContext, HostOutput
from imonopoly.server.host.course_api import course_service
from imonopoly.server.host.game_switcher import GameSwitcher
from imonopoly.server.host.host_api import laptop_service, server_service
from imonopoly.server.host.keep_awake import keep_awake
from imonopoly.server.host.ledgers.interface import HostedLedgers
from imonopoly.server.host.lesson_api import lesson_service
from imonopoly.server.host.lobby_api import lobby_service
from imonopoly.server.host.owner_keys import Owner
from imonopoly.server.host.running_host import AlreadyRunning, only_host
from imonopoly.server.http_api.services import every_service
from imonopoly.server.monitoring.monitor import Monitor
from imonopoly.server.monitoring.process_status import ProcessStatus
from imonopoly.server.network import addresses
from imonopoly.server.network.listen_options import ListenOptions
from imonopoly.server.open_files import allow_more_files
from imonopoly.server.relay.address import RelayAddress
from imonopoly.server.relay.api import relay_service
from imonopoly.server.relay.relay import Relay
from imonopoly.server.signals import until_stopped
from imonopoly.storage.locations import holds_game, open_game, require_free
from imonopoly.storage.reading import damage_as_bad_input
from protos.commands_pb2 import Command, Resume, Start
from protos.host_pb2 import DescribeHostResponse


@dataclass(frozen=True)
class HostOptions:
    game: GameOptions
    listen: ListenOptions
    monitor: Monitor
    bot_delay: float
    apart: bool
    browser: bool
    start: bool
    exit_when_over: bool
    games: GamesFolder
    only_one: bool
    relay: RelayAddress | None


def host(options: HostOptions, terminal: HostOutput) -> None:
    try:
        with only_host() if options.only_one else nullcontext(lambda url: None) as on_console_link:
            _host(options, terminal, on_console_link)
    except AlreadyRunning as running:
        terminal.say("imonopoly is running already. To stop it, press Quit in its console.")
        if running.console_url:
            terminal.say_secret(f"Console: {running.console_url}")
            if options.browser:
                webbrowser.open(running.console_url)


def _host(options: HostOptions, terminal: HostOutput, on_console_link: Callable[[str], None]) -> None:
    allow_more_files()
    # What is wrong with the folder is said first, because a game that is open already also has the port.
    if holds_game(location := options.game.location):
        with open_game(location).locked():
            pass
    else:
        require_free(location)
    # It listens before a folder is made, so that a port in use leaves nothing behind.
    with options.listen.listening() as listener, damage_as_bad_input(location):
        asyncio.run(until_stopped(_run(options, listener, terminal, on_console_link)))


async def _run(
    options: HostOptions,
    listener: socket.socket,
    terminal: HostOutput,
    on_console_link: Callable[[str], None],
) -> None:
    public_address = options.listen.public_address(listener)
    context = HostContext(public_address, terminal, options.bot_delay, options.apart, options.games)
    switcher = GameSwitcher(context, Owner(context, on_console_link))
    relay = Relay(user_folder() / "relay", public_address, terminal)
    if options.listen.public_url:
        host_services = [server_service(DescribeHostResponse())]
    else:
        host_services = [laptop_service(options.games.path, switcher.endings.quit), relay_service(relay)]
        switcher.on_play.append(lambda game: keep_awake(game.gateway.room))
    async with AsyncExitStack() as stack:
        if url := await stack.enter_async_context(options.monitor.serving(status := ProcessStatus())):
            terminal.say(f"Monitor: {url}")
        stack.push_async_callback(relay.close)
        if options.relay:  # before a folder is made, so that a relay that fails leaves nothing behind
            await relay.open(options.relay)
            await relay.until_open()
        await switcher.open_first(options.game)
        stack.push_async_callback(switcher.close)
        if options.start:
            await _start(switcher.game.ledgers)
        services = every_service(switcher.catalog, lambda: switcher.on_console.ledgers.connections)
        services.append(lesson_service(switcher, LessonsFolder.among(options.games.path)))
        application = public_address.noticing_devices(
            web_app.application(
                switcher.dispatcher,
                [*services, lobby_service(switcher), course_service(switcher), *host_services],
            )
        )
        grpc_address = await stack.enter_async_context(
            options.listen.serving(switcher.dispatcher, application, listener)
        )
        relay.serve(application)
        stack.push_async_callback(relay.close)  # again, so that its phones are gone before the game closes
        status.nodes = lambda: switcher.game.ledgers.nodes
        status.presence = lambda: switcher.game.gateway.presence
        status.waiting_for = ""
        _announce(switcher, grpc_address, options, terminal, on_console_link)
        await switcher.play()
        stack.callback(asyncio.create_task(public_address.keep_refreshing()).cancel)
        await switcher.endings.wait(exit_when_over=options.exit_when_over)


def _announce(
    switcher: GameSwitcher,
    grpc_address: str,
    options: HostOptions,
    terminal: HostOutput,
    on_console_link: Callable[[str], None],
) -> None:
    game, port = switcher.game, switcher.host.public_address.port
    console_url = game.gateway.links.to(Identity(Role.FACILITATOR), own=True)
    on_console_link(console_url)
    if options.listen.port is None and port != addresses.DEFAULT_PORT:
        terminal.say(f"Port {addresses.DEFAULT_PORT} is in use, so this game is on port {port}.")
    terminal.say(f"Game: {game.stored.location}")
    terminal.say(f"gRPC: {grpc_address}")
    terminal.say_secret(f"Join: {game.gateway.links.join}")
    terminal.say_secret(f"Console: {console_url}")
    if game.gateway.room.world().paused:
        terminal.say("The game is paused. Resume it in the console.")
    if options.browser:
        threading.Thread(target=webbrowser.open, args=[console_url], daemon=True).start()


async def _start(ledgers: HostedLedgers) -> None:
    start = Command(start=Start(waive_passports=True))
    is_lobby = ledgers.coordinator().state.phase is Phase.LOBBY
    try:
        if is_lobby and not await starting_position.start_if_prepared(ledgers, start):
            await ledgers.insist(start)
        if (state := ledgers.coordinator().state).paused and state.phase is not Phase.ENDED:
            await ledgers.insist(Command(resume=Resume()))
    except BadInput as error:
        raise BadInput(f"--start: {error}") from None
    await ledgers.until_shown()
