"""Regenerates the Python code in protos/ from the .proto files beside it."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SERVED_BY_GRPC = ("cluster", "gateway", "parts")  # the other services are called over HTTP


def generate(files: list[Path], *outputs: str) -> None:
    # protoc finds the mypy plug-ins on PATH, where an environment that is not activated is missing.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    names = [file.relative_to(ROOT).as_posix() for file in files]
    command = [sys.executable, "-m", "grpc_tools.protoc", "-I.", *outputs, *names]
    subprocess.run(command, cwd=ROOT, env={**os.environ, "PATH": path}, check=True)


def main() -> None:
    files = sorted((ROOT / "protos").glob("*.proto"))
    generate(files, "--python_out=.", "--mypy_out=quiet:.")
    generate(
        [file for file in files if file.stem in SERVED_BY_GRPC],
        "--grpc_python_out=.",
        "--mypy_grpc_out=quiet:.",
    )


if __name__ == "__main__":
    main()
