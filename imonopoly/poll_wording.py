"""A question to the room as a reader sees it. `client/src/polls/wording.ts` does the same in the browser."""

from copy import copy
from string import ascii_uppercase

from imonopoly.catalogue import catalogue, dotted
from imonopoly.translator import Translator
from protos.polls_pb2 import Poll


def in_words(poll: Poll, translator: Translator) -> Poll:
    """A shipped question gets its text and choices. Where typed ones are erased, a choice is its letter."""

    def shipped(key: str) -> str:
        return translator.tell(key) if dotted(key) in catalogue() else ""

    whole, key = copy(poll), f"poll.{poll.sentence}"
    whole.text = poll.text or shipped(key)
    whole.choices[:] = [
        typed or shipped(f"{key}.{number}") or ascii_uppercase[number - 1]
        for number, typed in enumerate(poll.choices, 1)
    ]
    return whole
