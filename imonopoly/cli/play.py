"""`imonopoly play`."""

import io
import os
import sys
from collections.abc import Iterator
from typing import Annotated, cast

from typer import Argument, Option

from client.messages import ENGLISH, Speaker, languages
from client.remote.connection import Connection
from client.remote.joining import take_seat
from client.terminal import playing
from imonopoly.cli.terminal import Terminal
from imonopoly.seats import plain_failures, read_address, seat_on


def play(
    url: Annotated[str, Argument(help="The room's join address, or a seat's link.")],
    name: Annotated[
        str | None, Option(help="Your name, or yours on the roster. Asked if it is missing.")
    ] = None,
    country: Annotated[str, Option(metavar="CC", help="A table to ask for, before the start.")] = "",
    language: Annotated[
        str | None, Option(metavar="CODE", help="en, de, fr or es. Default: the system's.")
    ] = None,
) -> None:
    """Play in this terminal, in the words of the scripts."""
    address, language = read_address(url), (language or _system_language()).lower()
    lines = _typed_lines()
    with plain_failures(language):
        if not address.key and name is None:
            print(Speaker(language=language).tell("terminal.askName"), end="", flush=True)
            name = next(lines, "")
        key = address.key or take_seat(address, name or "", country.lower())
        commentary = playing.Commentary(Terminal().say, language, address.link(key))
        connection = Connection(address.socket, key, commentary.show, commentary.note_line)
        with seat_on(connection, address, language) as seat:
            playing.play(connection, seat, commentary, lines)


def _typed_lines() -> Iterator[str]:
    """From beneath the buffer, because Python aborts at exit if a thread still waits inside that."""
    raw = cast("io.BufferedReader[io.RawIOBase]", sys.stdin.buffer).raw
    return (line.decode(sys.stdin.encoding, "replace") for line in raw)


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not named:
        import ctypes
        import locale

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return named[:2].lower() if named[:2].lower() in languages() else ENGLISH
