"""A game folder: its format version, its secrets and its ledgers. docs/game-folder.md describes it."""

import hashlib
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from imonopoly.bad_input import BadInput
from ledger.core import COORDINATOR
from ledger.sealing import Damaged
from ledger.sqlite import SqliteLog

FORMAT = 1
MANIFEST = "game.json"
SECRETS = "secrets.json"
LOCK = "host.lock"
_LEDGER_LOCK = ".sqlite.lock"
_PARTS_PATIENCE_SECONDS = 2
POSITION = "position.game"
_HARMLESS = {LOCK, SECRETS, f"{MANIFEST}.new", f"{SECRETS}.new", ".DS_Store", "Thumbs.db", "desktop.ini"}


class InUse(BadInput):
    pass


class TooNew(BadInput):
    pass


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The whole folder. The operating system drops a lock with the process, so a crash leaves none behind."""
    with _holding(path / LOCK, "another host already has this game open"):
        for lock in path.glob(f"*{_LEDGER_LOCK}"):
            with _holding(lock, f"the ledger of {lock.name.removesuffix(_LEDGER_LOCK)} is being served"):
                pass
        yield


@contextmanager
def ledger_locked(path: Path, ledger: str) -> Iterator[None]:
    """One ledger, for a part that runs by itself. It waits a moment, for the others that are starting too."""
    with _holding(path / f"{ledger}{_LEDGER_LOCK}", f"the ledger of {ledger} is being served already"):
        with _holding(path / LOCK, "a host has this game open", patience=_PARTS_PATIENCE_SECONDS):
            pass
        yield


@contextmanager
def _holding(path: Path, otherwise: str, patience: float = 0) -> Iterator[None]:
    lock = FileLock(path, timeout=patience)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(f"{path.parent}: {otherwise}") from None
    except OSError as error:
        raise BadInput(f"{path.parent}: {error.strerror}") from None
    try:
        yield
    finally:
        lock.release()


def seed_from(number: int | None) -> bytes:
    return secrets.token_bytes(32) if number is None else hashlib.sha256(f"seed {number}".encode()).digest()


@dataclass(frozen=True)
class Secrets:
    """They lie outside the log, so that no replay or export can give them away."""

    keys: bytes
    seed: bytes


@dataclass(frozen=True)
class GameFolder:
    path: Path
    game: str

    @staticmethod
    def holds_game(path: Path) -> bool:
        try:
            return (path / MANIFEST).exists()
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from None

    @staticmethod
    def require_free(path: Path) -> None:
        try:
            if path.exists() and (not path.is_dir() or {entry.name for entry in path.iterdir()} - _HARMLESS):
                raise BadInput(f"{path}: a new game needs an empty folder, or one that does not exist yet")
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from None

    @classmethod
    def create(cls, path: Path, game: str, seed: bytes) -> "GameFolder":
        cls.require_free(path)
        try:
            path.mkdir(parents=True, exist_ok=True)
            _write(path / SECRETS, {"keys": secrets.token_hex(32), "seed": seed.hex()}, mode=0o600)
            _write(
                path / MANIFEST, {"format": FORMAT, "game": game}, mode=0o644
            )  # last: it makes the folder a game
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from None
        return cls(path, game)

    @classmethod
    def open(cls, path: Path) -> "GameFolder":
        if not cls.holds_game(path):
            problem = f"not a game folder: it has no {MANIFEST}" if path.exists() else "no such folder"
            raise BadInput(f"{path}: {problem}")
        manifest = _read(path / MANIFEST)
        version, game = manifest.get("format"), manifest.get("game")
        if isinstance(version, int) and version > FORMAT:
            raise TooNew(
                f"{path}: this game is stored in format {version}, and this imonopoly reads up to format "
                f"{FORMAT}. Update imonopoly to open it"
            )
        if version != FORMAT or not isinstance(game, str):
            raise BadInput(f"{path / MANIFEST}: the format version or the game's id is missing")
        return cls(path, game)

    def secrets(self) -> Secrets:
        stored = _read(self.path / SECRETS)
        try:
            return Secrets(bytes.fromhex(stored["keys"]), bytes.fromhex(stored["seed"]))
        except (KeyError, TypeError, ValueError):
            raise BadInput(f"{self.path / SECRETS}: the keys or the seed are missing") from None

    def ledger_path(self, ledger: str) -> Path:
        return self.path / f"{ledger}.sqlite"

    def boards_on_disk(self) -> list[str]:
        return sorted(path.stem for path in self.path.glob("*.sqlite") if path.stem != COORDINATOR)

    def require_no_board_begun(self) -> None:
        """For a coordinator that is still in the lobby: else its start has been lost."""
        for country in self.boards_on_disk():
            try:
                with closing(self.open_log(country, writable=False)) as log:
                    begun = log.followed(COORDINATOR) > 0
            except Damaged:
                continue  # a crash while the file was being made, before it could hold anything
            if begun:
                raise Damaged.cut_short(COORDINATOR, seen_by=country)

    def create_log(self, ledger: str) -> SqliteLog:
        return SqliteLog(self.ledger_path(ledger), self.game, ledger, writable=True)

    def open_log(self, ledger: str, *, writable: bool) -> SqliteLog:
        return SqliteLog(self.existing_ledger(ledger), self.game, ledger, writable=writable)

    def existing_ledger(self, ledger: str) -> Path:
        path = self.ledger_path(ledger)
        if not path.is_file() or not path.stat().st_size:
            raise Damaged(ledger, f"{path.name} is missing or empty")
        return path


def _read(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: this is not valid JSON: {error}") from None
    return data if isinstance(data, dict) else {}


def _write(path: Path, data: dict[str, Any], mode: int) -> None:
    """Whole or not at all, even if the power fails."""
    draft = path.with_name(f"{path.name}.new")
    with open(draft, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(json.dumps(data, indent=2) + "\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
