"""The console's lobby calls: other games, set-up files, rehearsals, starting positions and the network."""

import asyncio
from dataclasses import replace

from coordinator.state import Phase
from imonopoly.bad_input import BadInput, about_own_file
from imonopoly.gateway.endpoints.http_api import HttpService
from imonopoly.gateway.identity import Identity
from imonopoly.players.scripts.position_script import Position
from imonopoly.server.games.set_up_choices import refusing_bad_set_up
from imonopoly.server.host import starting_position
from imonopoly.server.host.game_list import list_games
from imonopoly.server.host.game_switcher import GameSwitcher
from imonopoly.server.host.lesson_api import drop_position
from imonopoly.server.http_api.refusals import refusing_bad_input
from imonopoly.setup.board_files import among
from imonopoly.setup.boards.reading import parse_board
from imonopoly.setup.boards.starter import starter
from imonopoly.setup.boxes import Box
from imonopoly.setup.config import is_board, parse_config, write_config
from imonopoly.setup.plan import Plan
from imonopoly.setup.text_files import decode_text, parse_toml
from imonopoly.storage.stored_game import POSITION
from ledger.refusals import Refusal, Why
from protos import lobby_pb2 as lobby
from protos.commands_pb2 import Command, HandToBot, Resume


def lobby_service(switcher: GameSwitcher) -> HttpService:
    return HttpService(lobby.DESCRIPTOR.services_by_name["LobbyService"], _Api(switcher))


class _Api:
    """Every method is a coroutine, because a ledger is written only on the event loop."""

    def __init__(self, switcher: GameSwitcher) -> None:
        self._switcher = switcher

    async def ListGames(self, request: lobby.ListGamesRequest, _: Identity) -> lobby.ListGamesResponse:
        switcher = self._switcher
        async with switcher.switching:  # looking at a folder's lock takes it for a moment
            games = await asyncio.to_thread(list_games, switcher.catalog, switcher.game.stored.location)
        return lobby.ListGamesResponse(games=games)

    async def OpenGame(self, request: lobby.OpenGameRequest, _: Identity) -> lobby.OpenGameResponse:
        switcher = self._switcher
        with refusing_bad_input():
            stored = switcher.catalog.game(request.name) if request.name else switcher.game.stored
            await switcher.switch_to(stored.location)
        ledgers = switcher.game.ledgers
        if request.bots and (state := ledgers.coordinator().state).phase is not Phase.LOBBY:
            for player in state.playing():
                await ledgers.give(Command(player=player.id, hand_to_bot=HandToBot()))  # refused for a bot
            await ledgers.give(Command(resume=Resume()))
        return lobby.OpenGameResponse()

    async def NewGame(self, request: lobby.NewGameRequest, _: Identity) -> lobby.NewGameResponse:
        with refusing_bad_input():
            await self._switcher.switch_to(None)
        return lobby.NewGameResponse()

    async def SaveSetUp(self, request: lobby.SaveSetUpRequest, _: Identity) -> lobby.SaveSetUpResponse:
        return lobby.SaveSetUpResponse(toml=write_config(self._switcher.game.ledgers.plan()))

    async def LoadSetUp(self, request: lobby.LoadSetUpRequest, _: Identity) -> lobby.LoadSetUpResponse:
        plan, source = self._switcher.game.ledgers.plan(), request.file_name
        with refusing_bad_input():
            with about_own_file():
                text, find = decode_text(request.content, source), among(plan.own_editions)
                if is_board(parse_toml(text, source).keys()):
                    plan = plan.with_edition(parse_board(text, source, find))
                else:
                    plan = parse_config(text, source, find)
            await self._set_up(plan)
        return lobby.LoadSetUpResponse()

    async def StarterBoard(
        self, request: lobby.StarterBoardRequest, _: Identity
    ) -> lobby.StarterBoardResponse:
        is_own = request.based_on in self._switcher.game.ledgers.coordinator().state.own_editions
        with refusing_bad_set_up():
            return lobby.StarterBoardResponse(toml=starter("us" if is_own else request.based_on or "us"))

    async def MatchBox(self, request: lobby.MatchBoxRequest, _: Identity) -> lobby.MatchBoxResponse:
        if request.country not in self._switcher.game.gateway.room.countries:
            raise Refusal(Why.NO_SUCH_COUNTRY, name=request.country)
        plan = self._switcher.game.ledgers.plan()
        box = Box(request.currency, request.symbol, request.scale, dict(request.names))
        plan = replace(plan, boxes={**plan.boxes, request.country: box})
        with refusing_bad_set_up():
            plan.arrangement("")
        with refusing_bad_input():
            await self._set_up(plan)
        return lobby.MatchBoxResponse()

    async def Rehearse(self, request: lobby.RehearseRequest, _: Identity) -> lobby.RehearseResponse:
        with refusing_bad_input():
            try:
                await self._switcher.rehearse(request.head_count)
            except OSError as error:
                raise BadInput(f"a rehearsal needs a temporary folder: {error.strerror}") from None
        return lobby.RehearseResponse()

    async def EndRehearsal(
        self, request: lobby.EndRehearsalRequest, _: Identity
    ) -> lobby.EndRehearsalResponse:
        await self._switcher.end_rehearsal()
        return lobby.EndRehearsalResponse()

    async def SetPosition(self, request: lobby.SetPositionRequest, _: Identity) -> lobby.SetPositionResponse:
        async with self._switcher.switching:  # so that the game stays open meanwhile
            game, source = self._switcher.game, request.file_name or POSITION
            with refusing_bad_input():
                if request.content:
                    with about_own_file():
                        position = Position(source, decode_text(request.content, source))
                    await starting_position.store(game.ledgers, position)
                else:
                    game.stored.remove_position()
                    await drop_position(game.ledgers)
                await game.ledgers.until_shown()
        return lobby.SetPositionResponse()

    async def ReadPosition(
        self, request: lobby.ReadPositionRequest, _: Identity
    ) -> lobby.ReadPositionResponse:
        with refusing_bad_input():
            return await starting_position.review(self._switcher.game.ledgers)

    async def CheckNetwork(
        self, request: lobby.CheckNetworkRequest, _: Identity
    ) -> lobby.CheckNetworkResponse:
        self._switcher.host.public_address.refresh()
        check = await self._switcher.host.public_address.check()
        check.moved_from = self._switcher.game.address.moved_from()
        return check

    async def ChooseAddress(
        self, request: lobby.ChooseAddressRequest, _: Identity
    ) -> lobby.ChooseAddressResponse:
        with refusing_bad_input():
            await self._switcher.host.public_address.choose(request.address)
        self._switcher.host.public_address.refresh()
        return lobby.ChooseAddressResponse()

    async def AcceptMove(self, request: lobby.AcceptMoveRequest, _: Identity) -> lobby.AcceptMoveResponse:
        self._switcher.game.address.remember()
        return lobby.AcceptMoveResponse()

    async def _set_up(self, plan: Plan) -> None:
        ledgers = self._switcher.game.ledgers
        async with ledgers.writing() as writable:
            writable.set_up(plan)
        await ledgers.until_shown()
