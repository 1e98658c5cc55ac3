"""`imonopoly replay`."""

from typing import Annotated

from typer import Argument, Option

from imonopoly.cli import options
from imonopoly.cli.terminal import Terminal
from imonopoly.storage.locations import location_of
from imonopoly.storage.reading import damage_as_bad_input, read_game
from imonopoly.storage.record import Replay


def replay(
    folder: Annotated[str, Argument(help="A game's folder, or its PostgreSQL URL. It is only read.")],
    port: options.WebPort = None,
    bind: options.Bind = options.LOOPBACK,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the replay.")] = False,
) -> None:
    """Serve the replay and the debrief of a game, as far as it goes."""
    with damage_as_bad_input(location := location_of(folder)):
        Replay.of(read_game(location).merged())  # so that damage is named before anything is served
    # Here, so that the other commands need not wait for the web server to load.
    from imonopoly.cli.replay_server import serve_replay

    serve_replay(location, bind=bind, port=port, browser=not no_browser, say=Terminal().say)
