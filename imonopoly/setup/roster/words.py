"""The words that a class list may hold, and how a cell is compared with them."""

import re
import tomllib
import unicodedata
from collections.abc import Callable
from functools import cache
from importlib.resources import files

_LISTS = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))
# Chinese and Japanese have no spaces, and folding would part a word of Hindi or Thai at its vowels.
_NAME_UNFOLDED = re.compile(r"[姓氏]名|名[前单單]|[班组組]$|ชื่อ|(^| )(नाम|छात्र|নাম|பெயர்)( |$)")


def folded(text: str) -> str:
    """ "États-Unis" is "etats unis", and "U.S.A." is "usa"."""
    bare = re.sub("[.\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Gives a list of vocabulary.toml, folded, or nothing. A long list goes on in a generated file."""
    more = file.read_text("utf-8") if (file := files(__package__) / f"{key}.txt").is_file() else ""
    return frozenset([*map(folded, _LISTS.get(key, "").split(",")), *more.split()]) - {""}


def mentions(text: str, *keys: str) -> bool:
    return any(word in vocabulary(key) for word in folded(text).split() for key in keys)


def share(test: Callable[[str], object], cells: list[str]) -> float:
    """The first hundred cells are enough to tell what a column holds."""
    return sum(bool(test(cell)) for cell in cells[:100]) / (len(cells[:100]) or 1)


def has_first_name(text: str) -> bool:
    """Says whether the text begins with a known first name."""
    return folded(text).partition(" ")[0] in vocabulary("first_names")


def says_name(text: str) -> bool:
    """Whether it has "name" or "pupil" in some language."""
    return mentions(text, "foreign") or bool(_NAME_UNFOLDED.search(text))
