"""Opening a stored game in one thread, to change it while no host has it open."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.record import Record
from imonopoly.storage.stored_game import SECRETS, StoredGame
from ledger.clock import TICKS_PER_MS
from ledger.core import COORDINATOR
from protos.cluster_pb2 import Arrangement
from protos.coordinator_events_pb2 import GameSetUp
from protos.game_pb2 import Country


@contextmanager
def opened(stored: StoredGame, record: Record) -> Iterator[InMemoryGame]:
    """`record` is what is stored. When the block ends, all ledgers catch up. No game time passes."""
    latest = [log[-1] for log in record.logs.values() if log]
    # A copy without its secrets cannot be played on, but its names must still be erasable.
    seed = stored.secrets().seed if stored.has_file(SECRETS) else seed_from(None)
    boards = GameSetUp(countries=[Country(id=name) for name in record.logs if name != COORDINATOR])
    with ExitStack() as stack:
        game = InMemoryGame(
            Arrangement(game=boards),
            seed,
            lambda name: stack.enter_context(closing(stored.open_log(name, writable=True))),
        )
        # What is written now must come last in the merged log, even if the game's clock was ahead.
        game.time.now_ms = max(time.time_ns() // 10**6, *(last.order // TICKS_PER_MS + 1 for last in latest))
        for ledger in game.ledgers.values():
            ledger.clock.set(max(last.game_ms for last in latest), ledger.clock.running)
        yield game
        game.catch_up()
