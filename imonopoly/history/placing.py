"""Putting several files into a folder, all or none."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from imonopoly.bad_input import BadInput
from imonopoly.history.stored_game import MANIFEST, Place


def require_outside(game: Place, out: Place) -> None:
    if not (isinstance(game, Path) and isinstance(out, Path)):
        return
    # Not by their names: a link leads elsewhere, and a file system may ignore their case.
    resolved = out.resolve()
    if any(path.exists() and path.samefile(game) for path in (resolved, *resolved.parents)):
        raise BadInput(f"{out}: this is inside the game's own folder, which is only read; choose another")


@contextmanager
def placed_whole(out: Path) -> Iterator[Path]:
    """Gives an empty folder. If the block ends well, its files replace those of their names in `out`."""
    try:
        is_new = not out.exists()
        # Beside its destination, because only there is moving a file one step.
        scratch = (out.parent if is_new else out) / f".imonopoly-{secrets.token_hex(6)}"
        try:
            (draft := scratch / "new").mkdir(parents=True)
            yield draft
            if is_new:
                draft.rename(out)
            else:
                _exchange(draft, out, scratch / "old")
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise BadInput(f"{out}: {error.strerror}") from None


def _exchange(draft: Path, out: Path, aside: Path) -> None:
    aside.mkdir()
    names = sorted((path.name for path in draft.iterdir()), key=lambda name: name == MANIFEST)
    moves = [(out / name, aside / name) for name in names if (out / name).exists()]
    moves += [(draft / name, out / name) for name in names]  # the manifest last: it makes a folder a game
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            _move(source, target, shown=out / source.name)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise


def _move(source: Path, target: Path, shown: Path) -> None:
    if source.is_dir():
        raise BadInput(f"{shown}: a folder of this name is in the way")
    try:
        source.rename(target)
    except OSError as error:
        raise BadInput(f"{shown}: {error.strerror}. If another program has it open, close it there") from None
