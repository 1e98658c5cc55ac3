"""The console's calls for a course: a game's title, playing it again, and a game for each section."""

import asyncio
import re
from dataclasses import replace

from coordinator.features.poll_plan import to_ask_again
from coordinator.state import Phase
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.server.games import unused_folders
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.games.new_game import check_new, open_or_make
from imonopoly.server.host import starting_position
from imonopoly.server.host.game_list import list_games
from imonopoly.server.host.game_switcher import GameSwitcher
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.server.http_api.worker_process import in_worker_process
from imonopoly.setup.config import parse_config, write_config
from imonopoly.setup.plan import Plan
from imonopoly.setup.roster.words import folded
from imonopoly.storage.locations import is_same
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.record import Replay
from imonopoly.storage.stored_game import TITLE, Location, StoredGame
from imonopoly.storage.titles import Title
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from protos import courses_pb2 as rpc
from protos.cluster_pb2 import Listed
from protos.commands_pb2 import Command, EnrolRoster

MOST_SECTIONS = 30


def course_service(switcher: GameSwitcher) -> HttpService:
    return HttpService(rpc.DESCRIPTOR.services_by_name["CourseService"], _Api(switcher))


class _Api:
    def __init__(self, switcher: GameSwitcher) -> None:
        self._switcher = switcher

    async def TitleGame(self, request: rpc.TitleGameRequest, _: Identity) -> rpc.TitleGameResponse:
        with refusing_bad_input():
            _give_title(self._game(request.game), Title.typed(request.title, request.course))
        return rpc.TitleGameResponse()

    async def PlayAgain(self, request: rpc.PlayAgainRequest, _: Identity) -> rpc.PlayAgainResponse:
        switcher = self._switcher
        with refusing_bad_input():
            stored = self._game(request.game)
            plan = parse_config(await in_worker_process(_set_up_at_the_start, stored.location), stored.name)
            async with switcher.switching:
                options = GameOptions(switcher.host.games.fresh(), plan, title=Title.of(stored))
                await asyncio.to_thread(open_or_make, options)
            await switcher.switch_to(options.location)
        return rpc.PlayAgainResponse()

    async def MakeSections(self, request: rpc.MakeSectionsRequest, _: Identity) -> rpc.MakeSectionsResponse:
        switcher = self._switcher
        async with switcher.switching:
            game, store = switcher.game, switcher.host.games
            if (state := game.ledgers.coordinator().state).phase is not Phase.LOBBY:
                raise Refusal(Why.ALREADY_STARTED)
            with refusing_bad_input():
                model = GameOptions(
                    store.fresh(), game.ledgers.plan(), position=starting_position.read_given(game.ledgers)
                )
                wanted = await asyncio.to_thread(self._checked, request, model)
                takes_first = all(player.bot for player in state.players.values())
                for options in wanted[takes_first:]:
                    location = store.free(_folder_name(options.title))[1]
                    await asyncio.to_thread(open_or_make, replace(options, location=location))
                if takes_first:
                    await game.ledgers.insist(
                        Command(enrol_roster=EnrolRoster(lines=request.sections[0].lines))
                    )
                    _give_title(game.stored, wanted[0].title)
        return rpc.MakeSectionsResponse()

    def _checked(self, request: rpc.MakeSectionsRequest, model: GameOptions) -> list[GameOptions]:
        """Every section is tried in memory, so that a fault in the last leaves no game of the first."""
        if not 0 < len(request.sections) <= MOST_SECTIONS:
            raise Refusal(Why.BAD_NUMBER, typed=len(request.sections), least=1, most=MOST_SECTIONS)
        listed = list_games(self._switcher.catalog, self._switcher.game.stored.location)
        waiting = [
            Title(game.title, game.course) for game in listed if game.phase == Phase.LOBBY and game.players
        ]
        wanted = []
        for section in request.sections:
            title = Title.typed(section.title, request.course)
            if not all(title):
                raise Refusal(Why.NO_TITLE)
            if any(other.is_in(title.course) and other.title == title.title for other in waiting):
                raise Refusal(Why.SECTION_EXISTS, typed=title.title)
            roster = [
                Listed(**{field.name: value for field, value in line.ListFields()}) for line in section.lines
            ]
            wanted.append(replace(model, roster=tuple(roster), title=title))
            check_new(wanted[-1])
            waiting.append(title)
        return wanted

    def _game(self, name: str) -> StoredGame:
        """Never a rehearsal. The open game is its own object, which in a database remembers its files."""
        own = self._switcher.game.stored
        stored = self._switcher.catalog.game(name) if name else own
        return own if is_same(stored.location, own.location) else stored


def _give_title(stored: StoredGame, title: Title) -> None:
    unused_folders.keep(stored.location)
    stored.write_file(TITLE, title.as_file())


def _set_up_at_the_start(location: Location) -> str:
    """Later its rates have moved, and its run sheet is ticked off."""
    with damage_as_bad_input(location):
        record = read_game(location)
        plan = Plan.of(Replay.of(record.lobby).world, record.personal_data)
        # Questions may have been added in play.
        polls = to_ask_again(Replay.of(record.logs[COORDINATOR]).world, record.personal_data)
        return write_config(replace(plan, polls=polls or None))


def _folder_name(title: Title) -> str:
    """Only what every disk and a database's schema take. A prefix keeps it from being a name like `con`."""
    whole = title.title if title.course in title.title else f"{title.course} {title.title}"
    return "-".join(["section", *re.findall("[a-z0-9]+", folded(whole))])
