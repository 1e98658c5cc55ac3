"""One run: set a game up, let it age, warm up, and measure."""

import asyncio
import time
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from imonopoly.bad_input import BadInput
from imonopoly.server.open_files import allow_more_files
from imonopoly.simulation.bench.counts import Counts, percentile_ms
from imonopoly.simulation.bench.host_process import HostProcess, hosting, with_slow_syncs
from imonopoly.simulation.bench.load_generator import LoadGenerator, connected
from imonopoly.storage.folder import GameFolder
from ledger.garbage_collection import put_off_full_collections

# It tells a folder that `bench` made from somebody's real game, in which it must never play.
MARK = "bench.txt"

Figures = dict[str, float | None]


@dataclass(frozen=True)
class Load:
    tables: int
    seats: int
    rate: float  # moves a second in the whole room; 0 for as many as it can
    seconds: float
    warmup: float
    age: int  # moves that each table plays first; the host is then killed, and resumes
    idle: bool
    shared_screens: bool
    seed: int
    folder: Path | None
    sync_ms: float  # added to each sync, but not while the game ages


def measure(load: Load) -> Figures:
    if load.folder and GameFolder.holds_game(load.folder) and not (load.folder / MARK).exists():
        raise BadInput(f"{load.folder} holds a game that bench did not make, and bench would play in it")
    allow_more_files()
    put_off_full_collections()  # a pause of our own would count as the host's
    with TemporaryDirectory(prefix="imonopoly-bench-", ignore_cleanup_errors=True) as scratch:
        folder = load.folder or Path(scratch, "game")
        if GameFolder.holds_game(folder):
            return asyncio.run(_run(load, folder, []))
        GameFolder.require_free(folder)
        return asyncio.run(
            _run(load, folder, set_up(load.tables, load.seats, load.seed, Path(scratch, "roster.txt")))
        )


def set_up(tables: int, seats: int, seed: int, roster: Path) -> list[str]:
    """Writes the roster, and gives the host's options."""
    # Letters, since a roster takes a long number for something other than a name.
    suffixes = islice(product(ascii_lowercase, repeat=3), tables * seats)
    names = (f"Player A{''.join(letters)}\n" for letters in suffixes)
    roster.write_text("name\n" + "".join(names), encoding="utf-8")
    return ["--preset=plain", f"--countries={tables}", f"--roster={roster}", f"--seed={seed}"]


async def _run(load: Load, folder: Path, options: list[str]) -> Figures:
    if load.age:
        async with hosting(folder, options) as host:
            _mark(folder)
            async with connected(host, load.seed, shared_screens=False) as generator:
                await generator.play_flat_out(load.age)
            await host.crash()
    async with hosting(folder, [] if load.age else options, with_slow_syncs(load.sync_ms)) as host:
        _mark(folder)
        async with connected(host, load.seed, load.shared_screens) as generator:
            await generator.play(load.rate, load.warmup)
            return await _measured(load, host, generator)


def _mark(folder: Path) -> None:
    (folder / MARK).write_text("`imonopoly bench` made this game, and may play on in it.\n", encoding="utf-8")


async def _measured(load: Load, host: HostProcess, generator: LoadGenerator) -> Figures:
    def readings() -> tuple[float, ...]:
        return time.perf_counter(), host.cpu_seconds(), time.process_time(), generator.received

    before = readings()
    counts = await (generator.rest(load.seconds) if load.idle else generator.play(load.rate, load.seconds))
    seconds, cpu, own_cpu, received = (now - then for now, then in zip(readings(), before, strict=True))
    return {
        "tables": generator.tables,
        "players": generator.players,
        "ready_seconds": round(host.ready_seconds, 2),
        "moves": len(counts.moves),
        "moves_missed": len(counts.missed),
        "moves_per_second": round(len(counts.moves) / seconds, 1),
        "server_cpu_ms_per_move": _per_move(cpu * 1000, counts),
        "p50_ms": percentile_ms(counts.moves + counts.missed, 0.5),
        "p99_ms": percentile_ms(counts.moves + counts.missed, 0.99),
        "journeys": len(counts.journeys),
        "journey_p50_ms": percentile_ms(counts.journeys, 0.5),
        "journey_p99_ms": percentile_ms(counts.journeys, 0.99),
        "commands_per_move": _per_move(counts.commands, counts),
        "screens_per_move": _per_move(counts.screens, counts),
        "kilobytes_per_move": _per_move(received / 1000, counts),
        "refusals": counts.refusals,
        "server_cpu_percent": round(cpu / seconds * 100, 2),
        "server_rss_mb": round(host.rss_mb(), 1),
        "generator_cpu_percent": round(own_cpu / seconds * 100, 2),
    }


def _per_move(total: float, counts: Counts) -> float | None:
    return round(total / len(counts.moves), 3) if counts.moves else None
