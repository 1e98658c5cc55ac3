"""What a user got wrong, said in one plain message."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from ledger.refusals import Refusal, Why


class BadInput(Exception):
    """An option, file or folder cannot be used. The message names it and the cause.

    The message is for a terminal or a log. A screen is told the `refusal`, in its own language.
    """

    def __init__(self, *message: object, refusal: Refusal | None = None) -> None:
        super().__init__(*message)
        self.refusal = refusal


@contextmanager
def about_own_file() -> Iterator[None]:
    """Around the reading of what a user has written. Only such a message is shown as it is."""
    try:
        yield
    except BadInput as error:
        error.refusal = Refusal(Why.BAD_INPUT, problem=str(error))
        raise


def unknown(what: str, given: str, known: Iterable[str]) -> BadInput:
    choices = list(known)
    if nearest := get_close_matches(given.lower(), choices, n=1):
        return BadInput(f'unknown {what} "{given}"; did you mean "{nearest[0]}"?')
    return BadInput(f'unknown {what} "{given}"; choose from {", ".join(choices)}')
