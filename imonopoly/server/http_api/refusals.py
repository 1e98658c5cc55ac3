"""Bad input, as a browser is told of it: a sentence of the catalogue, and never an error's own text."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from imonopoly.bad_input import BadInput
from imonopoly.storage.stored_game import InUse, TooNew, Unreachable
from ledger.hash_chain import Damaged
from ledger.log import StoreFailed
from ledger.refusals import Refusal, Why
from ledger.store import StoreLost, Unwritable


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """The message goes to the log."""
    try:
        yield
    except (BadInput, Damaged) as error:
        refusal = refusal_for(error)
        if refusal.why is not Why.BAD_INPUT:  # a user's file may hold names
            logging.getLogger(__name__).warning("%s", error)
        raise refusal from None


def refusal_for(error: BaseException | None) -> Refusal:
    """Gives the error's own refusal, or the one for its kind, or else that of the error behind it."""
    match error:
        case BadInput(refusal=Refusal() as own):
            return own
        case InUse():
            return Refusal(Why.GAME_IN_USE)
        case TooNew():
            return Refusal(Why.GAME_TOO_NEW)
        case Unreachable() | StoreLost():
            return Refusal(Why.NO_DATABASE)
        case None | TimeoutError():  # the second is an OSError too
            return Refusal(Why.HOST_FAILED)
        case Unwritable() | StoreFailed() | OSError():
            return Refusal(Why.NO_ACCESS_TO_FILES)
        case Damaged():
            return Refusal(Why.GAME_DAMAGED)
        case _:
            return refusal_for(error.__context__)
