"""The longest block of a host's event loop by each kind of request, in a long game.

    python -m imonopoly bench --tables 50 --age 440 --seconds 1 --warmup 0 --folder GAME
    python -m tools.bench_blocking GAME [--only WORD …] [--skip WORD …]

It hosts a copy of GAME, and sends one kind of request at a time. A block is the time between two runs of a
timer that is due every millisecond. Exit status 1 if one is longer than 25 ms.
"""

import argparse
import asyncio
import gzip
import http.client
import secrets
import shutil
import signal
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from google.protobuf.message import Message

from imonopoly.server.open_files import allow_more_files
from imonopoly.simulation.bench.failure import TIMEOUT_SECONDS, BenchFailed
from imonopoly.simulation.bench.host_process import HostProcess, hosting
from imonopoly.simulation.bench.load_generator import LoadGenerator
from imonopoly.simulation.bench.measuring import MARK
from imonopoly.simulation.bench.screen import BenchScreen
from ledger.changes import Changes
from protos import archive_pb2 as archive
from protos import courses_pb2, credit_pb2, debrief_pb2, lobby_pb2, presenting_pb2, replay_pb2
from protos.commands_pb2 import Command
from protos.game_pb2 import Sentence
from protos.gateway_pb2 import Picture
from tools import timed_host

TARGET_MS = 25
AFTERMATH_SECONDS = 0.3  # for the updates and checkpoints that follow a request

Request = tuple[str, Callable[[], Awaitable[object]]]


