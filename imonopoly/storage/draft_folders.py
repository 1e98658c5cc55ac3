"""Hidden folders for unfinished work. Each is locked while its process lives, so a dead one's is known."""

import os
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

PREFIX = ".imonopoly-"
_PATTERN = PREFIX + "[0-9a-f]" * 12
_LOCK = "lock"


@contextmanager
def scratch_in(parent: Path) -> Iterator[Path]:
    """Makes a hidden folder that only its owner can look into. Raises OSError."""
    parent.mkdir(parents=True, exist_ok=True)
    while True:
        with ExitStack() as stack:
            (scratch := parent / f"{PREFIX}{secrets.token_hex(6)}").mkdir(mode=0o700)
            stack.callback(shutil.rmtree, scratch, ignore_errors=True)
            with suppress(FileNotFoundError):
                stack.enter_context(FileLock(scratch / _LOCK))
            if (scratch / _LOCK).exists():  # or another process swept it away before it was locked
                yield scratch
                return


def sweep(parent: Path, rescue: Callable[[Path], None] = lambda _: None) -> None:
    """Removes the hidden folders whose process has died, after passing each to `rescue`."""
    with suppress(OSError):
        for scratch in list(parent.glob(_PATTERN)):
            with suppress(OSError):  # also filelock's Timeout
                if _is_ours(scratch):
                    # Taking a lock that has no file yet would need room on the disk.
                    with FileLock(scratch / _LOCK, timeout=0) if (scratch / _LOCK).exists() else ExitStack():
                        rescue(scratch)
                        shutil.rmtree(scratch, ignore_errors=True)
                    shutil.rmtree(scratch)  # Windows cannot remove a lock that is held


def _is_ours(scratch: Path) -> bool:
    """In a folder that several users share, another's must not tell us which files to move."""
    return not scratch.is_symlink() and (sys.platform == "win32" or scratch.stat().st_uid == os.geteuid())
