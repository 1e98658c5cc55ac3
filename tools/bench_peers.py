"""What a move costs the server, beside boardgame.io. CPU time drifts, so they run by turns.

    python -m tools.bench_peers [FOLDER] [--rounds 5] [--tables 20] [--seats 6] [--rate 100] [--seconds 10]

FOLDER is a copy of tools/peers/boardgame-io in which `npm install` has been run. Without it, such a copy is
made for this run. It needs Node 20 or later. Exit status 1 if our median is over 1.5 times the memory
store's.
"""

import argparse
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

PEER = Path(__file__).parent / "peers" / "boardgame-io"
LOAD = {"tables": 20, "seats": 6, "rate": 100, "seconds": 10, "warmup": 5}
CPU = "server_cpu_ms_per_move"
COLUMNS = ("moves", CPU, "p50_ms", "p99_ms", "server_rss_mb")
OURS, WITH_FILES, IN_MEMORY = "imonopoly", "boardgame.io, file", "boardgame.io, memory"
TARGET_TIMES = 1.5

Run = dict[str, float]


def main() -> None:
    parser = argparse.ArgumentParser(description="Run `imonopoly bench` and boardgame.io by turns.")
    parser.add_argument("folder", nargs="?", type=Path, help="where the peer is installed")
    for name, default in {"rounds": 5, **LOAD}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be 1 or more")
    if options.folder and not (options.folder / "node_modules").is_dir():
        parser.error(f"{options.folder} has no node_modules; run `npm install` there")
    load = [f"--{name}={getattr(options, name)}" for name in LOAD]
    with tempfile.TemporaryDirectory() as scratch:
        runs = by_turns(options.folder or installed(Path(scratch)), load, options.rounds)
    medians = {
        name: {column: statistics.median(run[column] for run in made) for column in COLUMNS}
        for name, made in runs.items()
    }
    print(f"{'medians':<22}", *(f"{column:>{len(column) + 3}}" for column in COLUMNS), "  CPU's range")
    for name, median in medians.items():
        costs = [run[CPU] for run in runs[name]]
        cells = (f"{median[column]:>{len(column) + 3}.2f}" for column in COLUMNS)
        print(f"{name:<22}", *cells, f"  {min(costs):.2f} to {max(costs):.2f}")
    times = medians[OURS][CPU] / medians[IN_MEMORY][CPU]
    print(
        f"a durable move takes {times:.2f} times the CPU of one in memory, and the target is {TARGET_TIMES}"
    )
    sys.exit(times > TARGET_TIMES)


def installed(scratch: Path) -> Path:
    folder = Path(shutil.copytree(PEER, scratch / PEER.name))
    subprocess.run([program("npm"), "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)
    return folder


def by_turns(peer: Path, load: list[str], rounds: int) -> dict[str, list[Run]]:
    node = [program("node"), str(peer / "bench.js")]
    commands = {
        OURS: [sys.executable, "-m", "imonopoly", "bench", "--json"],
        WITH_FILES: [*node, "--store=file"],
        IN_MEMORY: [*node, "--store=memory"],
    }
    runs: dict[str, list[Run]] = {name: [] for name in commands}
    for number in range(rounds):
        for name, command in commands.items():
            done = subprocess.run([*command, *load], stdout=subprocess.PIPE, text=True, check=False)
            if done.returncode:
                sys.exit(f"{name} failed")
            runs[name].append(json.loads(done.stdout))
            print(f"round {number + 1}, {name}: {done.stdout.strip()}", file=sys.stderr)
    return runs


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not installed, and the peer needs it")


if __name__ == "__main__":
    main()
