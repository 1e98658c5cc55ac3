"""The words of vocabulary.toml."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from imonopoly.setup.roster.folding import folded


@cache
def vocabulary(key: str) -> frozenset[str]:
    """Folded, and empty for a key that is not there."""
    table, _, name = key.rpartition(".")
    words: str = (_lists()[table] if table else _lists()).get(name, "")
    return frozenset(map(folded, words.split(","))) - {""}


def has_first_name(text: str) -> bool:
    """Whether it begins with a common one."""
    return folded(text).partition(" ")[0] in vocabulary("first_names")


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))
