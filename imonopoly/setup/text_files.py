"""Reading a text file as people's editors and spreadsheets save it."""

import codecs
import re
from pathlib import Path

from charset_normalizer import from_bytes

from imonopoly.bad_input import BadInput

LARGEST_FILE = 8 << 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    """The text, with every kind of line end as a newline."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{path}: the file is larger than {LARGEST_FILE >> 20} MB")
    text = _decode(data)
    if text is None or "\0" in text:
        raise BadInput(f"{path}: this is not a text file")
    return re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def _decode(data: bytes) -> str | None:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not marked and b"\0" in data:
        marked = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
        if data.count(0) < len(data) / 4:
            return None
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError:
        if marked:
            return None
    # A few accents among Latin letters are too little to guess from, and nearly always Windows-1252.
    if sum(byte > 127 for byte in data) < len(data) / 5:
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError:
            pass
    guess = from_bytes(data).best()
    return str(guess) if guess else None
