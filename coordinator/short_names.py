"""How a first and a last name are shown: whole, or shortened for the room to read, as in "Maya O."."""

import re
import unicodedata
from collections import Counter

PARTICLE = "(?:v[ao]n|de[lnr]?|d[aiou]s?|l[aeo]s?|te[nr]?|zu[mr]?|vom|[ae]l|bint?i?|ibn|aan|a[fpv]|op)"
_FAMILY_NAME_FIRST = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")  # Chinese, Japanese and Korean


def full_name(first: str, last: str) -> str:
    return last + first if _FAMILY_NAME_FIRST.fullmatch(last + first) else f"{first} {last}"


def short_names(people: list[tuple[str, str]]) -> list[str]:
    """Gives each the shortest form that fits nobody of another name. It takes a first and a last name."""
    forms = {person: _forms(*person) for person in people}
    distinct = {frozenset(map(_key, own)) for own in forms.values()}  # namesakes count once
    fitting = Counter(key for keys in distinct for key in keys)
    shortest = {who: next((f for f in own if fitting[_key(f)] == 1), own[-1]) for who, own in forms.items()}
    return [shortest[person] if all(person) else "" for person in people]


def shortened(name: str) -> str:
    """For a name that was typed in one piece, and so may have its last name first, as in "Okafor, Maya"."""
    last, _, given = name.partition(",")
    first, *others = f"{given} {last}".split() or [name]
    return _forms(first, others[-1])[0] if others else first


def _forms(first: str, last: str) -> list[str]:
    """Lists the forms of a name, from the shortest to the whole."""
    if _FAMILY_NAME_FIRST.fullmatch(last + first):  # a family name of one sign has no initial
        return [first, last + first]
    core = re.sub(rf"(?i)^({PARTICLE}[ -]|d')+(?=\w)", "", last)
    cuts = (at for at in range(1, len(core)) if unicodedata.category(core[at])[0] != "M")
    return [*(f"{first} {core[:at]}." for at in cuts if core[at - 1] not in " -'\u2019"), f"{first} {last}"]


def _key(form: str) -> str:
    return form.lower().rstrip(". ")
