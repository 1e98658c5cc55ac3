"""Reading a text file as people's editors and spreadsheets save it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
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
# What spreadsheets save where Latin letters are written, the commonest first.
_LATIN = ("windows-1252", "macintosh", "windows-1250", "cp850")
_USUAL = set("àáâãäåæçèéêëíîïñóôõöøùúûüßšž\N{NO-BREAK SPACE}\N{EN DASH}\N{EM DASH}€£“”„«»\u2019")
_OUT_OF_PLACE = re.compile(r"[a-z][À-ÖØ-ÞŠŽŸŒ]|[à-ÿ][A-Z][a-z]|[a-z]{2}[\u2013\u2014\u2019“”„][a-rt-z]")


@dataclass(frozen=True)
class Decoded:
    text: str  # with every kind of line end as a newline, and each accent part of its letter
    guessed: str = ""  # the encoding, if the bytes do not prove it


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, source: str) -> str:
    if not (decoded := decode(data)):
        raise BadInput(f"{source}: this is not a text file")
    return decoded.text


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{path}: the file is larger than {LARGEST_FILE >> 20} MB")
    return data


def decode(data: bytes) -> Decoded | None:
    """None if it is not text."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not marked and b"\0" in data:
        marked = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
        if data.count(0) < len(data) / 4:
            return None
    try:
        text, guessed = data.decode(marked or "utf-8"), ""
    except UnicodeDecodeError:
        if marked or not (guessed := _likeliest_encoding(data)):
            return None
        text = data.decode(guessed)
    if "\0" in text:
        return None
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip("\x1a"))
    return Decoded(re.sub(r"\r+\n|\r", "\n", text), guessed)


def _likeliest_encoding(data: bytes) -> str:
    # A few accents among Latin letters are too little for statistics, but a wrong reading makes odd words.
    if len(re.findall(rb"[\x80-\xff]{3}", data)) * 6 > sum(byte > 127 for byte in data):
        guess = from_bytes(data).best()
        return guess.encoding if guess else ""
    oddities = {}
    for encoding in _LATIN:
        with suppress(UnicodeDecodeError):
            oddities[encoding] = _oddity(data.decode(encoding))
    return min(oddities, key=oddities.__getitem__)


def _oddity(text: str) -> int:
    unusual = [sign for sign in re.findall(r"[^\0-\x7f]", text) if sign.lower() not in _USUAL]
    return sum(1 if sign.isalpha() else 4 for sign in unusual) + 4 * len(_OUT_OF_PLACE.findall(text))
