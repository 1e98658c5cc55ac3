"""The lobby's desk. Unlike the others it needs the whole stage, because it changes what is on it."""

import asyncio
from dataclasses import replace

from client.gateway.desks import Desk
from client.gateway.keys import Holder
from coordinator.state import Phase
from imonopoly.bad_input import BadInput, about_own_file
from imonopoly.desks.refusing import refusing_bad_input
from imonopoly.history.stored_game import POSITION
from imonopoly.hosting import positions
from imonopoly.hosting.listing import list_games
from imonopoly.hosting.stage import Stage
from imonopoly.setup.boards.reading import parse_board
from imonopoly.setup.boards.starter import starter
from imonopoly.setup.boards.tables import among
from imonopoly.setup.boxes import Box
from imonopoly.setup.config import parse_config, write_config
from imonopoly.setup.file_kinds import is_board
from imonopoly.setup.plan import Plan
from imonopoly.setup.text_files import decode_text
from imonopoly.simulation.position import Position
from protos import lobby_pb2 as lobby
from protos.commands_pb2 import Command, HandToBot, Resume


def lobby_desk(stage: Stage) -> Desk:
    return Desk(lobby.DESCRIPTOR.services_by_name["LobbyService"], _Clerk(stage))


class _Clerk:
    """Every method is a coroutine, because a ledger is written only on the event loop."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    async def ListGames(self, request: lobby.ListGamesRequest, _: Holder) -> lobby.ListGamesResponse:
        stage = self._stage
        async with stage.switching:  # looking at a folder's lock takes it for a moment
            games = await asyncio.to_thread(list_games, stage.shelf, stage.game.stored.place)
        return lobby.ListGamesResponse(games=games)

    async def OpenGame(self, request: lobby.OpenGameRequest, _: Holder) -> lobby.OpenGameResponse:
        stage = self._stage
        with refusing_bad_input():
            stored = stage.shelf.game(request.name) if request.name else stage.game.stored
            await stage.turn_to(stored.place)
        game = stage.game.live
        if request.bots and game.ledger.state.phase is not Phase.LOBBY:
            for player in game.ledger.state.playing():
                game.command(Command(player=player.id, hand_to_bot=HandToBot()))  # a bot's own is refused
            game.command(Command(resume=Resume()))
        return lobby.OpenGameResponse()

    async def NewGame(self, request: lobby.NewGameRequest, _: Holder) -> lobby.NewGameResponse:
        with refusing_bad_input():
            await self._stage.turn_to(None)
        return lobby.NewGameResponse()

    async def SaveSetUp(self, request: lobby.SaveSetUpRequest, _: Holder) -> lobby.SaveSetUpResponse:
        return lobby.SaveSetUpResponse(toml=write_config(self._stage.game.live.plan()))

    async def LoadSetUp(self, request: lobby.LoadSetUpRequest, _: Holder) -> lobby.LoadSetUpResponse:
        plan, source = self._stage.game.live.plan(), request.file_name
        with refusing_bad_input():
            with about_own_file():
                text, find = decode_text(request.content, source), among(plan.own_editions)
                if is_board(text):
                    plan = plan.with_edition(parse_board(text, source, find))
                else:
                    plan = parse_config(text, source, find)
            await self._set_up(plan)
        return lobby.LoadSetUpResponse()

    async def StarterBoard(self, request: lobby.StarterBoardRequest, _: Holder) -> lobby.StarterBoardResponse:
        is_own = request.based_on in self._stage.game.live.ledger.state.own_editions
        with refusing_bad_input():
            return lobby.StarterBoardResponse(toml=starter("us" if is_own else request.based_on or "us"))

    async def MatchBox(self, request: lobby.MatchBoxRequest, _: Holder) -> lobby.MatchBoxResponse:
        plan = self._stage.game.live.plan()
        box = Box(request.currency, request.symbol, request.scale, dict(request.names))
        with refusing_bad_input():
            await self._set_up(replace(plan, boxes={**plan.boxes, request.country: box}))
        return lobby.MatchBoxResponse()

    async def Rehearse(self, request: lobby.RehearseRequest, _: Holder) -> lobby.RehearseResponse:
        with refusing_bad_input():
            try:
                await self._stage.rehearse(request.head_count)
            except OSError as error:
                raise BadInput(f"a rehearsal needs a temporary folder: {error.strerror}") from None
        return lobby.RehearseResponse()

    async def EndRehearsal(self, request: lobby.EndRehearsalRequest, _: Holder) -> lobby.EndRehearsalResponse:
        await self._stage.end_rehearsal()
        return lobby.EndRehearsalResponse()

    async def SetPosition(self, request: lobby.SetPositionRequest, _: Holder) -> lobby.SetPositionResponse:
        async with self._stage.switching:  # so that the game stays open meanwhile
            game, source = self._stage.game, request.file_name or POSITION
            with refusing_bad_input():
                if request.content:
                    with about_own_file():
                        position = Position(source, decode_text(request.content, source))
                    await positions.prepare_while_serving(game.live, position)
                else:
                    positions.forget(game.live)
                await game.shown()
        return lobby.SetPositionResponse()

    async def ReadPosition(self, request: lobby.ReadPositionRequest, _: Holder) -> lobby.ReadPositionResponse:
        with refusing_bad_input():
            return await positions.review(self._stage.game.live)

    async def CheckNetwork(self, request: lobby.CheckNetworkRequest, _: Holder) -> lobby.CheckNetworkResponse:
        self._stage.look_at_network()
        check = self._stage.network.check()
        check.moved_from = self._stage.game.moved_from()
        return check

    async def ChooseAddress(
        self, request: lobby.ChooseAddressRequest, _: Holder
    ) -> lobby.ChooseAddressResponse:
        with refusing_bad_input():
            self._stage.network.choose(request.address)
        self._stage.look_at_network()
        return lobby.ChooseAddressResponse()

    async def AcceptMove(self, request: lobby.AcceptMoveRequest, _: Holder) -> lobby.AcceptMoveResponse:
        self._stage.game.remember_url()
        return lobby.AcceptMoveResponse()

    async def _set_up(self, plan: Plan) -> None:
        game = self._stage.game
        game.live.set_up(plan)
        await game.shown()
