"""Writes the first and last names by which a class list's reader tells people from titles.

They are those that Faker lists for its locales, less the everyday words of the game's languages and the words
that mean something else to the reader. Run it by hand, as it needs two packages that nothing else does:

    python3 run.py dev python -m pip install faker pyspellchecker
    python3 run.py dev python -m tools.generate_names
"""

import pkgutil
import textwrap
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from faker.providers import person
from spellchecker import SpellChecker

from imonopoly.catalogue import languages
from imonopoly.setup.roster import words

EVERYDAY_WORDS = 10_000  # the commonest of each language
OTHER_WORDS = "title", "also_titles", "phrases", "other_countries", "also_people", "person", "foreign"
SHORTEST = 3


def listed(kind: str) -> set[str]:
    modules = (
        import_module(f"{person.__name__}.{one.name}") for one in pkgutil.iter_modules(person.__path__)
    )
    lists = (names for module in modules for key, names in vars(module.Provider).items() if kind in key)
    return single_words(
        name for names in lists if isinstance(names, Iterable) for name in names if isinstance(name, str)
    )


def single_words(texts: Iterable[str]) -> set[str]:
    return {word for word in map(words.folded, texts) if word.isalpha() and len(word) >= SHORTEST}


def everyday_words() -> set[str]:
    counts = (SpellChecker(language=language).word_frequency.dictionary for language in languages())
    return single_words(word for count in counts for word, _ in count.most_common(EVERYDAY_WORDS))


def main() -> None:
    everyday = everyday_words().union(*map(words.vocabulary, OTHER_WORDS))
    first, last = listed("first_") - everyday, listed("last_") - everyday
    # What may be either is listed as a last name, so that it is never the sign of a column of first names.
    lists = {"first_names": first - last - words.vocabulary("last_names"), "last_names": last}
    for key, names in lists.items():
        text = textwrap.fill(" ".join(sorted(names)), 120)
        Path(words.__file__).with_name(f"{key}.txt").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