class Console:
    def __init__(self, host: HostProcess, screen: BenchScreen) -> None:
        self._host, self._screen = host, screen

    async def ask(self, call: str, **fields: Any) -> Any:
        response = getattr(
            await self._screen.ask(**{call: {"key": self._host.facilitator_key, **fields}}), call
        )
        if refusal := getattr(response, "answer", response).refusal.key:
            raise BenchFailed(f"{call} was refused: {refusal}")
        return response

    async def order(self, **command: Any) -> None:
        await self.ask("submit", command=Command(id=secrets.token_hex(8), **command))

    async def post(self, method: str, request: Message) -> None:
        await asyncio.to_thread(self._post, method, request.SerializeToString())

    def _post(self, method: str, body: bytes) -> None:
        with closing(http.client.HTTPConnection("127.0.0.1", self._host.port)) as connection:
            headers = {"Authorization": f"Bearer {self._host.facilitator_key}", "Accept-Encoding": "gzip"}
            connection.request("POST", f"/desk/{method}", body, headers)
            content = (response := connection.getresponse()).read()
        if response.getheader("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        if response.status != http.client.OK:
            raise BenchFailed(f"{method} was refused: {Sentence.FromString(content).key}")


async def requests(host: HostProcess, screens: LoadGenerator) -> AsyncIterator[Request]:
    """Each is made before the next is worked out. The last ones need a game that has ended."""
    console = Console(host, await screens.open_screen(host.facilitator_key))
    watching, phase, changes = await screens.open_screen(host.facilitator_key), [""], Changes()

    def note_phase(screen: BenchScreen) -> None:
        phase[0] = screen.picture.world.phase or screen.picture.world_patch.phase or phase[0]
        changes.announce()

    async def first_picture(key: str, narrow: bool) -> Picture:
        return await (await screens.open_screen(key)).watch(lambda _: None, narrow=narrow)

    room = await watching.watch(note_phase, narrow=False)
    print(f"{room.world.position + sum(board.position for board in room.boards):,} events")
    board = max(room.boards, key=lambda each: each.position)
    table, player = board.country, board.seats[0].player
    key = (await console.ask("issue_key", player=player)).player_key
    yield "a phone connects", partial(first_picture, key, narrow=True)
    yield "a console connects", partial(first_picture, host.facilitator_key, narrow=False)
    yield "History", partial(console.ask, "show_history", player=player)
    yield "Last steps", partial(console.ask, "review_table", country=table)
    yield "Last steps, of one player", partial(console.ask, "review_table", country=table, player=player)
    yield (
        "Last steps, long ago",
        partial(console.ask, "review_table", country=table, before=board.position // 3),
    )
    gift = {"country": table, "player": player, "set_cash": {"amount": 1, "relative": True}}
    yield "a correction", partial(console.order, **gift)
    await console.order(**gift)
    yield "undo", partial(console.order, country=table, undo={})
    yield "a passport", partial(console.ask, "show_passport", player=player)
    yield "the answers to questions", partial(console.ask, "show_answers")
    yield "an announcement", partial(console.order, announce={"text": "Five more minutes"})
    yield "pause", partial(console.order, pause={})
    recording, export = "ReplayService/ReadRecording", "ArchiveService/ExportGame"
    wish = credit_pb2.GradeWish(gradebook=credit_pb2.GRADEBOOK_CANVAS)
    for name, method, request in (
        ("the list of games", "LobbyService/ListGames", lobby_pb2.ListGamesRequest()),
        ("a replay's check for erasures", recording, replay_pb2.ReadRecordingRequest(only_erasures=True)),
        ("the replay", recording, replay_pb2.ReadRecordingRequest()),
        ("a statement", "StatementService/GetStatement", debrief_pb2.GetStatementRequest(player=player)),
        ("credit", "CreditService/ReadCredit", credit_pb2.ReadCreditRequest(wish=wish)),
        ("a course's comparison", "ComparisonService/ReadCourse", courses_pb2.ReadCourseRequest()),
        ("download of the tables", export, archive.ExportGameRequest(form=archive.EXPORT_FORM_TABLES)),
        ("download of the report", export, archive.ExportGameRequest(form=archive.EXPORT_FORM_REPORT)),
        ("download of the workbook", export, archive.ExportGameRequest(form=archive.EXPORT_FORM_WORKBOOK)),
        (
            "a fork",
            "ArchiveService/ForkGame",
            archive.ForkGameRequest(seq=room.world.position + board.position),
        ),
    ):
        yield name, partial(console.post, method, request)

    async def end() -> None:
        await console.order(resume={})
        await console.order(ring_bell={})
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await changes.until(lambda: phase[0] == "ended")

    yield "resume, and the bell", end
    presentation = presenting_pb2.ReadPresentationRequest()
    yield "the debrief", partial(console.post, "PresentationService/ReadPresentation", presentation)


async def longest_block(host: HostProcess) -> tuple[float, float]:
    """Since it was last asked."""
    assert host.process.stdout
    host.process.send_signal(signal.SIGUSR1)
    async for line in host.process.stdout:
        if (said := line.decode()).startswith(timed_host.MARK):
            *_, wall, cpu = said.split()
            return float(wall), float(cpu)
    raise BenchFailed("the host has stopped")


async def measure(game: Path, is_wanted: Callable[[str], bool]) -> float:
    longest, options = 0.0, ["--games", str(game.parent)]
    async with (
        hosting(game, options, [timed_host.__name__]) as host,
        aclosing(LoadGenerator(host, 1)) as screens,
    ):
        print(f"ready in {host.ready_seconds:.2f} s")
        async for name, make in requests(host, screens):
            if not is_wanted(name) and name not in ("pause", "resume, and the bell"):
                continue
            await asyncio.sleep(AFTERMATH_SECONDS)
            await longest_block(host)
            began = time.perf_counter()
            await make()
            seconds = time.perf_counter() - began
            await asyncio.sleep(AFTERMATH_SECONDS)
            wall, cpu = await longest_block(host)
            longest = max(longest, wall)
            print(f"{name:<32}{wall:7.1f} ms blocked{cpu:7.1f} ms of CPU{seconds:8.2f} s in all", flush=True)
    return longest


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Find the longest block of the loop by each kind of request."
    )
    parser.add_argument("game", type=Path, help="a folder that `imonopoly bench --folder` has kept")
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORD", help="requests with such a name")
    parser.add_argument("--skip", nargs="+", default=[], metavar="WORD")
    options = parser.parse_args()
    if not (options.game / MARK).exists():
        parser.error(f"{options.game} is no game that bench has made")

    def is_wanted(name: str) -> bool:
        return any(word in name for word in options.only) and not any(word in name for word in options.skip)

    allow_more_files()
    with TemporaryDirectory(prefix="imonopoly-bench-") as scratch:
        try:
            longest = asyncio.run(measure(shutil.copytree(options.game, Path(scratch, "game")), is_wanted))
        except BenchFailed as failure:
            sys.exit(str(failure))
    print(f"the longest block was {longest:.1f} ms, and the target is {TARGET_MS} ms")
    sys.exit(longest > TARGET_MS)


if __name__ == "__main__":
    main()
