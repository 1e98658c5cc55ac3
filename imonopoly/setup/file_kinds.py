"""Telling a file by what it holds, since Windows hides its ending and Notepad adds its own."""

import re
from difflib import get_close_matches
from itertools import takewhile

from imonopoly.setup.boards.shape import KEYS

_ASSIGNMENT = re.compile(r"""^[ \t]*["']?([\w.-]+)["']?[ \t]*=|^[ \t]*\[+([\w.-]+)\]""", re.MULTILINE)


def keys_in(text: str) -> list[str]:
    return [(key or table).lower() for key, table in _ASSIGNMENT.findall(text) if key.lower() != "sep"]


def is_board(text: str) -> bool:
    """As opposed to a config, which has a board's keys too, in its [boxes] and [editions]."""
    keys = list(takewhile(lambda key: not key.startswith(("boxes", "editions")), keys_in(text)))
    first = [key.partition(".")[0] for key in keys[:4]]
    return (
        "based_on" in keys
        or sum(bool(get_close_matches(key, KEYS, cutoff=0.8)) for key in first) > len(first) / 2
    )
