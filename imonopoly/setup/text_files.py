"""Reading a text file as people's editors and spreadsheets save it."""

import codecs
import re
import unicodedata
from pathlib import Path

import chardet

from imonopoly.bad_input import BadInput

LARGEST_FILE = 8 << 20
# What editors and spreadsheets save. The console offers the same to choose from.
ENCODINGS = (
    *("utf-8", "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("mac-roman", "cp850", "koi8-r", "gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
    *("ascii", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
)


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, source: str) -> str:
    if not (decoded := decode(data)):
        raise BadInput(f"{source}: this is not a text file")
    return decoded[0]


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{path}: the file is larger than {LARGEST_FILE >> 20} MB")
    return data


def decode(data: bytes, encoding: str = "") -> tuple[str, str] | None:
    """The text with plain newlines and whole letters, and its encoding unless that is Unicode."""
    data = data.removesuffix(b"\x1a")  # how DOS ends a file
    try:
        found = codecs.lookup(encoding or _likeliest(data)).name
        text = unicodedata.normalize("NFC", data.decode(found).lstrip("\ufeff"))
    except (LookupError, ValueError):
        return None
    return None if "\0" in text else (re.sub(r"\r\r?\n?", "\n", text), re.sub("^(utf|ascii).*", "", found))


def _likeliest(data: bytes) -> str:
    """A few accents hardly tell the Windows code pages apart, so a near tie goes to the commonest."""
    ranked = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=ENCODINGS, max_bytes=LARGEST_FILE, compat_names=False
    )
    best = ranked[0]["encoding"] or ""
    close = [one["encoding"] for one in ranked if one["confidence"] >= 0.7 * ranked[0]["confidence"]]
    return "cp1252" if "cp1252" in close and best.startswith("cp") else best
