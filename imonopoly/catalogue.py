"""The message catalogue: Fluent files in `locales/LANGUAGE/PART.ftl`, which the browser reads too.

A part has the sentences of some screens, so that a phone need not fetch the console's. A rule set has the
part `rules-NAME`. A Fluent id can have no dot, so the key `event.Jailed` has the id `event-Jailed`.
"""

import re
from functools import cache
from importlib.resources import files

ENGLISH = "en"
_LOCALES = files("imonopoly") / "locales"
# A message goes on for as long as its lines are indented.
_MESSAGE = re.compile(r"^([A-Za-z][\w-]*) *= *(.*(?:\n+ .*)*)", re.MULTILINE)


def languages() -> list[str]:
    return sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir())


def part_source(language: str, part: str) -> str:
    """The text of one file. It is empty if there is no such file."""
    file = _LOCALES / language / f"{part}.ftl"
    return file.read_text(encoding="utf-8") if file.is_file() else ""


def dotted(name: str) -> str:
    """The spelling under which the catalogue lists a Fluent id, or a key with a hyphen of its own."""
    return name.replace("-", ".")


def part_patterns(language: str, part: str) -> dict[str, str]:
    """The Fluent source of each sentence, by key. Parsing is slow, so it waits until a sentence is said."""
    return {dotted(id): pattern for id, pattern in _MESSAGE.findall(part_source(language, part))}


@cache
def catalogue(language: str = ENGLISH) -> dict[str, str]:
    """The patterns of every part, with English for whatever the language lacks."""
    parts = sorted(file.name.removesuffix(".ftl") for file in (_LOCALES / language).iterdir())
    own = {key: pattern for part in parts for key, pattern in part_patterns(language, part).items()}
    return own if language == ENGLISH else catalogue(ENGLISH) | own
