"""A game for as long as the host has it open: its lock, its log, its ledgers, its bots and its gateway."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from structlog.typing import FilteringBoundLogger

from imonopoly.bad_input import BadInput
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.links import Links
from imonopoly.server.games.bot_runner import BotRunner
from imonopoly.server.games.game_options import GameOptions
from imonopoly.server.games.new_game import open_or_make, set_up_if_empty
from imonopoly.server.host.context import HostContext
from imonopoly.server.host.game_address import GameAddress
from imonopoly.server.host.gateway import HostGateway
from imonopoly.server.host.ledgers.apart import ApartLedgers
from imonopoly.server.host.ledgers.in_process import InProcessLedgers
from imonopoly.server.host.ledgers.interface import HostedLedgers
from imonopoly.server.logs import game_log
from imonopoly.server.sleep_detection import on_waking
from imonopoly.server.tasks import running
from imonopoly.storage.erasing import awaits_renumbering, renumber
from imonopoly.storage.reading import damage_as_bad_input
from imonopoly.storage.stored_game import StoredGame
from ledger.garbage_collection import collect_if_due, collector_paused, put_off_full_collections

OPENING_SECONDS = 120


@dataclass(frozen=True, eq=False)
class HostedGame:
    stored: StoredGame
    ledgers: HostedLedgers
    gateway: HostGateway
    address: GameAddress
    log: FilteringBoundLogger
    stack: AsyncExitStack  # closing it closes the game

    async def play(self, bot_delay: float) -> None:
        """Lets the bots play, and has the game paused whenever the laptop wakes from sleep."""
        await self.spawn(BotRunner(self.gateway, self.ledgers.seed[:8].hex(), bot_delay, self.log).play())
        await self.spawn(self._pause_after_sleep())

    async def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs `work` in the background until the game is closed."""
        await self.stack.enter_async_context(running(work, self.log))

    async def _pause_after_sleep(self) -> None:
        with on_waking((woken := asyncio.Event()).set):
            while await woken.wait():
                woken.clear()
                await self.ledgers.pause()


@asynccontextmanager
async def opening(
    options: GameOptions,
    host: HostContext,
    keys_from: Callable[[StoredGame], Keys],
    after_closing: Callable[[], None] = lambda: None,
) -> AsyncIterator[HostedGame]:
    """The block may prepare the game. It stays open afterwards, unless anything has failed."""
    stack = AsyncExitStack()
    put_off_full_collections()
    stack.callback(collect_if_due)
    stack.callback(after_closing)
    try:
        async with asyncio.timeout(OPENING_SECONDS):
            with collector_paused():
                game = await _open(options, host, keys_from, stack)
            yield game
            await game.ledgers.until_shown()
    except BaseException as error:
        await stack.aclose()
        if isinstance(error, TimeoutError):
            raise BadInput(f"{options.location}: a table does not come up; see the game's log") from None
        raise


async def _open(
    options: GameOptions, host: HostContext, keys_from: Callable[[StoredGame], Keys], stack: AsyncExitStack
) -> HostedGame:
    location, terminal, public = options.location, host.terminal, host.public_address
    stored = open_or_make(options)
    stack.enter_context(stored.locked())
    if options.renumbers and awaits_renumbering(stored):
        renumber(stored)
        terminal.say(f"{location} has been erased, so its players have new numbers and all its keys are new.")
    log = stack.enter_context(game_log(stored, terminal))
    with damage_as_bad_input(location):
        set_up_if_empty(options, stored)
        ledgers = ApartLedgers(stored, log, terminal) if host.apart else InProcessLedgers(stored, log)
        await ledgers.serve(stack)
    gateway = HostGateway(ledgers, Links(keys_from(stored), public.url, public.own_url), log)
    address = GameAddress(stored, gateway, public)
    await ledgers.until_shown()
    public.listeners.append(address.update)
    stack.callback(public.listeners.remove, address.update)
    return HostedGame(stored, ledgers, gateway, address, log, stack)
