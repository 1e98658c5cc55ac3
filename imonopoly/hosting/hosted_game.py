"""A game for as long as the host has it open: its lock, its log, its ledgers, its bots and its gateway."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

from client.gateway.keys import Keys
from client.gateway.links import Links
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.erasing import awaits_renumbering, renumber
from imonopoly.history.places import is_same
from imonopoly.history.reading import naming_damage
from imonopoly.history.stored_game import LAST_ADDRESS, Place, StoredGame
from imonopoly.hosting import fresh_folders
from imonopoly.hosting.bot_players import BotPlayers
from imonopoly.hosting.gateway import HostGateway
from imonopoly.hosting.live_game import LiveGame
from imonopoly.hosting.logs import Voice, game_log
from imonopoly.hosting.making import open_or_make, set_up_if_empty
from imonopoly.hosting.network import Network
from imonopoly.hosting.opening import Opening
from imonopoly.hosting.waking import on_waking

__all__ = ["HostedGame", "Opening"]


class HostedGame:
    live: LiveGame
    gateway: HostGateway

    def __init__(self, network: Network) -> None:
        self.stack = AsyncExitStack()
        self._network = network

    @property
    def stored(self) -> StoredGame:
        return self.live.stored

    async def open(self, opening: Opening, keys_from: Callable[[bytes], Keys], voice: Voice) -> None:
        """Whether or not it succeeds, `stack` is to be closed."""
        place = opening.place
        stored = open_or_make(opening)
        self.stack.enter_context(stored.locked())
        if opening.renumbers and awaits_renumbering(stored):
            renumber(stored)
            voice.say(f"{place} has been erased, so its players have new numbers and all its keys are new.")
        self._log = self.stack.enter_context(game_log(stored, voice))
        with naming_damage(place):
            live = self.live = LiveGame(stored, keys_from(stored.secrets().keys), self._log, self.stack)
            set_up_if_empty(opening, stored, live.ledger)
            if fresh_folders.is_untouched(place):
                live.ledger.listeners.append(lambda _: fresh_folders.keep(place))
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
        self.spawn(BotPlayers(self.gateway, self.live.bot_seed, bot_delay, self._log).play())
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
        last = self.last_url() if matters and not fresh_folders.is_untouched(self.stored.place) else ""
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
