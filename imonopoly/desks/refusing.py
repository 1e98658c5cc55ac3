"""Bad input, as a browser is told of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from imonopoly.bad_input import BadInput
from ledger.refusals import Refusal, Why
from ledger.sealing import Damaged


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """Also a decorator, for a method that is no coroutine."""
    try:
        yield
    except (BadInput, Damaged) as error:
        raise Refusal(Why.BAD_INPUT, problem=str(error)) from None
