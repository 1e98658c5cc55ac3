"""A burst of work leaves the event loop free for its sockets and timers in between."""

import asyncio
from itertools import count
from types import SimpleNamespace

from ledger import turns
from tests.support.event_loop import in_event_loop


@in_event_loop
async def test_a_burst_is_spread_over_passes_and_all_of_it_is_done(monkeypatch):
    done, done_by_pass = [], []
    # Each piece of work takes a third of a pass.
    clock = SimpleNamespace(perf_counter=lambda: len(done) * turns.LONGEST_PASS_SECONDS / 2.9)
    monkeypatch.setattr(turns, "time", clock)

    async def work(number):
        await turns.wait_for_turn()
        done.append(number)

    tasks = [asyncio.create_task(work(number)) for number in range(100)]
    await asyncio.sleep(0)
    tasks[50].cancel()
    while not all(task.done() for task in tasks):
        done_by_pass.append(len(done) - sum(done_by_pass))
        await asyncio.sleep(0)
    assert sorted(done) == [number for number in range(100) if number != 50]
    assert max(done_by_pass) <= 6


@in_event_loop
async def test_screens_are_served_even_if_the_ledgers_never_rest(monkeypatch):
    ticks = count()
    monkeypatch.setattr(turns, "time", SimpleNamespace(perf_counter=lambda: next(ticks) / 1000))

    async def keep_busy():
        while True:
            await turns.wait_for_turn()

    ledgers = [asyncio.create_task(keep_busy()) for _ in range(30)]
    await asyncio.gather(*(turns.wait_for_turn(is_screen=True) for _ in range(30)))
    assert not any(ledger.done() for ledger in ledgers)
