"""National boards. Each is one TOML file here; docs/rules/boards.md gives the format."""

import tomllib
from functools import cache
from importlib.resources import files

from board_node.editions.data import Data, build, named, over
from protos.game_pb2 import Edition

# `--countries 4` takes these in turn. Set-up files and rosters rely on the seventh table being us-2.
COUNTED = ("us", "uk", "de", "fr", "nl", "it")
# Their words are ours, and give nobody away. Any other file here may be a facilitator's.
SHIPPED = (
    *COUNTED,
    *("es", "se", "fi", "no", "be", "au", "ch", "at", "ie", "ca"),
    *("pl", "ru", "lt", "cz", "pt", "tr", "br", "in", "jp"),
)


@cache
def codes() -> tuple[str, ...]:
    found = {
        file.name.removesuffix(".toml") for file in files(__name__).iterdir() if file.name.endswith(".toml")
    }
    return (*SHIPPED, *sorted(found.difference(SHIPPED)))


def load(code: str) -> Edition:
    """The edition, with every amount scaled to its currency."""
    return build(code, read(code))


@cache
def read(code: str) -> Data:
    """The file's keys, over those of the edition that it is based on."""
    data = tomllib.loads(files(__name__).joinpath(f"{code}.toml").read_text(encoding="utf-8"))
    return named(over(read(data["based_on"]), data) if "based_on" in data else data)
