"""Reads the board files that stand among the countries of a plan."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from board_node import editions
from imonopoly.bad_input import BadInput
from imonopoly.setup.boards import Finder
from imonopoly.setup.boards.codes import TOML_FILE, code_for
from imonopoly.setup.plan import Plan
from protos.game_pb2 import Edition

_FILE_ENTRY = re.compile(rf"(?P<file>{TOML_FILE.pattern})(?P<rules>:[\w-]*)?", re.IGNORECASE)


def with_board_files(plan: Plan, find: Finder | Path = Path()) -> Plan:
    """Replaces each `FILE` or `FILE:RULES` with its board's code. `find` may be the folder to read."""
    countries, read = [], dict[str, Edition]()
    for entry in plan.countries:
        if named := _FILE_ENTRY.fullmatch(entry.strip()):
            edition = _found(named["file"], find)
            if read.setdefault(edition.code, edition) != edition:
                cause = f'another board of this game has the code "{edition.code}"'
                raise BadInput(f'{named["file"]}: {cause}; give it its own, as in code = "north"')
            entry = edition.code + (named["rules"] or "")
        countries.append(entry)
    own = {code: edition for code, edition in read.items() if code not in editions.codes()}
    return replace(plan, countries=countries, own_editions={**plan.own_editions, **own})


def among(loaded: Mapping[str, Edition]) -> Finder:
    """Finds only boards that are loaded, because a browser's file must not make the host read its disk."""

    def find(file: str) -> Edition:
        if (code := code_for(file)) not in loaded:
            raise BadInput(f"{file} cannot be read from here; add that board first")
        return loaded[code]

    return find


def _found(file: str, find: Finder | Path) -> Edition:
    from imonopoly.setup.boards.reading import on_disk  # slow to load, and most games do without it

    if not file.isprintable():
        raise BadInput(f"{file!r} is not the name of a file")
    return (on_disk(find) if isinstance(find, Path) else find)(file)
