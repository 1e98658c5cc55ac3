"""A stored game's real writers in one thread, for changing it while no host has it open."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from imonopoly.bad_input import BadInput
from imonopoly.storage.folder import seed_from
from imonopoly.storage.record import Record, core_of
from imonopoly.storage.stored_game import SECRETS, StoredGame
from imonopoly.translator import Translator
from ledger.clock import TICKS_PER_MS, ManualTime
from ledger.core import COORDINATOR, FACILITATOR
from ledger.log import StoreFailed
from ledger.refusals import Refusal, Why
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest


class OfflineGame:
    def __init__(self, ledgers: dict[str, Ledger[Any]]) -> None:
        self.coordinator = ledgers[COORDINATOR]
        self._boards = [ledger for ledger in ledgers.values() if ledger is not self.coordinator]

    def decide(self, **request: Any) -> None:
        """The facilitator's request to the coordinator."""
        answer = self.coordinator.decide(DecideRequest(actor=FACILITATOR, **request))
        if answer.refusal.key.endswith(Why.NOT_STORED):
            raise StoreFailed(answer.refusal.facts["cause"])
        if answer.HasField("refusal"):
            raise BadInput(Translator().say(answer.refusal), refusal=Refusal.of(answer.refusal))

    def catch_up(self) -> None:
        links = [link for b in self._boards for link in ((self.coordinator, b), (b, self.coordinator))]
        while unread := [
            (follower, crossing)
            for source, follower in links
            for crossing in source.crossings(follower.name, follower.followed(source.name))
        ]:
            for follower, crossing in sorted(unread, key=lambda pair: pair[1].order):
                follower.follow(crossing)


@contextmanager
def opened(stored: StoredGame, record: Record) -> Iterator[OfflineGame]:
    """`record` is what is stored. When the block ends, all ledgers catch up. No game time passes."""
    latest = [log[-1] for log in record.logs.values() if log]
    # A copy without its secrets cannot be played on, but its names must still be erasable.
    seed = stored.secrets().seed if stored.has_file(SECRETS) else seed_from(None)
    clock = ManualTime()
    # What is written now comes last in the merged log, even if the game was played by a clock that was ahead.
    clock.now_ms = max(time.time_ns() // 1_000_000, *(commit.order // TICKS_PER_MS + 1 for commit in latest))
    with ExitStack() as stack:
        ledgers = {}
        for name in record.logs:
            log = stack.enter_context(closing(stored.open_log(name, writable=True)))
            ledger = ledgers[name] = Ledger(name, core_of(name), log, clock, seed)
            ledger.clock.set(max(commit.game_ms for commit in latest), ledger.clock.running)
        yield (game := OfflineGame(ledgers))
        game.catch_up()
