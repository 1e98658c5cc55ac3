"""What the reader has to say of a roster: in English for a terminal, and as a sentence for a browser."""

from pathlib import Path

from client.messages import Speaker
from protos.game_pb2 import Sentence
from protos.roster_pb2 import Remark

_LONGEST_FACT = 200


class Problem(Exception):
    """Why a roster cannot be read without guessing."""

    def __init__(self, cause: str, row: int = 0, **facts: str | int) -> None:
        self.remark = _remark(f"roster.problem.{cause}", row, facts)


def note(what: str, row: int = 0, **facts: str | int) -> Remark:
    """Something that was left out or assumed."""
    return _remark(f"roster.note.{what}", row, facts)


def placed(remark: Remark, path: Path) -> str:
    place = f"{path}:{remark.row}" if remark.row else path
    return f"{place}: {Speaker().say(remark.sentence)}"


def _remark(key: str, row: int, facts: dict[str, str | int]) -> Remark:
    return Remark(
        row=row,
        sentence=Sentence(key=key, facts={name: _quotable(str(fact)) for name, fact in facts.items()}),
    )


def _quotable(fact: str) -> str:
    """A cell may hold line breaks, or codes that a terminal would obey."""
    line = "".join(sign if sign.isprintable() else "\ufffd" for sign in " ".join(fact.split()))
    return line if len(line) <= _LONGEST_FACT else f"{line[:_LONGEST_FACT]}…"
