"""How soon every phone has its result, when a whole room has ordered in one fixing of the market.

    python -m tools.bench_fixing [--tables 50] [--seats 6] [--fixings 5] [--seconds 5] [--sync-ms 0]

It starts a real host, and each phone orders over its own WebSocket before each fixing. A result is timed from
the moment at which the fixing is due, until the phone has been sent both its fill and the board on which the
money has arrived. Exit status 1 if any takes longer than 300 ms.
"""

import argparse
import asyncio
import sys
import time
from contextlib import aclosing
from copy import copy
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from imonopoly.server.open_files import allow_more_files
from imonopoly.simulation.bench.counts import percentile_ms
from imonopoly.simulation.bench.failure import TIMEOUT_SECONDS, BenchFailed
from imonopoly.simulation.bench.host_process import HostProcess, hosting, with_slow_syncs
from imonopoly.simulation.bench.load_generator import LoadGenerator
from imonopoly.simulation.bench.measuring import set_up
from imonopoly.simulation.bench.screen import BenchScreen
from ledger.changes import Changes
from protos.commands_pb2 import Answer
from protos.gateway_pb2 import IssueKeyRequest
from protos.market_pb2 import MarketAccount
from protos.value_types import Money

TARGET_MS = 300
READ_CPU_BEFORE_SECONDS = 0.1
AMOUNT_SHARE = 20  # an order is for this part of the player's cash


class Market:
    """What the phones together know of the host's time."""

    def __init__(self) -> None:
        self.changes = Changes()
        self.fixings = self.next_fixing_ms = 0
        self._began_at = inf  # the game's clock, by ours. The update that was quickest tells it best

    def see(self, screen: BenchScreen) -> None:
        world = screen.picture.world if screen.picture.HasField("world") else screen.picture.world_patch
        if world.clock.running:
            self._began_at = min(self._began_at, time.perf_counter() - world.clock.game_ms / 1000)
        if world.market.next_fixing_ms > self.next_fixing_ms:
            self.fixings, self.next_fixing_ms = world.market.fixings, world.market.next_fixing_ms
            self.changes.announce()

    def moment_of(self, game_ms: int) -> float:
        return self._began_at + game_ms / 1000


class Phone:
    def __init__(self, player: str, screen: BenchScreen, market: Market) -> None:
        self.player, self.screen = player, screen
        self._market = market
        self._account = MarketAccount()
        self._cash: dict[str, int] = {}
        self._changes = Changes()
        self._updated_at = 0.0

    def see(self, screen: BenchScreen) -> None:
        self._updated_at = time.perf_counter()
        self._market.see(screen)
        self._account = next(iter(screen.picture.market_accounts), self._account)
        for board in screen.picture.boards:
            self._cash[board.country] = next((a.cash for a in board.accounts if a.player == self.player), 0)
        self._changes.announce()

    async def order(self, random: Random) -> tuple[int, float]:
        """Gives the number of the fixing that has filled it, and when the phone had all of the result."""
        offers = (action for action in self.screen.picture.actions if action.command.HasField("place_order"))
        action = max(offers, key=lambda offer: offer.most)
        command, bought = copy(action.command), random.choice(action.countries)
        command.place_order.to_country, command.place_order.amount = (
            bought,
            Money(action.most // AMOUNT_SHARE),
        )
        fixing, cash = self._account.fixing, self._cash.get(bought, 0)
        answered: asyncio.Future[Answer] = asyncio.Future()
        self.screen.submit(command, answered.set_result)
        if refusal := (await answered).refusal.key:
            raise BenchFailed(f"an order was refused: {refusal}")
        await self._changes.until(
            lambda: (
                self._account.fixing > fixing
                and self._cash.get(bought, 0) == cash + sum(fill.bought for fill in self._account.fills)
            )
        )
        return self._account.fixing, self._updated_at


async def connected_phones(host: HostProcess, screens: LoadGenerator, market: Market) -> list[Phone]:
    console, phones = await screens.open_screen(host.facilitator_key), []
    for player in (await console.watch(lambda _: None, narrow=False)).world.players:
        issued = await console.ask(issue_key=IssueKeyRequest(key=host.facilitator_key, player=player.id))
        phones.append(
            phone := Phone(player.id, await screens.open_screen(issued.issue_key.player_key), market)
        )
        await phone.screen.watch(phone.see, narrow=True)
    return phones


async def one_fixing(host: HostProcess, phones: list[Phone], market: Market, random: Random) -> float:
    """All order at the same moment. Prints how it went, and gives the longest wait in seconds."""
    number, due_ms = market.fixings + 1, market.next_fixing_ms
    async with asyncio.timeout(TIMEOUT_SECONDS):
        orders = asyncio.gather(*(phone.order(random) for phone in phones))
        await asyncio.sleep(market.moment_of(due_ms) - time.perf_counter() - READ_CPU_BEFORE_SECONDS)
        cpu_before = host.cpu_seconds()
        results = await orders
    cpu_ms = (host.cpu_seconds() - cpu_before) * 1000
    if late := sum(fixing != number for fixing, _ in results):
        raise BenchFailed(f"{late} orders missed the fixing; give more --seconds")
    waits = [shown_at - market.moment_of(due_ms) for _, shown_at in results]
    print(
        f"fixing {number}: half of {len(waits)} phones in {percentile_ms(waits, 0.5):.0f} ms, "
        f"all in {max(waits) * 1000:.0f} ms, with {cpu_ms:.0f} ms of the host's CPU"
    )
    return max(waits)


async def measure(options: argparse.Namespace, scratch: Path) -> float:
    settings = ("market=mixed", f"fixing_seconds={options.seconds}", "news_items=0")
    game = [
        *set_up(options.tables, options.seats, 1, scratch / "roster.txt"),
        *(f"--set={s}" for s in settings),
    ]
    market, random, slowest = Market(), Random(1), 0.0
    async with (
        hosting(scratch / "game", game, with_slow_syncs(options.sync_ms)) as host,
        aclosing(LoadGenerator(host, 1)) as screens,
    ):
        phones = await connected_phones(host, screens, market)
        await market.changes.since(market.changes.count)  # so that a whole interval lies ahead
        for _ in range(options.fixings):
            await asyncio.sleep(options.seconds / 5)
            slowest = max(slowest, await one_fixing(host, phones, market, random))
    return slowest * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a fixing in which the whole room has ordered.")
    for name, default in {"tables": 50, "seats": 6, "fixings": 5, "seconds": 5, "sync-ms": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    if min(options.tables - 1, options.seats, options.fixings, options.seconds) < 1 or options.sync_ms < 0:
        parser.error("it takes two tables or more, and at least one of everything else")
    allow_more_files()
    with TemporaryDirectory(prefix="imonopoly-bench-") as scratch:
        try:
            slowest_ms = asyncio.run(measure(options, Path(scratch)))
        except BenchFailed as failure:
            sys.exit(str(failure))
    print(f"the slowest result took {slowest_ms:.0f} ms, and the target is {TARGET_MS} ms")
    sys.exit(slowest_ms > TARGET_MS)


if __name__ == "__main__":
    main()
