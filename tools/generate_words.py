"""Writes the names and everyday words by which a class list's reader tells people from titles.

The names are those that Faker and Mimesis list for their locales, and the words are the commonest in
pyspellchecker's counts. Run it by hand, as nothing else needs those packages:

    python3 run.py dev python -m pip install faker mimesis pyspellchecker
    python3 run.py dev python -m tools.generate_words
"""

import json
import pkgutil
import textwrap
import tomllib
from collections.abc import Iterable
from importlib import import_module
from importlib.resources import files
from pathlib import Path

from faker.providers import person
from spellchecker import SpellChecker

from imonopoly.catalogue import languages
from imonopoly.setup.roster import words

FOLDER = Path(words.__file__).parent
# How many words of each language count as its commonest, as common, and as everyday words.
COMMONEST, COMMON = 3000, 10_000
EVERYDAY = {"en": 30_000, "de": 14_000, "fr": 14_000, "es": 14_000}
OTHER_WORDS = "title", "also_titles", "phrases", "other_countries", "also_people", "person", "foreign"
SHORTEST = 3


def single_words(texts: Iterable[str]) -> set[str]:
    return {word for word in map(words.folded, texts) if word.isalpha() and len(word) >= SHORTEST}


def faker_names(kind: str, locales: tuple[str, ...] = ("",)) -> set[str]:
    found = (one.name for one in pkgutil.iter_modules(person.__path__) if one.name.startswith(locales))
    providers = (import_module(f"{person.__name__}.{locale}").Provider for locale in found)
    lists = (names for provider in providers for key, names in vars(provider).items() if kind in key)
    return single_words(
        name for names in lists if isinstance(names, Iterable) for name in names if isinstance(name, str)
    )


def mimesis_names(kind: str) -> set[str]:
    people = Path(str(files("mimesis"))).glob("datasets/*/person.json")
    listed = (json.loads(file.read_text(encoding="utf-8")).get(kind, []) for file in people)
    by_gender = (names.values() if isinstance(names, dict) else [names] for names in listed)
    return single_words(name for lists in by_gender for names in lists for name in names)


def written(*keys: str) -> set[str]:
    lists = tomllib.loads((FOLDER / "vocabulary.toml").read_text(encoding="utf-8"))
    return single_words(word for key in keys for word in lists[key].split(","))


def main() -> None:
    ours = tuple(languages())
    counts = {one: SpellChecker(language=one).word_frequency.dictionary for one in ours}

    def words_above(ranks: dict[str, int]) -> set[str]:
        return single_words(word for one in ours for word, _ in counts[one].most_common(ranks[one]))

    commonest = words_above(dict.fromkeys(ours, COMMONEST)) | written(*OTHER_WORDS)
    common = words_above(dict.fromkeys(ours, COMMON)) | commonest
    first = faker_names("first_") | mimesis_names("names")
    last = faker_names("last_") | mimesis_names("surnames")
    our_first, our_last = faker_names("first_", ours), faker_names("last_", ours)
    # A name stays an everyday word if it is among the commonest, or is common and a name only elsewhere.
    only_names = (first | last) - common | (our_first | our_last) - commonest
    only_names |= written("first_names", "last_names")
    lists = {
        # What is often a last name must never be the sign of a column of first names.
        "first_names": first - commonest - our_last - written("last_names"),
        "last_names": (last - common | our_last) - written("first_names"),
        "everyday_words": words_above(EVERYDAY) - only_names,
    }
    for key, listed in lists.items():
        text = textwrap.fill(" ".join(sorted(listed)), 120)
        (FOLDER / f"{key}.txt").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
