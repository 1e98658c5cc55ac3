"""Words as they are compared: without case, accents or punctuation."""

import re
import unicodedata


def folded(text: str) -> str:
    """ "États-Unis" is "etats unis", and "U.S.A." is "usa"."""
    letters = (sign for sign in unicodedata.normalize("NFKD", text) if not unicodedata.combining(sign))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold().replace(".", "")))
