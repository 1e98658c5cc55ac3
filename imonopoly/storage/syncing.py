"""Making files, and their names, outlast a power cut."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def sync_folder(path: Path) -> None:
    """Windows has no such call, and some network file systems refuse it."""
    if sys.platform != "win32":
        with suppress(OSError):
            folder = os.open(path, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
