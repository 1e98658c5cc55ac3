"""A fixed pure-Python workload that shows how fast this interpreter runs right now.

Divide a speed by this one's, measured beside it, to compare across machines
and moments. Any change to the workload invalidates the ratios in docs/server/speed.md.
"""

import time

LAPS = 1_500  # About 0.3 s of CPU.
STEPS_PER_LAP = 1_000
SLOTS = 64


class _Counter:
    __slots__ = ("index", "total")

    def __init__(self, index: int) -> None:
        self.index = index
        self.total = 0


def _advance(index: int, step: int) -> int:
    return (index * 5 + step) % SLOTS


def _credit(counter: _Counter, amount: int) -> int:
    counter.total = (counter.total + amount) % 10_007
    return counter.total


def _lap(counters: list[_Counter], names: list[str], amounts: dict[str, int]) -> int:
    trail: list[tuple[int, int]] = []
    for step in range(STEPS_PER_LAP):
        counter = counters[step & 3]
        counter.index = _advance(counter.index, step)
        amount = amounts[names[counter.index]]
        trail.append((counter.index, _credit(counter, amount)))
    return len(trail)


def laps_per_cpu_second() -> float:
    """Run the workload once and return its speed, by this process's CPU time."""
    counters = [_Counter(index) for index in range(4)]
    names = [f"slot-{index}" for index in range(SLOTS)]
    amounts = {name: 7 * index + 1 for index, name in enumerate(names)}
    start = time.process_time()
    for _ in range(LAPS):
        _lap(counters, names, amounts)
    return LAPS / (time.process_time() - start)


def main() -> None:
    print(f"{laps_per_cpu_second():.1f} laps per CPU-second")


if __name__ == "__main__":
    main()
