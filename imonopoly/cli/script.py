"""The command that plays game scripts."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

import imonopoly


def script(files: Annotated[list[Path], Argument(help="The game scripts to play.")]) -> None:
    """Play game scripts, and name the first line that does not hold."""
    for file in files:
        try:
            imonopoly.play_script(file)
        except imonopoly.ScriptFailed as failure:
            print(failure, file=sys.stderr)
            raise Exit(1) from None
        print(f"ok  {file}", flush=True)
