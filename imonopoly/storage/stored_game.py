"""All of one game, in a folder or in a database: its format version, secrets, files and ledgers."""

import asyncio
import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractContextManager, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from imonopoly.bad_input import BadInput
from ledger.core import COORDINATOR
from ledger.hash_chain import Damaged
from ledger.log import Batch
from ledger.postgres.url import DatabaseUrl
from ledger.refusals import Refusal, Why
from ledger.store import Fence, StoredLog

Location = Path | DatabaseUrl
Files = Mapping[str, bytes]

FORMAT = 1
MANIFEST = "game.json"
SECRETS = "secrets.json"
POSITION = "position.game"
LAST_ADDRESS = "address.txt"
TITLE = "title.json"
LOG_FILE = "host.log"
NEXT_POSITION = "position.next"  # position_files.py explains this and STARTING
STARTING = "starting"
FILES = (SECRETS, POSITION, NEXT_POSITION, LAST_ADDRESS, TITLE, MANIFEST)  # those that a copy takes along


class InUse(BadInput):
    pass


class TooNew(BadInput):
    pass


class Unreachable(BadInput):
    """The database does not answer, which may pass."""


@dataclass(frozen=True)
class Secrets:
    """They lie outside the log, so that no replay or export can give them away."""

    keys: bytes
    seed: bytes


def first_files(game: str, seed: bytes, keys: bytes | None = None, **manifest: str) -> Files:
    files = {
        SECRETS: {"keys": (keys or secrets.token_bytes(32)).hex(), "seed": seed.hex()},
        MANIFEST: {"format": FORMAT, "game": game, **manifest},
    }
    return {name: f"{json.dumps(data, indent=2)}\n".encode() for name, data in files.items()}


class StoredGame(ABC):
    KIND: str  # for messages
    game: str  # its id

    def __init__(self, location: Location) -> None:
        self.location = location
        self.fence = Fence()

    @property
    @abstractmethod
    def name(self) -> str:
        """What its owner calls it."""

    @abstractmethod
    def locked(self) -> AbstractContextManager[None]:
        """Locks the whole game, or raises InUse. A crash leaves no lock behind."""

    @abstractmethod
    def ledger_locked(self, ledger: str, *, under_host: bool = False) -> AbstractContextManager[None]:
        """Keeps out a host, and any other part with this ledger, or raises InUse.

        `under_host` is for a part that was started by the host that holds the game's lock.
        """

    @abstractmethod
    def read_file(self, name: str) -> bytes | None: ...

    @abstractmethod
    def write_file(self, name: str, content: bytes) -> None:
        """Writes the file whole or not at all, even if the power fails."""

    @abstractmethod
    def remove_file(self, name: str) -> None: ...

    @abstractmethod
    def ledgers(self) -> list[str]:
        """Lists the ledgers that have been laid out, even if they are still empty."""

    @abstractmethod
    def lay_out(self, ledger: str) -> None:
        """Makes an empty ledger, unless there is one. Raises Damaged."""

    @abstractmethod
    def remove_ledger(self, ledger: str) -> None:
        """Removes the ledger with all that it holds."""

    @abstractmethod
    def create_log(self, ledger: str) -> StoredLog:
        """Opens a ledger for writing, and lays it out if need be."""

    @abstractmethod
    def open_log(self, ledger: str, *, writable: bool) -> StoredLog:
        """Raises Damaged if the ledger is missing."""

    @abstractmethod
    def replace(self, files: Files, ledgers: Mapping[str, Batch]) -> None:
        """Replaces all or nothing, and leaves no old copy. The caller has the lock, and no ledger open."""

    @abstractmethod
    def where(self, file: str) -> str:
        """How a message names one of its files."""

    def version(self) -> object:
        """It changes with each step of `replace`, if that gives the manifest new content."""
        return self.read_file(MANIFEST)

    def fill(self, ledgers: Mapping[str, Batch]) -> None:
        """Writes into ledgers that are empty or new."""
        for ledger, batch in ledgers.items():
            with closing(self.create_log(ledger)) as log:
                log.extend(batch)

    def has_file(self, name: str) -> bool:
        return self.read_file(name) is not None

    def remove_position(self) -> None:
        for name in (NEXT_POSITION, POSITION):
            self.remove_file(name)

    def has_ledger(self, ledger: str) -> bool:
        return ledger in self.ledgers()

    def boards(self) -> list[str]:
        return [ledger for ledger in self.ledgers() if ledger != COORDINATOR]

    def secrets(self) -> Secrets:
        stored = self._json(SECRETS)
        try:
            return Secrets(bytes.fromhex(stored["keys"]), bytes.fromhex(stored["seed"]))
        except (KeyError, TypeError, ValueError):
            raise self._damaged(SECRETS, "the keys or the seed are missing") from None

    def has_begun(self, country: str) -> bool:
        """Such a board needs nobody to tell it the game, and plays on even if the coordinator is down."""
        try:
            with closing(self.open_log(country, writable=False)) as log:
                return log.followed(COORDINATOR) > 0 and not self.has_file(STARTING)
        except Damaged:
            return False  # a crash while the file was being made; or else opening it says what is wrong

    def require_no_board_begun(self) -> None:
        """If a board has begun while the coordinator is still in the lobby, the start has been lost."""
        for country in self.boards():
            if self.has_begun(country):
                raise Damaged.cut_short(COORDINATOR, seen_by=country)

    async def until_fenced(self) -> str:
        """Waits until this process may no longer write the game, and gives the reason. It must then stop."""
        closed, loop = asyncio.Event(), asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(closed.set)

        self.fence.listeners.append(wake)
        if not self.fence.why:
            await closed.wait()
        return f"{self.location}: {self.fence.why}"

    @asynccontextmanager
    async def watched(self) -> AsyncIterator[None]:
        """Ends the block with BadInput as soon as this process is fenced."""

        async def watch() -> None:
            await self.until_fenced()
            scope.reschedule(0)

        try:
            async with asyncio.timeout(None) as scope:
                watching = asyncio.create_task(watch())
                try:
                    yield
                finally:
                    watching.cancel()
        except Exception:
            if self.fence.why:
                raise BadInput(f"{self.location}: {self.fence.why}") from None
            raise

    def _read_manifest(self) -> None:
        manifest = self._json(MANIFEST)
        version, game = manifest.get("format"), manifest.get("game")
        if isinstance(version, int) and version > FORMAT:
            raise TooNew(
                f"{self.location}: this game is stored in format {version}, and this imonopoly reads up to "
                f"format {FORMAT}. Update imonopoly to open it"
            )
        if version != FORMAT or not isinstance(game, str):
            raise self._damaged(MANIFEST, "the format version or the game's id is missing")
        self.game = game

    def _json(self, name: str) -> dict[str, Any]:
        if (content := self.read_file(name)) is None:
            raise self._damaged(name, "No such file or directory")
        try:
            data = json.loads(content)
        except (ValueError, RecursionError) as error:
            raise self._damaged(name, f"this is not valid JSON: {error}") from None
        return data if isinstance(data, dict) else {}

    def _damaged(self, file: str, problem: str) -> BadInput:
        return BadInput(f"{self.where(file)}: {problem}", refusal=Refusal(Why.GAME_DAMAGED))
