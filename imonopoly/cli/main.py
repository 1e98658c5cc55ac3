"""The entry point. Exit status: 0 fine, 1 a check failed, 2 bad input, said in one plain message."""

import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from imonopoly import BadInput, ConnectionLost
from imonopoly.cli import offline, parts
from imonopoly.cli.bench import bench
from imonopoly.cli.check import check
from imonopoly.cli.console import console
from imonopoly.cli.host import host
from imonopoly.cli.new_board import new_board
from imonopoly.cli.play import play
from imonopoly.cli.replay import replay
from imonopoly.cli.simulate import simulate
from imonopoly.history.places import without_passwords
from ledger.store import StoreLost

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for server in (host, parts.coordinator, parts.node, parts.gateway, parts.links):
    app.command(context_settings={"auto_envvar_prefix": "IMONOPOLY"})(server)
for command in (
    *(play, console, replay, check, new_board, bench),
    *(offline.script, simulate, offline.verify, offline.export, offline.fork, offline.erase),
    *(offline.copy, parts.credentials),
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"imonopoly {version('imonopoly')}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def _imonopoly(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """International Monopoly: many national boards in one room. With no command, hosts a game."""


def main() -> None:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")  # its C core would write to the terminal
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that cannot show a name must not stop the game
    try:
        status = app(sys.argv[1:] or ["host"], prog_name="imonopoly", standalone_mode=False)
    except (BadInput, ConnectionLost, StoreLost) as error:
        status = _complain(str(error))
    except OSError as error:
        status = _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except typer.TyperException as error:
        status = _complain(error.format_message())
    except typer.Abort:
        status = 130
    sys.exit(status or 0)


def _complain(message: str) -> int:
    print(f"imonopoly: {without_passwords(message)}", file=sys.stderr)
    return 2
