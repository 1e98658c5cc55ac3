"""Which game the host serves. The next one is open before the last is closed, so a failure loses nothing."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from client.gateway.keys import Keys
from client.gateway.switchboard import Switchboard
from client.room import Room
from coordinator.screen_keys import REHEARSAL
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.stored_game import Place, StoredGame
from imonopoly.hosting import fresh_folders, rehearsal
from imonopoly.hosting.closed_games import ClosedGames
from imonopoly.hosting.hosted_game import HostedGame, Opening
from imonopoly.hosting.keys import HostKeys, Owner, RehearsalKeys
from imonopoly.hosting.logs import Voice
from imonopoly.hosting.network import Network
from imonopoly.hosting.shelf import GAMES, Shelf
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why

LOOK_SECONDS = 5
OPENING_SECONDS = 120


class Terminal(Voice, Protocol):
    def show_standings(self, room: Room) -> None: ...


class Stage:
    game: HostedGame
    shelf: Shelf
    switchboard: Switchboard

    def __init__(self, network: Network, terminal: Terminal, bot_delay: float) -> None:
        self.network = network
        self.over = asyncio.Event()  # a game has its standings
        self.fenced: asyncio.Future[str] = asyncio.Future()  # why the host may write its game no more
        self._terminal = terminal
        self._bot_delay = bot_delay
        self._rehearsal: HostedGame | None = None
        self._owner = Owner()
        self.switching = asyncio.Lock()

    async def begin(self, opening: Opening) -> None:
        fresh_folders.keep(opening.place)  # naming a folder is doing something with it
        fresh_folders.sweep()
        self.game = await self._open(opening, self._host_keys)
        self._owner.take_key_of(self.game.stored, self.game.live.keys)
        self.shelf = Shelf(GAMES, self.game.stored, self.game.gateway.room, self.game.live.command)
        self.shelf.add(self.game.stored)
        self.switchboard = Switchboard(self.game.gateway)
        self.switchboard.doorman.in_closed_game = ClosedGames(self.shelf).holder_of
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
            opening = Opening(place) if place else Opening(fresh_folders.fresh_path(), disposable=True)
            await self._show(await self._open(opening, self._host_keys))
            fresh_folders.sweep()
            self._terminal.say(f"Game: {opening.place}")
            self._terminal.confide(f"Join: {self.game.gateway.links.join}")

    async def rehearse(self, head_count: int) -> None:
        async with self.switching:
            real = self.game.live
            if real.ledger.state.phase is not Phase.LOBBY:
                raise BadInput(
                    "a game that has started cannot be rehearsed", refusal=Refusal(Why.ALREADY_STARTED)
                )
            fresh_folders.keep(self.game.stored.place)  # its signs may be printed meanwhile
            folder = TemporaryDirectory(prefix="imonopoly-rehearsal-", ignore_cleanup_errors=True)
            opening = Opening(Path(folder.name), rehearsal.plan_for(real), id_prefix=REHEARSAL)
            game = await self._open(
                opening,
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
            self.shelf.command = None
            await self.game.stack.aclose()
            try:
                await self._show(await self._open(Opening(erased.place), self._host_keys))
            except BadInput:
                try:
                    as_it_is = Opening(erased.place, renumbers=False)
                    await self._show(await self._open(as_it_is, self._host_keys))
                except BadInput as error:
                    self.fenced.set_result(str(error))
                raise
            self._owner.take_key_of(self.game.stored, self.game.live.keys)
            self._terminal.confide(f"Join: {self.game.gateway.links.join}")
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
        fresh_folders.sweep()
        place = self.game.stored.place
        is_swept = isinstance(place, Path) and not place.exists()
        if not (is_swept or self.fenced.done() or self.game.live.ledger.state.phase is Phase.ENDED):
            named = f"the folder {place}" if isinstance(place, Path) else place
            self._terminal.say(f"Stopped. Host {named} again to go on with this game.")

    def _host_keys(self, secret: bytes) -> Keys:
        return HostKeys(secret, self._owner)

    async def _open(
        self,
        opening: Opening,
        keys_from: Callable[[bytes], Keys],
        prepare: Callable[[HostedGame], None] = lambda _: None,
        last: Callable[[], None] = lambda: None,
    ) -> HostedGame:
        game = HostedGame(self.network)
        game.stack.callback(last)
        try:
            async with asyncio.timeout(OPENING_SECONDS):
                await game.open(opening, keys_from, self._terminal)
                prepare(game)
                await game.shown()
        except BaseException as error:
            await game.stack.aclose()
            if isinstance(error, TimeoutError):
                raise BadInput(f"{opening.place}: a table does not come up; see the game's log") from None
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
        self.shelf.current, self.shelf.room = shown[0].stored, shown[0].gateway.room
        self.shelf.command = shown[0].live.command
        self.switchboard.switch_to(*(each.gateway for each in shown))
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
        self._terminal.confide(f"Console: {self.network.own_url}/console#{self._owner.key}")

    async def _tell_if_fenced(self, game: HostedGame) -> None:
        self.fenced.set_result(await game.stored.until_fenced())

    async def _tell_standings(self, game: HostedGame) -> None:
        room = game.gateway.room
        await room.ledgers[COORDINATOR].changes.until(lambda: room.world().phase == Phase.ENDED)
        self._terminal.show_standings(room)
        self.over.set()
