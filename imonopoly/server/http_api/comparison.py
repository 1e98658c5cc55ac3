"""The curves of a game, of the others of its course, and of bots' games from the same start."""

import asyncio
import time
from contextlib import suppress

from imonopoly.bad_input import BadInput
from imonopoly.bot_games.rematch import Rematch
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.reports.debrief.curves import curves
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.server.http_api.worker_process import in_worker_process
from imonopoly.storage.locations import is_same, open_game
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.stored_game import Location
from imonopoly.storage.titles import Title
from ledger.hash_chain import Damaged
from ledger.refusals import Refusal, Why
from ledger.store import StoreLost
from protos import courses_pb2 as rpc

REMATCHES = 100
MOST_OTHERS = 30
SECONDS_A_CALL = 5


def service(catalog: GameCatalog) -> HttpService:
    return HttpService(rpc.DESCRIPTOR.services_by_name["ComparisonService"], _Api(catalog))


class _Api:
    def __init__(self, catalog: GameCatalog) -> None:
        self._catalog = catalog
        self._one_at_a_time = asyncio.Lock()  # ten open tabs must not take every core from the game

    async def ReadCourse(self, request: rpc.ReadCourseRequest, identity: Identity) -> rpc.ReadCourseResponse:
        with refusing_bad_input():
            location = self._catalog.game_for(identity, request.game).location
            others = {} if identity.confined else self._catalog.locations()
        async with self._one_at_a_time:
            return rpc.ReadCourseResponse.FromString(await in_worker_process(_read_course, location, others))

    async def PlayRematches(
        self, request: rpc.PlayRematchesRequest, identity: Identity
    ) -> rpc.PlayRematchesResponse:
        if request.first >= REMATCHES:
            raise Refusal(Why.BAD_NUMBER, typed=request.first, least=0, most=REMATCHES - 1)
        with refusing_bad_input():
            location = self._catalog.game_for(identity, request.game).location
        async with self._one_at_a_time:
            return rpc.PlayRematchesResponse.FromString(
                await in_worker_process(_play, location, request.first)
            )


def _read_course(location: Location, everything: dict[str, Location]) -> bytes:
    with damage_as_bad_input(location):
        own, response = Title.of(open_game(location)), rpc.ReadCourseResponse(own=curves(read_game(location)))
    response.own.title = own.title
    for name, other in sorted(everything.items(), reverse=True) if own.course else ():
        if len(response.others) < MOST_OTHERS and not is_same(other, location):
            with suppress(BadInput, Damaged, StoreLost, OSError):  # the list of games says what is wrong
                if (title := Title.of(open_game(other))).is_in(own.course):
                    found = curves(read_game(other))
                    found.title = title.title or name
                    response.others.extend([found] if found.seconds else [])
    return response.SerializeToString()


def _play(location: Location, first: int) -> bytes:
    with damage_as_bad_input(location):
        rematch = Rematch(read_game(location))
    response, until = rpc.PlayRematchesResponse(), time.monotonic() + SECONDS_A_CALL
    for number in range(first, REMATCHES):
        response.games.append(curves(rematch.play(number)))
        if time.monotonic() > until:
            break
    return response.SerializeToString()
