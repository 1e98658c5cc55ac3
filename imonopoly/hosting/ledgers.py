"""The coordinator's ledger in a game folder, and the files that it lays out for the boards."""

from collections.abc import Collection
from contextlib import ExitStack, closing, suppress

from coordinator.core import WorldCore
from coordinator.state import Phase, WorldState
from imonopoly.history.folder import GameFolder
from ledger.clock import Time
from ledger.core import COORDINATOR
from ledger.log import Commit
from ledger.sealing import Damaged
from ledger.writer import Ledger
from protos.coordinator_events_pb2 import GameSetUp


def open_coordinator(folder: GameFolder, time: Time, stores: ExitStack) -> Ledger[WorldState]:
    # The boards' files are made right after the first commit. With none, the game has yet to begin.
    is_new = not folder.boards_on_disk()
    store = folder.create_log(COORDINATOR) if is_new else folder.open_log(COORDINATOR, writable=True)
    stores.callback(store.close)
    ledger = Ledger(COORDINATOR, WorldCore(), store, time, folder.secrets().seed)
    if not (is_new or ledger.state.nations):
        raise Damaged(COORDINATOR, "it is empty")
    if ledger.state.phase is Phase.LOBBY:
        folder.require_no_board_begun()
        _lay_out(folder, ledger.state.nations)

    def after_commit(commit: Commit) -> None:
        if isinstance(commit.events[0], GameSetUp):
            _lay_out(folder, ledger.state.nations)

    ledger.listeners.append(after_commit)
    return ledger


def _lay_out(folder: GameFolder, countries: Collection[str]) -> None:
    """Each board has its file before the start, so that one missing later is known to be lost."""
    for country in countries:
        folder.create_log(country).close()
    for country in folder.boards_on_disk():
        if country not in countries:
            with suppress(Damaged):
                with closing(folder.open_log(country, writable=False)) as store:
                    unused = not list(store.commits())
                if unused:
                    folder.ledger_path(country).unlink()
