"""`imonopoly new-board`."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from imonopoly.bad_input import BadInput
from imonopoly.setup.boards.codes import TOML_FILE
from imonopoly.setup.boards.starter import starter
from imonopoly.storage.atomic_files import clear_drafts, write_atomically


def new_board(
    file: Annotated[Path, Argument(help="The file to write, such as campus.toml.")],
    based_on: Annotated[str, Option(metavar="CC", help="The national edition to start from.")] = "us",
) -> None:
    """Write a board file to fill in with your own names, prices, cards and house rules.

    It never overwrites a file.
    """
    text = starter(based_on)
    file = file if TOML_FILE.fullmatch(file.name) else Path(f"{file}.toml")
    clear_drafts(file)
    if file.exists() or file.is_symlink():
        raise BadInput(f"{file} is there already; choose another name")
    write_atomically(file, text.encode())
    print(f"Wrote {file}. Edit it, then run: imonopoly check {shlex.quote(str(file))}")
