"""Every part of one game in one process, each still a gRPC server with its own ledger."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack, ExitStack, closing, suppress
from typing import Any

from structlog.typing import FilteringBoundLogger

from board_node.core import BoardCore
from board_node.service import BoardNode
from board_node.state import BoardState
from coordinator.service import CoordinatorNode
from coordinator.state import Phase, WorldState
from imonopoly.gateway.keys import Keys
from imonopoly.gateway.remote_room import RemoteRoom
from imonopoly.server.games.coordinator_ledger import as_failed_write, open_coordinator
from imonopoly.server.games.host_commands import HostCommands
from imonopoly.server.network.addresses import LOOPBACK
from imonopoly.server.sleep_detection import AwakeTime
from imonopoly.setup.plan import Plan
from imonopoly.storage import position_files
from imonopoly.storage.lobby_copy import LedgerChange, decided_on_copies
from imonopoly.storage.reading import naming_damage
from imonopoly.storage.stored_game import StoredGame
from ledger.cluster import RETRY_SECONDS
from ledger.core import COORDINATOR
from ledger.hash_chain import Damaged
from ledger.log import Batch, Commit, StoreFailed
from ledger.one_process import OneProcess
from ledger.store import StoredLog, StoreLost, Unwritable
from ledger.writer import Ledger
from protos.commands_pb2 import Answer, Command, Pause

STOP_POLLS = 100


class LocalLedgers:
    """Everything that it opens is closed by `stack`."""

    def __init__(
        self, stored: StoredGame, keys: Keys, log: FilteringBoundLogger, stack: AsyncExitStack
    ) -> None:
        self.stored = stored
        self.time = AwakeTime()
        self._stack = stack
        self.seed = stored.secrets().seed
        self.keys = keys
        self.cluster = OneProcess(self.keys.cluster, log)
        self._stores = stack.enter_context(ExitStack())  # closed last, when nothing writes any more
        self.ledger = open_coordinator(stored, self.time, self._stores)
        self._board_stores = self._stores.enter_context(ExitStack())
        self._board_logs: dict[str, StoredLog] = {}
        self.ledger.before_start = self._open_logs  # so that a full disk refuses the start, not the boards
        self.ledger.listeners.append(self._after_commit)
        self.coordinator = CoordinatorNode(self.ledger, self.cluster)
        self._own = HostCommands(self.coordinator.decide)
        self._boards: list[Ledger[BoardState]] = []
        self._nodes: list[BoardNode] = []
        self._address = ""

    @property
    def bot_seed(self) -> str:
        return self.seed[:8].hex()

    def plan(self) -> Plan:
        return Plan.of(self.ledger.state)

    def set_up(self, plan: Plan) -> None:
        """With its run sheet, or not at all. Raises BadInput."""
        batch = self._decided([lambda copies: self._set_up_copy(copies[COORDINATOR], plan)])[COORDINATOR]
        with naming_damage(self.stored.place):
            self.ledger.log.extend(batch)
        self.ledger.take_up(batch)

    def prepare(self, script: bytes, steps: Iterable[LedgerChange]) -> None:
        """Keeps a starting position, with the steps that come before the start. Raises BadInput."""
        batch = self._decided(steps)[COORDINATOR]
        with naming_damage(self.stored.place):
            position_files.store_position(self.stored, self.ledger.log, script, batch)
        self.ledger.take_up(batch)

    def start_with(self, steps: Iterable[LedgerChange]) -> None:
        """The start and the steps after it. Raises StoreFailed, and then none of them has happened."""
        batch = (boards := self._decided(steps)).pop(COORDINATOR)
        self._board_stores.close()
        try:
            with as_failed_write():
                position_files.store_boards(self.stored, self.ledger.log, boards)
                self._open_logs(boards)
            self.ledger.log.extend(batch)
        except StoreFailed:
            self._board_stores.close()
            raise
        finally:
            position_files.tidy_if_possible(self.stored, self.ledger.log)
        with self.time.standing_still():
            self.ledger.take_up(batch)

    def command(self, command: Command) -> Answer:
        return self._own.give(command)

    def insist(self, command: Command) -> Answer:
        return self._own.insist(command)

    def pause(self) -> None:
        if self.ledger.clock.running:
            with suppress(StoreLost):  # the fence has closed, which stops the host
                self.command(Command(pause=Pause()))

    async def serve(self) -> RemoteRoom:
        if self.ledger.state.phase is not Phase.LOBBY:
            self._open_logs(self.ledger.state.nations)
            for country in self.ledger.state.nations:
                self._boards.append(self._open_board(country))
                await asyncio.sleep(0)  # each is read whole, and another game may be running meanwhile
        self._recover_clocks()
        self.pause()  # a game that was cut off: nobody is at the tables yet
        self._address = await self.coordinator.serve(LOOPBACK)
        self._stack.push_async_callback(self._stop)
        await self._serve_boards()
        room = RemoteRoom(self.cluster, self._address)
        self._stack.push_async_callback(room.close)
        await self.until_seen(room, room.is_whole)
        return room

    async def until_seen(self, room: RemoteRoom, condition: Callable[[], bool]) -> None:
        """Raises Unwritable rather than wait for a board that cannot store its opening."""
        while not condition():
            for node in self._nodes:
                if node.halted and not node.ledger.state.position:
                    raise Unwritable(node.ledger.name, "its opening was not stored", self.stored.KIND)
            await room.changes.until_or(RETRY_SECONDS, condition)

    def _set_up_copy(self, lobby: Ledger[WorldState], plan: Plan) -> None:
        HostCommands(lobby.decide).set_up(self.stored.game, plan)

    def _decided(self, steps: Iterable[LedgerChange]) -> dict[str, Batch]:
        """On copies. Nothing is awaited, so no other command comes between, and no game time passes."""
        with self.time.standing_still():
            return decided_on_copies(steps, self.ledger, self.time, self.seed)

    def _ledgers(self) -> list[Ledger[Any]]:
        return [self.ledger, *self._boards]

    def _recover_clocks(self) -> None:
        """A ledger knows the time only of its own last commit, and a quiet one's may be long past."""
        ledgers = self._ledgers()
        reached_ms = max((ledger.recent[-1].game_ms for ledger in ledgers if ledger.recent), default=0)
        for ledger in ledgers:
            # A board stands still until it hears of the pause, which with many tables takes a while.
            ledger.clock.set(reached_ms, ledger is self.ledger and ledger.clock.running)

    def _after_commit(self, commit: Commit) -> None:
        if self.ledger.state.phase is not Phase.LOBBY and not self._boards:
            # All or none, so that after a failure the next commit tries again.
            self._boards = [self._open_board(country) for country in self.ledger.state.nations]
            self.coordinator.spawn(self._serve_boards())

    def _open_logs(self, countries: Iterable[str]) -> None:
        """In place of any from a start that was not stored."""
        self._board_stores.close()
        self._board_logs = {
            country: self._board_stores.enter_context(closing(self.stored.open_log(country, writable=True)))
            for country in countries
        }

    def _open_board(self, country: str) -> Ledger[BoardState]:
        board = Ledger(country, BoardCore(), self._board_logs[country], self.time, self.seed)
        for follower, source in ((board, self.ledger), (self.ledger, board)):
            if follower.followed(source.name) > source.state.position:
                raise Damaged.cut_short(source.name, seen_by=follower.name)
        return board

    async def _serve_boards(self) -> None:
        self._nodes = [BoardNode(board, self.cluster, self._address) for board in self._boards]
        await asyncio.gather(*(node.serve(LOOPBACK) for node in self._nodes))

    async def _stop(self) -> None:
        """Pauses first, so that each ledger records how far its clock had run."""
        self.pause()
        for _ in range(STOP_POLLS):
            if self.stored.fence.why or not any(map(self._is_behind, self._boards)):
                break
            await asyncio.sleep(0.02)
        for node in self._nodes:
            await node.stop()
        await self.coordinator.stop()

    def _is_behind(self, board: Ledger[BoardState]) -> bool:
        return bool(self.ledger.crossings(board.name, board.followed(COORDINATOR)))
