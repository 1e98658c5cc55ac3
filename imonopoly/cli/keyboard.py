"""The typed lines and the language of whoever uses `play` or `console`."""

import io
import os
import sys
from collections.abc import Iterator
from typing import Annotated, cast

from typer import Option

from imonopoly.catalogue import ENGLISH, languages

Language = Annotated[
    str | None, Option(metavar="CODE", help="Speak en, de, fr or es. The default is the system's language.")
]


def typed_lines() -> Iterator[str]:
    """Reads the unbuffered stream, because Python aborts at exit if a thread still waits in the buffer."""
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
