"""A game's ledgers, open for writing in this process, and the changes that are stored whole or not at all."""

from collections.abc import Iterable
from contextlib import ExitStack, closing

from board_node.core import BoardCore
from board_node.state import BoardState
from imonopoly.server.games import host_commands
from imonopoly.server.games.coordinator_ledger import as_failed_write, open_coordinator
from imonopoly.server.sleep_detection import AwakeTime
from imonopoly.setup.plan import Plan
from imonopoly.storage import position_files
from imonopoly.storage.lobby_copy import LedgerChange, decided_on_copies
from imonopoly.storage.reading import damage_as_bad_input
from imonopoly.storage.stored_game import StoredGame
from ledger.core import COORDINATOR
from ledger.hash_chain import Damaged
from ledger.log import Batch, StoreFailed
from ledger.store import StoredLog
from ledger.stored_ledger import StoredLedger
from ledger.writer import RECENT_COMMITS

RECENT_COMMITS_IN_ALL = 12 * RECENT_COMMITS  # so that more tables take little longer to resume


class WritableLedgers:
    """Everything that it opens is closed by `stores`."""

    def __init__(self, stored: StoredGame, stores: ExitStack) -> None:
        self.time = AwakeTime()
        self.coordinator = open_coordinator(stored, self.time, stores)
        # The boards' logs are opened before the start is stored, so that a full disk refuses the start.
        self.coordinator.before_start = self.open_board_logs
        self._stored = stored
        self._seed = stored.secrets().seed
        self._board_stores = stores.enter_context(ExitStack())
        self._board_logs: dict[str, StoredLog] = {}

    def open_board_logs(self, countries: Iterable[str]) -> None:
        """They replace any that are left from a start that was not stored."""
        self._board_stores.close()
        self._board_logs = {
            country: self._board_stores.enter_context(closing(self._stored.open_log(country, writable=True)))
            for country in countries
        }

    def load_board(self, country: str) -> StoredLedger[BoardState]:
        recent = min(RECENT_COMMITS, RECENT_COMMITS_IN_ALL // len(self._board_logs))
        board = StoredLedger(country, BoardCore(), self._board_logs[country], self.time, self._seed, recent)
        for follower, source in ((board, self.coordinator), (self.coordinator, board)):
            if follower.followed(source.name) > source.state.position:
                raise Damaged.cut_short(source.name, seen_by=follower.name)
        return board

    def set_up(self, plan: Plan) -> None:
        """Stores the set-up together with its run sheet. Raises BadInput."""
        game = self._stored.game
        batches = self._decided([lambda copies: host_commands.set_up(copies[COORDINATOR], game, plan)])
        with damage_as_bad_input(self._stored.location):
            self.coordinator.log.extend(batches[COORDINATOR])
        self.coordinator.catch_up_with(batches[COORDINATOR])

    def store_position(self, script: bytes, steps: Iterable[LedgerChange]) -> None:
        """Stores a starting position, with the steps that come before the start. Raises BadInput."""
        batch = self._decided(steps)[COORDINATOR]
        with damage_as_bad_input(self._stored.location):
            position_files.store_position(self._stored, self.coordinator.log, script, batch)
        self.coordinator.catch_up_with(batch)

    def start_with(self, steps: Iterable[LedgerChange]) -> None:
        """Stores the start and the steps after it. Raises StoreFailed, and then none of them has happened."""
        batch = (boards := self._decided(steps)).pop(COORDINATOR)
        self._board_stores.close()
        try:
            with as_failed_write():
                position_files.store_boards(self._stored, self.coordinator.log, boards)
                self.open_board_logs(boards)
            self.coordinator.log.extend(batch)
        except StoreFailed:
            self._board_stores.close()
            raise
        finally:
            position_files.tidy_if_possible(self._stored, self.coordinator.log)
        with self.time.standing_still():
            self.coordinator.catch_up_with(batch)

    def _decided(self, steps: Iterable[LedgerChange]) -> dict[str, Batch]:
        """On copies. Nothing is awaited, so no other command comes between, and no game time passes."""
        with self.time.standing_still():
            return decided_on_copies(steps, self.coordinator, self.time, self._seed)
