"""What a user got wrong, said in one plain message."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(Exception):
    """An option, file or folder cannot be used. The message names it and the cause."""


def unknown(what: str, given: str, known: Iterable[str]) -> BadInput:
    choices = list(known)
    if nearest := get_close_matches(given.lower(), choices, n=1):
        return BadInput(f'unknown {what} "{given}"; did you mean "{nearest[0]}"?')
    return BadInput(f'unknown {what} "{given}"; choose from {", ".join(choices)}')
