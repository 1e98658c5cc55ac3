from contextlib import ExitStack, closing

import pytest

from imonopoly.storage.locations import open_game
from imonopoly.storage.record import core_of
from ledger.clock import ManualTime
from ledger.stored_ledger import StoredLedger
from tests.support.games import stored


@pytest.fixture
def stored_ledgers(tmp_path):
    """Stores a script's game, and opens its ledgers as a server does."""
    with ExitStack() as logs:

        def open_ledgers(script, location=tmp_path / "game"):
            game = open_game(stored(location, script))
            opened = {name: game.open_log(name, writable=True) for name in game.ledgers()}
            return {
                name: StoredLedger(name, core_of(name), logs.enter_context(closing(log)), ManualTime(), b"")
                for name, log in opened.items()
            }

        yield open_ledgers
