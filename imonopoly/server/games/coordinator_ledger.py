"""The coordinator's ledger of a stored game, and the ledgers that it lays out for the boards."""

from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from coordinator.core import WorldCore
from coordinator.state import Phase, WorldState
from imonopoly.bad_input import BadInput
from imonopoly.server.games import unused_folders
from imonopoly.storage.position_files import tidy
from imonopoly.storage.stored_game import StoredGame
from ledger.clock import Time
from ledger.core import COORDINATOR
from ledger.hash_chain import Damaged
from ledger.log import Commit, StoreFailed
from ledger.stored_ledger import StoredLedger
from protos.coordinator_events_pb2 import GameSetUp
from protos.orders_pb2 import TableOpened


class CoordinatorLedger(StoredLedger[WorldState]):
    before_start: Callable[[Collection[str]], None] = staticmethod(lambda countries: None)


def open_coordinator(stored: StoredGame, time: Time, stores: ExitStack) -> CoordinatorLedger:
    store = stored.open_log(COORDINATOR, writable=True)
    stores.callback(store.close)
    ledger = CoordinatorLedger(COORDINATOR, WorldCore(), store, time, stored.secrets().seed)
    if not ledger.state.nations:
        raise Damaged(COORDINATOR, "it is empty")
    tidy(stored, store)
    if ledger.state.phase is Phase.LOBBY:
        stored.require_no_board_begun()
        _lay_out(stored, ledger.state.nations)

    def before_commit(commit: Commit) -> None:
        """No start is stored unless every board has its ledger: the game could never be opened again."""
        if countries := [event.country for event in commit.events if isinstance(event, TableOpened)]:
            with as_failed_write():
                tidy(stored, store)
                _lay_out(stored, countries)
                ledger.before_start(countries)

    def after_commit(commit: Commit) -> None:
        if isinstance(commit.events[0], GameSetUp):
            with suppress(Damaged):  # the set-up stands, and the start tries again
                _lay_out(stored, ledger.state.nations)

    store.before_appending = before_commit
    ledger.listeners.append(after_commit)
    if unused_folders.is_untouched(stored.location):
        ledger.listeners.append(lambda _: unused_folders.keep(stored.location))
    return ledger


@contextmanager
def as_failed_write() -> Iterator[None]:
    try:
        yield
    except (BadInput, Damaged) as error:
        raise StoreFailed(str(error.__cause__ or error)) from error


def _lay_out(stored: StoredGame, countries: Collection[str]) -> None:
    """Each board has its ledger before the start, so that one missing later is known to be lost."""
    for country in countries:
        stored.lay_out(country)
    for country in stored.boards():
        if country not in countries:
            with suppress(BadInput, Damaged):
                with closing(stored.open_log(country, writable=False)) as store:
                    unused = not list(store.commits())
                if unused:
                    stored.remove_ledger(country)
