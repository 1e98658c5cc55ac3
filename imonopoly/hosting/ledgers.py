"""The coordinator's ledger of a stored game, and the ledgers that it lays out for the boards."""

from collections.abc import Collection
from contextlib import ExitStack, closing, suppress
from functools import partial

from coordinator.core import WorldCore
from coordinator.state import Phase, WorldState
from imonopoly.bad_input import BadInput
from imonopoly.history.stored_game import StoredGame
from ledger.clock import Time
from ledger.core import COORDINATOR
from ledger.log import Commit, StoreFailed
from ledger.sealing import Damaged
from ledger.writer import Ledger
from protos.coordinator_events_pb2 import GameSetUp
from protos.orders_pb2 import TableOpened


def open_coordinator(stored: StoredGame, time: Time, stores: ExitStack) -> Ledger[WorldState]:
    # The boards' ledgers are made right after the first commit. With none, the game has yet to begin.
    is_new = not stored.boards()
    store = stored.create_log(COORDINATOR) if is_new else stored.open_log(COORDINATOR, writable=True)
    stores.callback(store.close)
    store.before_appending = partial(_lay_out_at_the_start, stored)
    ledger = Ledger(COORDINATOR, WorldCore(), store, time, stored.secrets().seed)
    if not (is_new or ledger.state.nations):
        raise Damaged(COORDINATOR, "it is empty")
    if ledger.state.phase is Phase.LOBBY:
        stored.require_no_board_begun()
        _lay_out(stored, ledger.state.nations)

    def after_commit(commit: Commit) -> None:
        if isinstance(commit.events[0], GameSetUp):
            with suppress(Damaged):  # the set-up stands, and the start tries again
                _lay_out(stored, ledger.state.nations)

    ledger.listeners.append(after_commit)
    return ledger


def _lay_out_at_the_start(stored: StoredGame, commit: Commit) -> None:
    """No start is stored unless every board has its ledger: the game could never be opened again."""
    if countries := [event.country for event in commit.events if isinstance(event, TableOpened)]:
        try:
            _lay_out(stored, countries)
        except Damaged as damage:
            raise StoreFailed(str(damage.__cause__ or damage)) from damage


def _lay_out(stored: StoredGame, countries: Collection[str]) -> None:
    """Each board has its ledger before the start, so that one missing later is known to be lost."""
    for country in countries:
        stored.lay_out(country)
    for country in stored.boards():
        if country not in countries:
            with suppress(BadInput, Damaged, OSError):
                with closing(stored.open_log(country, writable=False)) as store:
                    unused = not list(store.commits())
                if unused:
                    stored.remove_ledger(country)
