"""A web server for the replay of one game, which is not played and to which nothing is written."""

import asyncio
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from imonopoly.gateway.endpoints import http_api
from imonopoly.gateway.endpoints.web_app import STATIC, bundle, privacy, to_front_page
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.permissions import Authorizer
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.games.game_stores import GamesFolder
from imonopoly.server.http_api import archive, comparison, replay
from imonopoly.server.network import addresses, web_server
from imonopoly.server.signals import until_stopped
from imonopoly.storage.locations import open_game
from imonopoly.storage.stored_game import Location
from ledger.refusals import Refusal, Why


def serve_replay(
    location: Location, *, bind: str, port: int | None, browser: bool, say: Callable[[str], None]
) -> None:
    """Serves until it is stopped. Forks are put beside the folder, or else among the user's games."""
    location = location.resolve() if isinstance(location, Path) else location
    store = GamesFolder(location.parent) if isinstance(location, Path) else GamesFolder.of_user()
    catalog = GameCatalog(store, open_game(location))
    # The key is a new one, since the game may have been copied without its secrets.
    key = secrets.token_urlsafe(18)

    async def run(listener: socket.socket) -> None:
        async with web_server.serving(_application(catalog, key), listener):
            own = addresses.own_url(bind, listener.getsockname()[1])
            say(f"Replay: {own}/replay#{key}")
            say("Press Ctrl+C to stop.")
            if browser:
                threading.Thread(target=webbrowser.open, args=[f"{own}/replay#{key}"], daemon=True).start()
            await asyncio.Event().wait()

    with addresses.listen(bind, port) as listener:
        asyncio.run(until_stopped(run(listener)))


def _application(catalog: GameCatalog, key: str) -> Starlette:
    async def page(request: Request) -> Response:
        return FileResponse(STATIC / "replay.html")

    def identify(given: str) -> Identity | None:
        return Identity(Role.FACILITATOR) if secrets.compare_digest(given.encode(), key.encode()) else None

    archive_service = archive.service(catalog)
    served = [
        comparison.service(catalog),
        replay.service(catalog, hosted=False),
        replace(archive_service, handlers=_NoErasing(archive_service.handlers)),
    ]
    return Starlette(
        routes=[
            Route("/", page),
            Route("/replay", page),
            http_api.route(served, Authorizer(identify)),
            privacy(),
            bundle(),
        ],
        exception_handlers={404: to_front_page},
    )


class _NoErasing:
    """The archive's handlers, without the one call that writes to a game."""

    def __init__(self, handlers: Any) -> None:
        self.ExportGame, self.ForkGame = handlers.ExportGame, handlers.ForkGame

    async def EraseGame(self, request: object, identity: Identity) -> None:
        raise Refusal(Why.NOT_ALLOWED)
