"""Adds saved games of the current format to the fixtures: `python -m tests.saving`."""

import shutil
import tempfile
from pathlib import Path

from imonopoly import export, simulate
from imonopoly.history.folder import FORMAT, GameFolder, seed_from
from tests.chaos import Chaos
from tests.games import stored

SAVED_GAMES = Path(__file__).parent / "saved_games"

MID_DEBT = """
game party us de:official
player Zoë us
player B us
player C de
start
deed C us 39 houses 5
deed C us 37 houses 5
deed Zoë de 39
B offer C give 100us
C throw 1 2
C decline
cash Zoë us 10
place Zoë 36
Zoë throw 1 2
C claim us
"""


def cut_off(path, seed):
    chaos = Chaos(seed, GameFolder.create(path, "chaos", seed_from(seed)).create_log)
    chaos.play(600)
    chaos.game.close()


GAMES = {
    "bots-to-the-end": lambda path: simulate(preset="classroom", countries=["us", "fr"], seed=1, out=path),
    "in-a-debt-and-an-auction": lambda path: stored(path, MID_DEBT),
    "random-play": lambda path: cut_off(path, 5),
    "random-play-with-a-baton": lambda path: cut_off(path, 9),
}


def main():
    for name, play in GAMES.items():
        archive = SAVED_GAMES / f"format-{FORMAT}-{name}"
        if not archive.with_suffix(".zip").exists():
            with tempfile.TemporaryDirectory() as scratch:
                play(Path(scratch, "game"))
                export(Path(scratch, "game"), out=Path(scratch, "export"))
                shutil.make_archive(str(archive), "zip", scratch)


if __name__ == "__main__":
    main()
