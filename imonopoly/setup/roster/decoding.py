"""From the bytes of a class list to its text."""

import codecs
import re
from functools import partial

import chardet

from imonopoly.setup.roster.remarks import Problem
from imonopoly.setup.text_files import LARGEST_FILE, UNICODE, normalized

# What editors and spreadsheets save. The console offers the same to choose from.
ENCODINGS = (
    *("utf-8", "cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("mac-roman", "cp850", "koi8-r", "gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949", "ascii"),
    *UNICODE[1:],
)
_COMMONEST, _NEARLY_AS_LIKELY = "cp1252", 0.6
_detect = partial(chardet.detect_all, ignore_threshold=True, include_encodings=ENCODINGS, compat_names=False)


def decode(data: bytes, chosen: str = "") -> tuple[str, str, Problem | None]:
    """Gives the text, its encoding unless that is Unicode, and a question if chardet is not sure."""
    data = data.removesuffix(b"\x1a")  # how DOS ends a file
    guesses = [] if chosen else _detect(data, max_bytes=LARGEST_FILE)
    likely = [one for one in guesses if one["confidence"] >= _NEARLY_AS_LIKELY * guesses[0]["confidence"]]
    encoding, *rivals = [one["encoding"] or "" for one in likely] or [chosen]
    if (text := text_in(data, encoding)) is None:
        raise Problem("misencoded", encoding=chosen) if chosen else Problem("unreadable")
    encoding, question = re.sub("^(utf|ascii).*", "", codecs.lookup(encoding).name), None
    if encoding and _COMMONEST in rivals:
        words = (re.split(r'[ \t\n,;"]', reading or "") for reading in (text, text_in(data, _COMMONEST)))
        if pair := next((pair for pair in zip(*words, strict=False) if pair[0] != pair[1]), None):
            question = Problem("accents", word=pair[0], encoding=encoding, rival=pair[1], other=_COMMONEST)
    return text, encoding, question


def text_in(data: bytes, encoding: str) -> str | None:
    """Gives None if the bytes are no text in that encoding."""
    try:
        text = normalized(data.decode(codecs.lookup(encoding).name))  # empty data would fit any name
    except (LookupError, ValueError):
        return None
    return None if "\0" in text else text
