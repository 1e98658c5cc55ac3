"""The entry point, which loads and runs one command."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

import imonopoly
from imonopoly.cli.error_messages import USER_ERRORS, message_for
from ledger.garbage_collection import collect_seldom

# Each command, and its module in this package. Only the one that is asked for is loaded.
SERVERS = {"host": "host", "serve": "school", "invite": "school"} | dict.fromkeys(
    ("coordinator", "node", "gateway", "links"), "parts"
)
COMMANDS = {
    **SERVERS,
    **{name: name.replace("-", "_") for name in ("play", "console", "replay", "check", "new-board", "bench")},
    "script": "script",
    "simulate": "simulate",
    **dict.fromkeys(("verify", "export", "fork", "erase", "copy"), "stored_games"),
    "credentials": "parts",
}


def application(asked: str = "") -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(_imonopoly)
    for name in [asked] if asked in COMMANDS else COMMANDS:
        command = getattr(import_module(f"imonopoly.cli.{COMMANDS[name]}"), name.replace("-", "_"))
        settings = {"auto_envvar_prefix": "IMONOPOLY"} if name in SERVERS else None
        app.command(context_settings=settings)(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"imonopoly {version('imonopoly')}")
        raise typer.Exit


def _imonopoly(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """International Monopoly: many national boards in one room. With no command, it hosts a game.

    The exit status is 0 for success, 1 if a check failed, and 2 for bad input, which gets one message with
    the file, the line and the cause. Wherever a command takes a game's folder, it takes a PostgreSQL URL too.
    """


def _drop_unwritable_output() -> None:
    """Otherwise Python would try to flush it again at exit, and print an error of its own."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main() -> None:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")  # its C core would write to the terminal
    collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that cannot show a name must not stop the game
    arguments = sys.argv[1:] or ["host", "--only-one"]
    try:
        status = application(arguments[0])(arguments, prog_name="imonopoly", standalone_mode=False)
        if sys.stdout:
            sys.stdout.flush()  # it may be a file on a full disk
    except (*USER_ERRORS, imonopoly.ConnectionLost) as error:
        print(f"imonopoly: {message_for(error)}", file=sys.stderr)
        status = 2
        _drop_unwritable_output()
    except typer.Abort:
        status = 130
    gc.freeze()  # or Python would look through every object again before it ends
    sys.exit(status or 0)
