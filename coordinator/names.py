"""What may be a name, when two look alike, and which of a person's names the room is shown."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from protos.ledger_pb2 import Paper

LONGEST_NAME = 60
# Letters and marks that draw nothing. All format characters (Cf) are taken for invisible too.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)
# Joiners, variation selectors and a flag's tags shape Persian, Indic and Mongolian letters, and emoji.
_SHAPERS = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]")
# The Cyrillic and Greek letters that pass for Latin ones, as capitals or small.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")
_UNSHAPED_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "COMBINING", "SPACE")


def tidy_name(typed: str) -> str:
    """Empty if it cannot be a name: too long, invisible, or with control characters."""
    name = visible(typed)
    categories = {unicodedata.category(character) for character in name}
    return "" if len(name) > LONGEST_NAME or "Cc" in categories or categories <= {"Cf", "Zs", "Mn"} else name


def numbered_if_alike(given: Iterable[str]) -> list[str]:
    """A second player of the same name gets a number, and one that makes nobody else's name."""
    told = list(given)
    keys = [comparison_key(name) for name in told]
    taken, numbers = set(keys), dict[str, Iterator[int]]()
    for index, like in enumerate(keys):
        if like in numbers:
            number = next(n for n in numbers[like] if f"{like} ({n})" not in taken)
            told[index] += f" ({number})"
        numbers.setdefault(like, count(2))
    return told


def visible(typed: str) -> str:
    """Without the characters that change nothing in how it looks, and with single spaces."""
    kept: list[str] = []
    for character in typed:
        if not _is_invisible(character) or (kept and _shapes(character, kept[-1])):
            kept.append(character)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def comparison_key(name: str) -> str:
    """The same for two names that a reader would take for one."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", "".join(c for c in name if not _is_invisible(c)))
    return " ".join(name.casefold().translate(_AS_LATIN).split())


def public_name(paper: Paper) -> str:
    return paper.short_name or paper.name


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANKS.match(character))


def _shapes(character: str, before: str) -> bool:
    is_shaped = not (before.isascii() or unicodedata.name(before, "").startswith(_UNSHAPED_SCRIPTS))
    return is_shaped and character != before and bool(_SHAPERS.match(character))
