"""What ends a host without a signal: Quit, a game that is over, or one that it can write no more."""

import asyncio
import sys

from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.server.host.context import HostOutput
from imonopoly.server.host.hosted_game import HostedGame
from ledger.changes import Changes
from ledger.core import COORDINATOR

# Laying out a long table takes a while. Meanwhile the loop waits this long for its thread after each send.
THREAD_SWITCH_SECONDS = 0.0002


class Endings:
    def __init__(self, terminal: HostOutput) -> None:
        self.failure = ""
        self._terminal = terminal
        self._is_over = False
        self._has_quit = False
        self._changes = Changes()

    async def watch(self, game: HostedGame) -> None:
        await game.spawn(self._show_standings_when_over(game))
        await game.spawn(self._fail_when_fenced(game))

    def fail(self, why: str) -> None:
        self.failure = why
        self._changes.announce()

    def quit(self) -> None:
        self._has_quit = True
        self._changes.announce()

    async def wait(self, *, exit_when_over: bool) -> None:
        """Raises BadInput for a failure."""
        await self._changes.until(
            lambda: self.failure or self._has_quit or (exit_when_over and self._is_over)
        )
        if self.failure:
            raise BadInput(self.failure)
        await asyncio.sleep(0.2)  # for the last update to reach the screens

    async def _fail_when_fenced(self, game: HostedGame) -> None:
        self.fail(await game.stored.until_fenced())

    async def _show_standings_when_over(self, game: HostedGame) -> None:
        room = game.gateway.room
        await room.ledgers[COORDINATOR].changes.until(lambda: room.world().phase == Phase.ENDED)
        usual = sys.getswitchinterval()
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        try:
            await asyncio.to_thread(self._terminal.show_standings, room)
        finally:
            sys.setswitchinterval(usual)
        self._is_over = True
        self._changes.announce()
