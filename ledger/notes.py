"""What the facilitator types. An event holds only the key of the paper, so that the text can be erased."""

import unicodedata
from collections.abc import Iterable

from ledger.core import Decision
from ledger.refusals import Refusal, Why
from ledger.state import S
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paper, ReasonGiven

LONGEST_NOTE = 280


def key(ledger: str, position: int) -> str:
    return f"note/{ledger}/{position}"


def keep(decision: Decision[S], ledger: str, typed: str) -> str:
    """Stores the text for the event that is emitted next, and gives its key."""
    if len(text := printable(typed).strip()) > LONGEST_NOTE:
        raise Refusal(Why.TEXT_TOO_LONG, most=LONGEST_NOTE)
    note = key(ledger, decision.next_id())
    decision.personal_data[note] = Paper(text=text)
    return note


def give_reason(decision: Decision[S], ledger: str, table: str, command: Command) -> None:
    """Follows the events of a correction, if it changed anything."""
    if decision.events and command.reason.strip():
        note = keep(decision, ledger, command.reason)
        decision.emit(ReasonGiven(note=note, country=table, player=command.player))


def erase(decision: Decision[S], keys: Iterable[str]) -> None:
    decision.personal_data.update(dict.fromkeys(keys, Paper()))


def printable(text: str) -> str:
    return "".join(char for char in text if char == "\n" or unicodedata.category(char) != "Cc")
