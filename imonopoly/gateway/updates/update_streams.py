"""The streams of updates: when each screen is sent its next."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from copy import copy

from imonopoly.gateway import seat_codes
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.ledger_connections import LedgerConnections
from imonopoly.gateway.links import Links
from imonopoly.gateway.room_state.subscribers import Inbox
from imonopoly.gateway.updates.health import Health
from imonopoly.gateway.updates.presence import Presence
from imonopoly.gateway.updates.screen_updates import Screen, for_a_stranger
from ledger.changes import Changes
from ledger.core import COORDINATOR
from ledger.refusals import Refusal, Why
from ledger.turns import wait_for_turn
from protos import gateway_pb2 as public
from protos.views_pb2 import ConsoleView

UPDATE_SECONDS = 0.02  # changes within this time reach a screen as one update
UPDATES_IN_A_MOVE = 10  # but at the table that is playing, this many are sent without a wait
# Were every screen sent every change at once, the work would grow with the square of the room. So in a room
# of more screens than this, what does not concern a phone or a table reaches it a little later.
SCREENS_SERVED_AT_ONCE = 24
TURN_SECONDS = 0.008
CONSOLE_SECONDS_A_TABLE = 0.005  # a console's update grows with the room, so it comes less often
CONSOLE_POLL_SECONDS = 0.5


class UpdateStreams:
    def __init__(
        self, connections: LedgerConnections, links: Callable[[], Links], presence: Presence
    ) -> None:
        self.room = connections.room
        self._links = links  # they change with the laptop's address
        self._presence = presence
        self._health = Health(connections)
        self._queue = asyncio.Lock()

    async def stream(
        self,
        request: public.WatchRequest,
        identity: Identity,
        inbox: Inbox,
        identity_now: Callable[[], Identity | None],
    ) -> AsyncGenerator[bytes]:
        """Gives encoded updates. It keeps none, since the first is large and there are many screens."""
        room, links, checked, sent = self.room, None, -1, None
        screen, rate, world = None, _UpdateRate(identity), room.ledgers[COORDINATOR]
        digest = request.countries_digest
        with self._presence.of(identity), room.subscribers.subscribed(identity.id, inbox):
            while True:
                await wait_for_turn(is_screen=True)
                seen, posted, urgent = room.changes.count, inbox.posted.count, inbox.urgent.count
                viewer = None
                # A patch never revokes a key, so it is checked only after a whole observation.
                if checked != world.whole_observations or links is not self._links():
                    if not (current := identity_now()):
                        raise Refusal(Why.WRONG_KEY)
                    identity, checked, links = current, world.whole_observations, self._links()
                    if (fresh := self._viewer(identity, links)) != sent:
                        viewer = sent = fresh
                if identity.is_stranger and room.world().closed:
                    screen = None
                    yield for_a_stranger(room, identity, viewer)
                    await asyncio.sleep(UPDATE_SECONDS)
                    await inbox.posted.since(posted)
                    continue
                if not screen:
                    inbox.shown.clear()
                    screen = Screen(
                        room,
                        identity,
                        inbox,
                        request.countries,
                        request.acting_for,
                        patches=request.patches,
                        countries_digest=digest,
                    )
                    digest = b""  # by the time of another screen, it may have been sent other countries
                if identity.has_console:
                    console = self._console(identity)
                    yield screen.next_update(viewer) + public.Picture(console=console).SerializeToString()
                    await self._until_console_changed(
                        identity, console, (room.changes, seen), (inbox.posted, posted)
                    )
                    continue
                yield screen.next_update(viewer)
                if (rest := rate.rest_after_update(screen)) > 0:
                    await asyncio.sleep(rest)
                if screen.shows_all:
                    await Changes.any_since((room.changes, seen), (inbox.posted, posted))
                else:
                    await inbox.posted.since(posted)
                if inbox.urgent.count == urgent and (identity.id or identity.role is Role.GUEST):
                    await self._wait_in_queue(inbox.urgent, urgent)

    def _viewer(self, identity: Identity, links: Links) -> public.Viewer:
        viewer = links.viewer(identity, self.room)
        if identity.role in (Role.PLAYER, Role.GUEST):
            viewer.seat_code = seat_codes.shown_to(identity, links.keys, self.room)
            viewer.seat_code_pictures.extend(seat_codes.PICTURES)
        return viewer

    def _console(self, identity: Identity) -> ConsoleView:
        console = copy(self.room.ledgers[COORDINATOR].console)
        if identity.role is not Role.FACILITATOR:
            del console.cues[:], console.bookmarks[:], console.polls[:]
            for planned in console.planned_news:
                planned.ClearField("percent")
        console.absences.extend(self._presence.absences(self.room.world()))
        console.tables_shown.extend(self._presence.tables_shown())
        console.troubles.extend(self._health.troubles())
        return console

    async def _wait_in_queue(self, own: Changes, seen: int) -> None:
        if self._presence.screens <= SCREENS_SERVED_AT_ONCE:
            return
        waits = [asyncio.create_task(self._take_turn()), asyncio.create_task(own.since(seen))]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for wait in waits:
                wait.cancel()

    async def _take_turn(self) -> None:
        """Screens are served one by one, so the busier the tables keep the loop, the fewer are served."""
        async with self._queue:
            await asyncio.sleep(TURN_SECONDS)

    async def _until_console_changed(
        self, identity: Identity, sent: ConsoleView, *seen: tuple[Changes, int]
    ) -> None:
        await asyncio.sleep(max(UPDATE_SECONDS, CONSOLE_SECONDS_A_TABLE * len(self.room.countries)))
        # Who is connected and which ledger is down are not among the room's changes, or all would be woken.
        while all(changes.count == count for changes, count in seen) and self._console(identity) == sent:
            with suppress(TimeoutError):
                async with asyncio.timeout(CONSOLE_POLL_SECONDS):
                    await Changes.any_since(*seen)


class _UpdateRate:
    """Limits how often one screen is sent an update."""

    def __init__(self, identity: Identity) -> None:
        self._lies_on_a_table = identity.role is Role.TABLE and bool(identity.id)
        self._rested_at = 0.0

    def rest_after_update(self, screen: Screen) -> float:
        now, burst = time.monotonic(), UPDATES_IN_A_MOVE if self._lies_on_a_table or screen.is_narrow else 0
        self._rested_at = max(self._rested_at, now) + UPDATE_SECONDS
        return self._rested_at - now - UPDATE_SECONDS * burst
