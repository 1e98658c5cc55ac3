"""A game for as long as the host has it open: its lock, its log, its ledgers, its bots and its gateway."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.links import Links
from imonopoly.server.games import unused_folders
from imonopoly.server.games.bot_runner import BotRunner
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.games.new_game import open_or_make, set_up_if_empty
from imonopoly.server.host.gateway import HostGateway
from imonopoly.server.host.local_ledgers import LocalLedgers
from imonopoly.server.logs import Output, game_log
from imonopoly.server.network.public_address import PublicAddress
from imonopoly.server.sleep_detection import on_waking
from imonopoly.storage.erasing import awaits_renumbering, renumber
from imonopoly.storage.locations import is_same
from imonopoly.storage.reading import naming_damage
from imonopoly.storage.stored_game import LAST_ADDRESS, Place, StoredGame


class HostedGame:
    live: LocalLedgers
    gateway: HostGateway

    def __init__(self, network: PublicAddress) -> None:
        self.stack = AsyncExitStack()
        self._network = network

    @property
    def stored(self) -> StoredGame:
        return self.live.stored

    async def open(self, options: GameOptions, keys_from: Callable[[bytes], Keys], output: Output) -> None:
        """Whether or not it succeeds, `stack` is to be closed."""
        place = options.place
        stored = open_or_make(options)
        self.stack.enter_context(stored.locked())
        if options.renumbers and awaits_renumbering(stored):
            renumber(stored)
            output.say(f"{place} has been erased, so its players have new numbers and all its keys are new.")
        self._log = self.stack.enter_context(game_log(stored, output))
        with naming_damage(place):
            live = self.live = LocalLedgers(stored, keys_from(stored.secrets().keys), self._log, self.stack)
            set_up_if_empty(options, stored, live.ledger)
            if unused_folders.is_untouched(place):
                live.ledger.listeners.append(lambda _: unused_folders.keep(place))
            room = await live.serve()
        self.gateway = HostGateway(live, room, Links(live.keys, self._network.url, self._network.own_url))

    async def shown(self) -> None:
        """Until screens can see all that the coordinator has decided."""
        room, position = self.gateway.room, self.live.ledger.state.position
        with naming_damage(self.stored.place):
            await self.live.until_seen(room, lambda: room.world().position >= position and room.is_whole())

    def lies_in(self, place: Place) -> bool:
        return is_same(place, self.stored.place)

    def play(self, bot_delay: float) -> None:
        self.spawn(BotRunner(self.gateway, self.live.bot_seed, bot_delay, self._log).play())
        self.spawn(self.live.time.keep_running())
        self.stack.enter_context(on_waking(self.live.pause))

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Until the game is closed."""

        def note_failure(task: asyncio.Task[None]) -> None:
            if not task.cancelled() and task.exception():
                self._log.error("a task of the host failed", exc_info=task.exception())

        task = asyncio.create_task(work)
        task.add_done_callback(note_failure)
        self.stack.push_async_callback(asyncio.wait, [task])
        self.stack.callback(task.cancel)

    def last_url(self) -> str:
        """Where the room was last told to find this game."""
        try:
            return (self.stored.read_file(LAST_ADDRESS) or b"").decode(errors="replace").strip()
        except BadInput:
            return ""

    def moved_from(self) -> str:
        """Nobody has the address of a game that is untouched, and nobody needs that of one that is over."""
        matters = self.live.ledger.state.phase is not Phase.ENDED
        last = self.last_url() if matters and not unused_folders.is_untouched(self.stored.place) else ""
        return "" if last == self._network.url else last

    def remember_url(self) -> None:
        if self.last_url() != self._network.url:
            with suppress(BadInput):  # a full disk must not stop the game
                self.stored.write_file(LAST_ADDRESS, f"{self._network.url}\n".encode())

    def follow_network(self) -> None:
        if self.gateway.links.public_url != self._network.url:
            self.gateway.links = Links(self.live.keys, self._network.url, self._network.own_url)
            self.gateway.room.wake_everyone()
        if not self.moved_from():
            self.remember_url()
