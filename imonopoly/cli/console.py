"""`imonopoly console`."""

import sys
from contextlib import closing
from typing import Annotated

from typer import Argument, Exit

from imonopoly.bad_input import BadInput
from imonopoly.cli.keyboard import Language, chosen_language, typed_lines
from imonopoly.cli.terminal import Terminal
from imonopoly.players.terminal import facilitating
from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.joining import Address, refusals_as_bad_input
from imonopoly.translator import Translator


def console(
    url: Annotated[str, Argument(help="The address that the host prints after Console:.")],
    language: Language = None,
) -> None:
    """Run a game from this terminal, in the facilitator's words of the scripts."""
    if not (address := Address.read(url, page="console")) or not address.key:
        raise BadInput("give the whole address that the host prints after Console:, in quotes")
    printer = facilitating.FacilitatorPrinter(Terminal().say, chosen_language(language))
    if address.key.startswith("facilitator.") and address.is_exposed():
        raise BadInput(Translator(language=printer.language).tell("refusal.not_private"))
    with (
        refusals_as_bad_input(printer.language),
        closing(
            GatewayConnection(address.socket, address.key, printer.show, printer.note_connection)
        ) as connection,
    ):
        if connection.room.viewer.role not in ("facilitator", "assistant"):
            raise BadInput("that key is not the facilitator's")
        facilitating.facilitate(connection, printer, typed_lines())
    if printer.refused and not sys.stdin.isatty():  # whoever types has seen it, and tried again
        raise Exit(1)
