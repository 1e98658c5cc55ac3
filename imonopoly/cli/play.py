"""`imonopoly play`."""

from typing import Annotated

from typer import Argument, Option

from imonopoly.cli.keyboard import Language, chosen_language, typed_lines
from imonopoly.cli.terminal import Terminal
from imonopoly.players.terminal import playing
from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.joining import read_address, refusals_as_bad_input, seat_on, take_seat
from imonopoly.translator import Translator


def play(
    url: Annotated[str, Argument(help="The room's join address, or a seat's link.")],
    name: Annotated[
        str | None,
        Option(
            metavar="TEXT", help="Your name, which may be on the roster. It is asked for if it is missing."
        ),
    ] = None,
    country: Annotated[str, Option(metavar="CC", help="A table to ask for, before the start.")] = "",
    language: Language = None,
) -> None:
    """Play in this terminal, in the words of the scripts."""
    address, language = read_address(url), chosen_language(language)
    lines = typed_lines()
    with refusals_as_bad_input(language):
        if not address.key and name is None:
            print(Translator(language=language).tell("terminal.askName"), end="", flush=True)
            name = next(lines, "")
        key = address.key or take_seat(address, name or "", country.lower())
        printer = playing.PlayerPrinter(Terminal().say, language, address.link(key))
        connection = GatewayConnection(address.socket, key, printer.show, printer.note_connection)
        with seat_on(connection, address, language) as seat:
            playing.play(connection, seat, printer, lines)
