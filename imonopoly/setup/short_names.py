"""A first and a last name said in full, and for short where the room can read it: "Maya O."."""

import re
import unicodedata
from collections import Counter

PARTICLE = "(?:v[ao]n|de[lnr]?|d[aiou]s?|l[aeo]s?|te[nr]|zu|[ae]l|bint?i?)"
_FAMILY_NAME_FIRST = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")  # Chinese, Japanese and Korean


def full_name(first: str, last: str) -> str:
    return last + first if _FAMILY_NAME_FIRST.fullmatch(last + first) else f"{first} {last}"


def short_names(people: list[tuple[str, str]]) -> list[str]:
    """For each the shortest form that fits nobody of another name. Without both parts there is none."""
    fitting = Counter(
        key
        for first, last in {(first.lower(), last.lower()) for first, last in people}
        for key in set(map(_key, _forms(first, last)))
    )

    def shortest(forms: list[str]) -> str:
        return next((form for form in forms if fitting[_key(form)] == 1), forms[-1])

    return [shortest(_forms(first, last)) if first and last else "" for first, last in people]


def _forms(first: str, last: str) -> list[str]:
    """From the shortest to the whole name."""
    if _FAMILY_NAME_FIRST.fullmatch(last + first):  # a family name of one sign has no initial
        return [first, last + first]
    core = re.sub(rf"(?i)^({PARTICLE}[ -]|d')+(?=\w)", "", last)
    cuts = (at for at in range(1, len(core)) if unicodedata.category(core[at])[0] != "M")
    return [*(f"{first} {core[:at]}." for at in cuts if core[at - 1] not in " -'\u2019"), f"{first} {last}"]


def _key(form: str) -> str:
    return form.lower().rstrip(". ")
