"""Reading the files that users write, with the line and cause of whatever cannot be read."""

import re
import tomllib
import unicodedata
from bisect import bisect_left
from contextlib import suppress
from pathlib import Path
from typing import Any

import chardet

from imonopoly.bad_input import BadInput

LARGEST_FILE = 8 << 20
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

# What to tell somebody who has never met TOML, by what the line with the error looks like.
_ADVICE = {
    r"^[^\"#]*[“”„\u2018\u2019]|[“”]\s*$": 'use straight quotation marks ("), not curly ones',
    r"^[^\"#]*\xa0": "use ordinary spaces, not no-break spaces",
    r"^\s*```": "remove the lines that begin with ```",
    r"=\s*\d{1,3}([, ']\d{3})+\s*(#|$)": "write the number without separators",
    r"^\s*\w[^=]*(:[^=]*$| \w+\s*=)": "write the line as key = value, with no space in the key",
    r"=\s*(?!true|false)[^\W\d]": 'put the text in "quotes"',
}
_LONGEST_VALUE_LINES = 50


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{path}: the file is larger than {LARGEST_FILE >> 20} MB")
    return data


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, source: str) -> str:
    """Only Unicode is accepted, because a few accents do not show which older encoding was meant."""
    found = chardet.detect(data, include_encodings=UNICODE, no_match_encoding="utf-8", compat_names=False)
    try:
        return normalized(data.decode(found["encoding"] or "utf-8"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{source}:{line}: this is not Unicode text; save the file as UTF-8") from None


def normalized(text: str) -> str:
    """Gives the text with plain newlines, composed accents and no byte order mark."""
    return re.sub(r"\r\r?\n?", "\n", unicodedata.normalize("NFC", text.lstrip("\ufeff")))


def parse_toml(text: str, source: str) -> dict[str, Any]:
    if not text.strip():
        raise BadInput(f"{source}: the file is empty")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        lines = text.split("\n")
        number = int(at[1]) if (at := re.search(r"at line (\d+)", str(error))) else len(lines)
        advice = next(
            (f"{say}. " for sign, say in _ADVICE.items() if re.search(sign, lines[number - 1][:200])), ""
        )
        raise BadInput(f"{source}:{number}: this is not valid TOML: {advice}{error}") from None


def file_and_line(source: str, text: str, *keys: str | int) -> str:
    """Says where a value stands in valid TOML, or else the nearest table that would hold it.

    tomllib keeps no positions, so this looks for the shortest beginning of the text that has the value.
    """
    lines = text.split("\n")

    def keys_given_by(count: int) -> int:
        for end in range(count, max(0, count - _LONGEST_VALUE_LINES), -1):
            for closing in ("\n", "\n]"):  # the cut may fall inside a list
                with suppress(ValueError):
                    return _depth_reached(tomllib.loads("\n".join(lines[:end]) + closing), keys)
        return 0

    if not (most := keys_given_by(len(lines))):
        return source
    return f"{source}:{bisect_left(range(len(lines)), most, key=keys_given_by)}"


def _depth_reached(value: Any, keys: tuple[str | int, ...]) -> int:
    for depth, key in enumerate(keys):
        try:
            value = value[key]
        except (LookupError, TypeError):
            return depth
    return len(keys)
