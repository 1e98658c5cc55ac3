"""A game's title and course. Like its folder's name they lie outside the log, and so are in no report."""

import json
from typing import NamedTuple

from imonopoly.storage.stored_game import TITLE, StoredGame
from ledger.notes import printable
from ledger.refusals import Refusal, Why

LONGEST = 80


class Title(NamedTuple):
    title: str = ""
    course: str = ""

    @classmethod
    def typed(cls, title: str, course: str) -> "Title":
        if max(len(title), len(course)) > LONGEST:
            raise Refusal(Why.TEXT_TOO_LONG, most=LONGEST)
        return cls(*(" ".join(printable(text).split()) for text in (title, course)))

    @classmethod
    def of(cls, stored: StoredGame) -> "Title":
        """A game whose file is missing or spoilt has no title, and opens all the same."""
        try:
            data = json.loads(stored.read_file(TITLE) or b"{}")
            return cls.typed(str(data.get("title", "")), str(data.get("course", "")))
        except (ValueError, AttributeError, RecursionError, Refusal):
            return cls()

    def as_file(self) -> bytes:
        return f"{json.dumps(self._asdict(), indent=2, ensure_ascii=False)}\n".encode()

    def is_in(self, course: str) -> bool:
        return bool(course) and self.course.casefold() == course.casefold()
