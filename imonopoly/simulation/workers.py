"""Spreading games over the cores. Results come in order, so the cores change nothing but the time."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

MOST_WORKERS = 61  # Windows waits on no more
GAMES_TO_A_FRESH_WORKER = 3  # fewer do not repay loading the program again

Task = TypeVar("Task")
Result = TypeVar("Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    def __init__(self, most: int) -> None:
        self._most = min(most, MOST_WORKERS)
        self._began = time.process_time()
        self._spent: dict[int, float] = {}  # by process

    @property
    def cpu_seconds(self) -> float:
        """Counts this process and its workers."""
        return round(time.process_time() - self._began + sum(self._spent.values()), 3)

    def map(self, work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        forks = _may_fork()
        count = min(self._most, len(tasks) // (1 if forks else GAMES_TO_A_FRESH_WORKER))
        if count <= 1:
            yield from map(work, tasks)
            return
        context = multiprocessing.get_context("fork" if forks else "spawn")
        pool = ProcessPoolExecutor(count, context, _leave_interrupts_to_the_parent)
        try:
            for result, worker, cpu in pool.map(partial(_timed, work), tasks):
                self._spent[worker] = max(cpu, self._spent.get(worker, 0))
                yield result
        finally:
            pool.shutdown(cancel_futures=True)


def _may_fork() -> bool:
    """A fork starts at once, but is safe only on Linux, and only if no other thread could hold a lock."""
    threads = Path("/proc/self/task")
    return threads.is_dir() and len(list(threads.iterdir())) == 1


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _timed(work: Callable[[Task], Result], task: Task) -> tuple[Result, int, float]:
    return work(task), os.getpid(), time.process_time()
