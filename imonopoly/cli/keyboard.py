"""What `play` and `console` ask of whoever is typing: their lines, and their language."""

import io
import os
import sys
from collections.abc import Iterator
from typing import Annotated, cast

from typer import Option

from imonopoly.catalogue import ENGLISH, languages

Language = Annotated[str | None, Option(metavar="CODE", help="en, de, fr or es. Default: the system's.")]


def typed_lines() -> Iterator[str]:
    """From beneath the buffer, because Python aborts at exit if a thread still waits inside that."""
    raw = cast("io.BufferedReader[io.RawIOBase]", sys.stdin.buffer).raw
    return (line.decode(sys.stdin.encoding, "replace") for line in raw)


def chosen_language(given: str | None) -> str:
    if given:
        return given.lower()
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not named:
        import ctypes
        import locale

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return named[:2].lower() if named[:2].lower() in languages() else ENGLISH
