"""What the reader has to say of a roster: in English for a terminal, and as a sentence for a browser."""

from collections.abc import Sequence
from pathlib import Path

from imonopoly.translator import Translator
from protos.game_pb2 import Sentence
from protos.roster_pb2 import Remark

_FLAGS = {  # by the keys of sentences: what stands in for the console's grid in a terminal
    "columns headings": "give --name-column, or --first-name-column and --last-name-column",
    "table": "give --table-column {number}, or --table-column none",
    "doubt several repeat more_cells": "give --keep-rows {rows} or --skip-rows {rows}",
    "no_name name cell_error": "--skip-rows {rows} leaves it out",
    "country edition": "--table-column none asks for no tables",
    "sheets": "give --sheet",
    "accents": "give --encoding {other} or --encoding {encoding}",
    "encoding": "--encoding changes it",
}


class Problem(Exception):
    """Why a roster cannot be read without guessing. `rows` are those that it is about."""

    def __init__(self, cause: str, rows: Sequence[int] = (), **facts: str | int) -> None:
        self.remark = remark(f"problem.{cause}", rows, **facts)


def remark(key: str, rows: Sequence[int] = (), **facts: str | int) -> Remark:
    said = {name: printable(str(fact), 200) for name, fact in facts.items()}
    return Remark(row=min(rows, default=0), rows=rows, sentence=Sentence(key=f"roster.{key}", facts=said))


def with_file_and_row(remark: Remark, path: Path) -> str:
    cause = remark.sentence.key.rpartition(".")[2]
    flags = "".join(f" ({hint})" for causes, hint in _FLAGS.items() if cause in causes.split())
    flags = flags.format(rows=",".join(map(str, remark.rows)), **remark.sentence.facts)
    return f"{path}{f':{remark.row}' if remark.row else ''}: {Translator().say(remark.sentence)}{flags}"


def printable(cell: str, most: int) -> str:
    """A cell may hold line breaks, or codes that a terminal would obey."""
    line = "".join(sign for sign in " ".join(cell.split()) if sign.isprintable() or sign in "\u200c\u200d")
    return line if len(line) <= most else f"{line[: most - 1]}…"
