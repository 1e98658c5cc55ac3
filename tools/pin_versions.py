"""Regenerates constraints.txt from pyproject.toml.

Pins that still fit are kept. Options go to `uv pip compile`: `--upgrade`, or `--upgrade-package NAME`.
"""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS = ROOT / "constraints.txt"
HEADER = "# The versions that run.py installs. Written by tools/pin_versions.py.\n"


def main() -> None:
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project = pyproject["project"]
    requirements = [*pyproject["build-system"]["requires"], *project["dependencies"]]
    for extra in project["optional-dependencies"].values():
        requirements += extra
    # pip resolves only for the system it runs on, and would miss what Windows alone needs.
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--universal", "--only-binary", ":all:"]
    command += ["--python-version", project["requires-python"].removeprefix(">=")]
    command += ["--quiet", "--no-header", "--no-annotate", *sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        pins = Path(folder, "pins.txt")
        pins.write_bytes(CONSTRAINTS.read_bytes() if CONSTRAINTS.exists() else b"")
        subprocess.run([*command, "-o", str(pins)], input="\n".join(requirements), text=True, check=True)
        CONSTRAINTS.write_text(HEADER + pins.read_text(encoding="utf-8"), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
