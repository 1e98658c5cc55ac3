"""Adds saved games of the current format to the fixtures: `python -m tests.saving`."""

import shutil
import tempfile
from pathlib import Path

from imonopoly import export, simulate
from imonopoly.storage.stored_game import FORMAT
from tests.support.games import stored
from tests.support.random_games import RandomGame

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

FACILITATED = """
game cardboard us de fr
set devaluation yes
player Zoë us
player B us
player C de
player D fr
start
lead B
announce Welcome
B throw 3 4 cards
B draw effect pay 35
Zoë throw 1 2
Zoë decline
sold us B 85
cash B us by -5 because a slip
add de chest collect 20 saying A prize
deed B de 39
C propose de
devalue us 10
devalue fr 40 in 60
bookmark Talk about this
time 5
reseat Zoë fr
bot C
revoke B
remove D
lock
"""

MID_CHOICE = """
game plain us:speed-die uk:bertonopoly de:newopoly
player Zoë us
player B uk
player C de
start
Zoë throw 1 2
B throw 2 4
"""

CAMPUS = Path(__file__).parents[1] / "docs" / "examples" / "campus.toml"
EVERY_RULE_SET = (
    f"us:official,{CAMPUS},lt:lithuanian,fr:quick,jp:speed-die,uk:bertonopoly,de:newopoly,ru:sore-losers"
)


def every_rule_set(path):
    simulate(
        preset="classroom",
        countries=EVERY_RULE_SET.split(","),
        players=16,
        seed=1,
        settings={"rounds": "12"},
        out=path,
    )


def cut_off(path, seed):
    random_game = RandomGame.stored(path, seed)
    random_game.play(600)
    random_game.game.close()


GAMES = {
    "bots-to-the-end": lambda path: simulate(preset="classroom", countries=["us", "fr"], seed=1, out=path),
    "in-a-debt-and-an-auction": lambda path: stored(path, MID_DEBT),
    "facilitated-cardboard": lambda path: stored(path, FACILITATED),
    "random-play": lambda path: cut_off(path, 5),
    "random-play-with-a-baton": lambda path: cut_off(path, 9),
    "every-rule-set-and-an-own-edition": every_rule_set,
    "in-local-choices": lambda path: stored(path, MID_CHOICE),
}


def main():
    for name, play in GAMES.items():
        archive = SAVED_GAMES / f"format-{FORMAT}-{name}"
        if not archive.with_suffix(".zip").exists():
            with tempfile.TemporaryDirectory() as scratch:
                play(Path(scratch, "game"))
                for path in export(Path(scratch, "game"), out=Path(scratch, "export")):
                    if path.suffix not in (".csv", ".jsonl"):  # only these are compared
                        path.unlink()
                shutil.make_archive(str(archive), "zip", scratch)


if __name__ == "__main__":
    main()
