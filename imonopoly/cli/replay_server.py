"""A web server for the replay of one game, which is not played and to which nothing is written."""

import asyncio
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from client.gateway import desks
from client.gateway.doors import Doorman
from client.gateway.keys import Holder, Role
from client.gateway.web import STATIC, bundle, privacy, to_front_page
from imonopoly.desks import archive, replay
from imonopoly.history.places import Place, open_game
from imonopoly.hosting import addresses, web_server
from imonopoly.hosting.shelf import GAMES, Shelf
from imonopoly.hosting.stopping import until_stopped
from ledger.refusals import Refusal, Why
from protos.views_pb2 import Action, BoardView, WorldView


def serve_replay(
    place: Place, *, bind: str, port: int | None, browser: bool, say: Callable[[str], None]
) -> None:
    """Until it is stopped. Forks are put beside the folder, or for a database in `games/`."""
    place = place.resolve() if isinstance(place, Path) else place
    shelf = Shelf(place.parent if isinstance(place, Path) else GAMES, open_game(place), _EmptyRoom())
    # Of its own, since the game's secrets may have been left behind.
    key = secrets.token_urlsafe(18)

    async def run(listener: socket.socket) -> None:
        async with web_server.serving(_application(shelf, key), listener):
            _, own = addresses.urls(bind, listener.getsockname()[1], None)
            say(f"Replay: {own}/replay#{key}")
            say("Press Ctrl+C to stop.")
            if browser:
                threading.Thread(target=webbrowser.open, args=[f"{own}/replay#{key}"], daemon=True).start()
            await asyncio.Event().wait()

    with addresses.listen(bind, port) as listener:
        asyncio.run(until_stopped(run(listener)))


def _application(shelf: Shelf, key: str) -> Starlette:
    async def page(request: Request) -> Response:
        return FileResponse(STATIC / "replay.html")

    def holder_of(given: str) -> Holder | None:
        return Holder(Role.FACILITATOR) if secrets.compare_digest(given.encode(), key.encode()) else None

    keeping = archive.desk(shelf)
    served = [replay.desk(shelf, hosted=False), replace(keeping, clerk=_NoErasing(keeping.clerk))]
    return Starlette(
        routes=[
            Route("/", page),
            Route("/replay", page),
            desks.route(served, Doorman(holder_of)),
            privacy(),
            bundle(),
        ],
        exception_handlers={404: to_front_page},
    )


class _NoErasing:
    """The archive's clerk, less the one call that writes to a game."""

    def __init__(self, clerk: Any) -> None:
        self.ExportGame, self.ForkGame = clerk.ExportGame, clerk.ForkGame

    def EraseGame(self, request: object, holder: Holder) -> None:
        raise Refusal(Why.NOT_ALLOWED)


class _EmptyRoom:
    countries: Mapping[str, Any] = MappingProxyType({})

    def world(self) -> WorldView:
        return WorldView()

    def board(self, country: str) -> BoardView | None:
        return None

    def actions(self, ledger: str, player: str, kind: str = "") -> Sequence[Action]:
        return ()

    def now_ms(self, ledger: str) -> int:
        return 0
