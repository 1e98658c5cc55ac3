"""The console's page of credit, and the file for a gradebook."""

import asyncio

from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.reports.credit import gradebooks, points
from imonopoly.reports.credit.list_ids import headings_of, usable_ids
from imonopoly.reports.credit.participation import Mover, Participant, participants, recognize_walk_ins
from imonopoly.server.games.game_catalog import GameCatalog
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.server.http_api.worker_process import in_worker_process
from imonopoly.storage.erased import as_shown
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.stored_game import Location
from ledger.refusals import Refusal, Why
from protos import credit_pb2 as rpc

MOST_GAMES = 50


def service(catalog: GameCatalog) -> HttpService:
    return HttpService(rpc.DESCRIPTOR.services_by_name["CreditService"], _Api(catalog))


class _Api:
    def __init__(self, catalog: GameCatalog) -> None:
        self._catalog = catalog
        self._one_at_a_time = asyncio.Lock()

    async def ReadCredit(self, request: rpc.ReadCreditRequest, identity: Identity) -> rpc.ReadCreditResponse:
        wish = request.wish
        by_game = await self._people(wish, identity)
        everybody = [person for people in by_game.values() for person in people]
        heading = gradebooks.id_heading(wish, everybody)
        usable = usable_ids(heading, everybody)
        return rpc.ReadCreditResponse(
            lines=[
                _line(game, one, own if (own := one.details.get(heading, "")) in usable else "", wish.points)
                for game, people in by_game.items()
                for one in people
            ],
            headings=headings_of(everybody),
            id_heading=heading,
            most_points=points.most(wish.points),
        )

    async def WriteGrades(
        self, request: rpc.WriteGradesRequest, identity: Identity
    ) -> rpc.WriteGradesResponse:
        wish = request.wish
        grades = [
            gradebooks.Grade(person, points.earned(person, wish.points))
            for people in (await self._people(wish, identity)).values()
            for person in people
        ]
        content = gradebooks.grade_file(wish, grades, points.most(wish.points))
        gradebook = rpc.Gradebook.Name(wish.gradebook).removeprefix("GRADEBOOK_").lower()
        return rpc.WriteGradesResponse(file_name=f"grades-{gradebook}.csv", content=content)

    async def _people(self, wish: rpc.GradeWish, identity: Identity) -> dict[str, list[Participant]]:
        gradebooks.check(wish)
        points.check(wish.points)
        if len(wish.games) > MOST_GAMES:
            raise Refusal(Why.BAD_NUMBER, typed=len(wish.games), least=1, most=MOST_GAMES)
        with refusing_bad_input():
            locations = {name: self._catalog.game_for(identity, name).location for name in wish.games or [""]}
        async with self._one_at_a_time:
            return await in_worker_process(_read, locations)


def _read(locations: dict[str, Location]) -> dict[str, list[Participant]]:
    by_game = {}
    for name, location in locations.items():
        with damage_as_bad_input(location):
            by_game[name] = participants(as_shown(read_game(location)))
    recognize_walk_ins([person for people in by_game.values() for person in people])  # from other sections
    return by_game


def _line(game: str, person: Participant, list_id: str, scheme: rpc.Points) -> rpc.CreditLine:
    return rpc.CreditLine(
        game=game,
        name=person.name,
        list_id=list_id,
        came_ms=person.came_ms,
        late=points.is_late(person, scheme),
        own_moves=person.moves[Mover.SELF],
        deadline_moves=person.moves[Mover.DEADLINE],
        bot_moves=person.moves[Mover.BOT],
        questions_answered=len(person.answered),
        points=float(points.earned(person, scheme)),
    )
