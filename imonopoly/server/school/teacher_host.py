"""The process in which one teacher's games run. It is a host whose calls come from the school's server."""

import asyncio
import math
import multiprocessing
import signal
import socket
import sys
import tempfile
from contextlib import AsyncExitStack

from imonopoly.bad_input import BadInput
from imonopoly.gateway.endpoints import web_app
from imonopoly.room import Room
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.host.context import HostContext
from imonopoly.server.host.course_api import course_service
from imonopoly.server.host.game_switcher import GameSwitcher
from imonopoly.server.host.host_api import server_service
from imonopoly.server.host.hosted_game import HostedGame
from imonopoly.server.host.lesson_api import lesson_service
from imonopoly.server.host.lobby_api import lobby_service
from imonopoly.server.http_api import worker_process
from imonopoly.server.http_api.refusals import refusal_for
from imonopoly.server.http_api.services import every_service
from imonopoly.server.logs import json_log
from imonopoly.server.network.public_address import PublicAddress
from imonopoly.server.school import asgi_forwarding
from imonopoly.server.school.invited_owner import InvitedOwner
from imonopoly.server.school.own_lessons import LessonsInTable
from imonopoly.server.school.school import NO_DATABASE, School
from imonopoly.server.signals import until_stopped
from ledger.refusals import Why
from protos.host_pb2 import DescribeHostResponse


def run(school: School, teacher_id: str, listener: socket.socket, resumes: bool) -> None:
    output = _Output(teacher_id, school.json_logs)
    tempfile.tempdir = str(school.scratch)  # the server removes it, with a killed process's rehearsal
    worker_process.take_turns_in(school.scratch)
    try:
        asyncio.run(until_stopped(_serve(school, teacher_id, listener, output, resumes)))
    except BadInput as error:
        output.say(str(error))
        sys.exit(NO_DATABASE if refusal_for(error).why is Why.NO_DATABASE else 1)


async def _serve(
    school: School, teacher_id: str, listener: socket.socket, output: "_Output", resumes: bool
) -> None:
    _stop_with_server()
    register = school.register
    teacher = next(each for each in register.teachers() if each.id == teacher_id)
    address = PublicAddress(school.bind, school.port, school.public_url)
    context = HostContext(address, output, school.bot_delay, False, register.tables.games_of(teacher.id))
    switcher = GameSwitcher(context, InvitedOwner(context, register, teacher))

    async def remember(game: HostedGame) -> None:
        await asyncio.to_thread(register.set_open_game, teacher.id, context.games.name_of(game.stored))

    switcher.on_play.append(remember)
    if not resumes:
        output.say(f"A new game is opened, since her process keeps ending with {teacher.open_game}.")
    await _open_first(switcher, teacher.open_game if resumes else "")
    async with AsyncExitStack() as stack:
        stack.push_async_callback(switcher.close)
        days = math.ceil(school.erase_after_days)
        services = [
            *every_service(switcher.catalog, lambda: switcher.on_console.ledgers.connections),
            lobby_service(switcher),
            course_service(switcher),
            lesson_service(switcher, LessonsInTable(register.tables, teacher.id)),
            server_service(DescribeHostResponse(teacher=teacher.name, erase_after_days=days)),
        ]
        application = address.noticing_devices(web_app.application(switcher.dispatcher, services))
        await switcher.play()
        await stack.enter_async_context(asgi_forwarding.serving(application, listener))
        await switcher.endings.wait(exit_when_over=False)


async def _open_first(switcher: GameSwitcher, name: str) -> None:
    """A game that cannot be opened must not shut her out of the console, so she then gets a new one."""
    games = switcher.host.games
    if last := games.locations().get(name):
        try:
            await switcher.open_first(GameOptions(last))
            return
        except BadInput as error:
            if refusal_for(error).why in (Why.NO_DATABASE, Why.GAME_IN_USE):  # these may pass
                raise
            switcher.host.terminal.say(f"A new game is opened instead of {error}")
    await switcher.open_first(GameOptions(games.fresh(), disposable=True))


def _stop_with_server() -> None:
    """A server that is killed cannot stop its teachers' processes, which would keep their games locked."""
    server, loop = multiprocessing.parent_process(), asyncio.get_running_loop()
    assert server

    def stop() -> None:
        loop.remove_reader(server.sentinel)
        signal.raise_signal(signal.SIGTERM)

    loop.add_reader(server.sentinel, stop)


class _Output:
    """The server's output is read by its administrator, so it holds no key and no name."""

    def __init__(self, teacher: str, is_log: bool) -> None:
        self.is_log = is_log
        self._teacher = teacher

    def say(self, line: str) -> None:
        if self.is_log:
            json_log(sys.stdout).info(line, teacher=self._teacher)
        else:
            print(f"Teacher {self._teacher}: {line}", flush=True)

    def say_secret(self, line: str) -> None:
        pass

    def show_standings(self, room: Room) -> None:
        pass
