"""`imonopoly console`."""

import sys
from contextlib import closing
from typing import Annotated

from typer import Argument, Exit

from imonopoly.bad_input import BadInput
from imonopoly.cli.keyboard import Language, chosen_language, typed_lines
from imonopoly.cli.terminal import Terminal
from imonopoly.players.terminal import facilitating
from imonopoly.players.typed_client.connection import Connection
from imonopoly.players.typed_client.joining import Address, plain_failures
from imonopoly.translator import Translator


def console(
    url: Annotated[str, Argument(help="The address that the host prints after Console:.")],
    language: Language = None,
) -> None:
    """Run a game from this terminal, in the facilitator's words of the scripts."""
    if not (address := Address.read(url, page="console")) or not address.key:
        raise BadInput("give the whole address that the host prints after Console:, in quotes")
    report = facilitating.Report(Terminal().say, chosen_language(language))
    if address.key.startswith("facilitator.") and address.is_overheard():
        raise BadInput(Translator(language=report.language).tell("refusal.not_private"))
    with (
        plain_failures(report.language),
        closing(Connection(address.socket, address.key, report.show, report.note_line)) as connection,
    ):
        if connection.room.viewer.role not in ("facilitator", "assistant"):
            raise BadInput("that key is not the facilitator's")
        facilitating.facilitate(connection, report, typed_lines())
    if report.refused and not sys.stdin.isatty():  # whoever types has seen it, and tried again
        raise Exit(1)
