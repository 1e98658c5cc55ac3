"""The word by which options, scripts and exports name the table of a facilitator's own edition."""

import re
import unicodedata
from pathlib import PureWindowsPath

from board_node import editions
from ledger.core import COORDINATOR

LONGEST = 20
EVERY_EDITION = "all"
TOML_FILE = re.compile(r".+\.toml(\.txt)?", re.IGNORECASE)  # Notepad adds its own ending
CODE = re.compile(rf"[a-z][a-z0-9]{{1,{LONGEST - 1}}}")

# A ledger's file is named after it, and Windows keeps some names for its devices.
_RESERVED = re.compile(rf"{COORDINATOR}|{EVERY_EDITION}|con|prn|aux|nul|(com|lpt)[0-9]")


def is_taken(code: str) -> bool:
    return code in editions.codes() or bool(_RESERVED.fullmatch(code))


def stem_of(file: str) -> str:
    """Gives the letters and digits of the file's name, whichever way its folders are written."""
    return _plain(PureWindowsPath(file).name.partition(".")[0])


def code_for(file: str, name: str = "") -> str:
    """Makes a code from the file's name, or else from the edition's."""
    code = next(filter(CODE.fullmatch, (stem_of(file), _plain(name))), "own")
    return f"my{code}" if is_taken(code) else code


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text.casefold()))[:LONGEST]
