"""A board file to fill in: an edition's names, and every other kind of change as a comment."""

import json
from importlib.resources import files
from itertools import groupby
from string import Template

from board_node import editions
from board_node.editions.data import Data
from imonopoly.bad_input import unknown


def starter(based_on: str) -> str:
    if (code := based_on.strip().lower()) not in editions.codes():
        raise unknown("edition", based_on, editions.codes())
    base = editions.read(code)
    decks = groupby(base["cards"], lambda card: card["deck"])
    template = Template(files(__package__).joinpath("starter.txt").read_text(encoding="utf-8"))
    return template.substitute(
        {key: _quoted(base[key]) for key in ("currency", "symbol", "scale")},
        based_on=_quoted(code),
        names="\n".join(_name(number, square) for number, square in enumerate(base["squares"])),
        ids="\n".join(
            f"#   {deck}: {' '.join(dict.fromkeys(c['id'] for c in cards))}" for deck, cards in decks
        ),
    )


def _name(number: int, square: Data) -> str:
    what = " ".join(str(square[key]) for key in ("group", "kind", "price", "tax") if key in square)
    line = f"{number} = {_quoted(square['name'])}"
    return f"{line:<40}  # {what}"


def _quoted(value: str | int) -> str:
    return json.dumps(value, ensure_ascii=False)
