"""Which game the host serves. The next one is open before the last is closed, so a failure loses nothing."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from coordinator.features.screen_keys import REHEARSAL
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.gateway.dispatcher import Dispatcher
from imonopoly.gateway.keys import Keys
from imonopoly.room import Room
from imonopoly.server.games import unused_folders
from imonopoly.server.games.game_catalog import GAMES, GameCatalog
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.host import rehearsal
from imonopoly.server.host.closed_games import ClosedGames
from imonopoly.server.host.hosted_game import HostedGame
from imonopoly.server.host.keys import HostKeys, Owner, RehearsalKeys
from imonopoly.server.logs import Output
from imonopoly.server.network.public_address import PublicAddress
from imonopoly.storage.stored_game import Place, StoredGame
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why

LOOK_SECONDS = 5
OPENING_SECONDS = 120


class Terminal(Output, Protocol):
    def show_standings(self, room: Room) -> None: ...


class ActiveGame:
    game: HostedGame
    catalog: GameCatalog
    dispatcher: Dispatcher

    def __init__(self, network: PublicAddress, terminal: Terminal, bot_delay: float) -> None:
        self.network = network
        self.over = asyncio.Event()  # a game has its standings
        self.fenced: asyncio.Future[str] = asyncio.Future()  # why the host may write its game no more
        self._terminal = terminal
        self._bot_delay = bot_delay
        self._rehearsal: HostedGame | None = None
        self._owner = Owner()
        self.switching = asyncio.Lock()

    async def begin(self, options: GameOptions) -> None:
        unused_folders.keep(options.place)  # naming a folder is doing something with it
        unused_folders.sweep()
        self.game = await self._open(options, self._host_keys)
        self._owner.take_key_of(self.game.stored, self.game.live.keys)
        self.catalog = GameCatalog(GAMES, self.game.stored, self.game.gateway.room, self.game.live.command)
        self.catalog.add(self.game.stored)
        self.dispatcher = Dispatcher(self.game.gateway)
        self.dispatcher.authorizer.in_closed_game = ClosedGames(self.catalog).identify
        self._take_up()

    def play(self) -> None:
        self.game.play(self._bot_delay)
        self.game.spawn(self._tell_standings(self.game))
        self.game.spawn(self._tell_if_fenced(self.game))

    async def turn_to(self, place: Place | None) -> None:
        """With no place, to a new game."""
        async with self.switching:
            if place and self.game.lies_in(place):
                await self._show(self.game)
                return
            options = (
                GameOptions(place) if place else GameOptions(unused_folders.fresh_path(), disposable=True)
            )
            await self._show(await self._open(options, self._host_keys))
            unused_folders.sweep()
            self._terminal.say(f"Game: {options.place}")
            self._terminal.say_secret(f"Join: {self.game.gateway.links.join}")

    async def rehearse(self, head_count: int) -> None:
        async with self.switching:
            real = self.game.live
            if real.ledger.state.phase is not Phase.LOBBY:
                raise BadInput(
                    "a game that has started cannot be rehearsed", refusal=Refusal(Why.ALREADY_STARTED)
                )
            unused_folders.keep(self.game.stored.place)  # its signs may be printed meanwhile
            folder = TemporaryDirectory(prefix="imonopoly-rehearsal-", ignore_cleanup_errors=True)
            options = GameOptions(Path(folder.name), rehearsal.plan_for(real), id_prefix=REHEARSAL)
            game = await self._open(
                options,
                partial(RehearsalKeys, owner=self._owner, real=real.keys),
                prepare=lambda game: rehearsal.begin(game.live, real, head_count),
                last=folder.cleanup,
            )
            game.play(self._bot_delay)
            await self._show(self.game, game)

    async def end_rehearsal(self) -> None:
        async with self.switching:
            await self._show(self.game)

    async def reopen(self, erased: StoredGame) -> None:
        """Opening renumbers an erased game. If that fails, it goes on as it is, or else the host stops."""
        async with self.switching:
            if erased is not self.game.stored or self._rehearsal:
                return
            self.catalog.command = None
            await self.game.stack.aclose()
            try:
                await self._show(await self._open(GameOptions(erased.place), self._host_keys))
            except BadInput:
                try:
                    as_it_is = GameOptions(erased.place, renumbers=False)
                    await self._show(await self._open(as_it_is, self._host_keys))
                except BadInput as error:
                    self.fenced.set_result(str(error))
                raise
            self._owner.take_key_of(self.game.stored, self.game.live.keys)
            self._terminal.say_secret(f"Join: {self.game.gateway.links.join}")
            self._confide_console()

    def look_at_network(self) -> None:
        self.network.look()
        for game in filter(None, (self.game, self._rehearsal)):
            game.follow_network()

    async def keep_looking(self) -> None:
        """The laptop may join the Wi-Fi after the host has started, or wake up in another."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            self.look_at_network()

    async def close(self) -> None:
        async with self.switching:
            for game in filter(None, (self._rehearsal, self.game)):
                await game.stack.aclose()
        unused_folders.sweep()
        place = self.game.stored.place
        is_swept = isinstance(place, Path) and not place.exists()
        if not (is_swept or self.fenced.done() or self.game.live.ledger.state.phase is Phase.ENDED):
            named = f"the folder {place}" if isinstance(place, Path) else place
            self._terminal.say(f"Stopped. Host {named} again to go on with this game.")

    def _host_keys(self, secret: bytes) -> Keys:
        return HostKeys(secret, self._owner)

    async def _open(
        self,
        options: GameOptions,
        keys_from: Callable[[bytes], Keys],
        prepare: Callable[[HostedGame], None] = lambda _: None,
        last: Callable[[], None] = lambda: None,
    ) -> HostedGame:
        game = HostedGame(self.network)
        game.stack.callback(last)
        try:
            async with asyncio.timeout(OPENING_SECONDS):
                await game.open(options, keys_from, self._terminal)
                prepare(game)
                await game.shown()
        except BaseException as error:
            await game.stack.aclose()
            if isinstance(error, TimeoutError):
                raise BadInput(f"{options.place}: a table does not come up; see the game's log") from None
            raise
        return game

    async def _show(self, game: HostedGame, rehearsal: HostedGame | None = None) -> None:
        before = (self._rehearsal, self.game)
        if before == (rehearsal, game):
            return
        self.game, self._rehearsal = game, rehearsal
        if game not in before:
            self._take_up()
            self.play()
        shown = list(filter(None, (rehearsal, game)))
        self.catalog.current, self.catalog.room = shown[0].stored, shown[0].gateway.room
        self.catalog.command = shown[0].live.command
        self.dispatcher.switch_to(*(each.gateway for each in shown))
        for earlier in before:
            if earlier and earlier not in shown:
                await earlier.stack.aclose()

    def _take_up(self) -> None:
        game = self.game
        game.live.keys.on_console_replaced = partial(self._replace_owners_key, game)
        self.network.prefer(game.last_url())
        game.follow_network()

    def _replace_owners_key(self, game: HostedGame, generation: int) -> None:
        self._owner.replace_key(game.stored, game.live.keys, generation, self._terminal)
        self._confide_console()

    def _confide_console(self) -> None:
        self._terminal.say_secret(f"Console: {self.network.own_url}/console#{self._owner.key}")

    async def _tell_if_fenced(self, game: HostedGame) -> None:
        self.fenced.set_result(await game.stored.until_fenced())

    async def _tell_standings(self, game: HostedGame) -> None:
        room = game.gateway.room
        await room.ledgers[COORDINATOR].changes.until(lambda: room.world().phase == Phase.ENDED)
        self._terminal.show_standings(room)
        self.over.set()
