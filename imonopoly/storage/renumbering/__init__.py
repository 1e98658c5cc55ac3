"""The same game, with its players numbered at random and nothing left in the order of the class list.

What was played stays: who sat at which table, in what turn and with which office. So does the number of
events, and with it every `seq` of the play.
"""

from google.protobuf.message import Message

from imonopoly.storage.record import Record
from imonopoly.storage.renumbering import dealt_deeds, enrolments, random_numbers
from imonopoly.storage.renumbering.ids import with_ids
from protos.coordinator_events_pb2 import TokenChosen
from protos.ledger_pb2 import Undone

__all__ = ["renumbered"]


def renumbered(record: Record, *, command_prefix: str = "renumbered-") -> Record:
    """The result verifies and can be played on. Each id has its pseudonym's number, which stays fixed.

    The dice's seed lies outside a record. With it, the deal gives the old order away.
    """
    record = with_ids(record, {id: f"p{number}" for id, number in random_numbers.numbers(record).items()})
    record = record.with_events(_without_figure)
    enrolments.reorder(record)
    dealt_deeds.reorder(record)
    _number_commits(record, command_prefix)
    return record


def _without_figure(event: Message) -> Message:
    """The class knows who was the rabbit."""
    return TokenChosen(player=event.player) if isinstance(event, TokenChosen) else event


def _number_commits(record: Record, prefix: str) -> None:
    """The shuffle could be repeated from readings of the clock, and a command's id may name its sender."""
    commands: dict[str, str] = {}

    def numbered(id: str) -> str:
        return id and commands.setdefault(id, f"{prefix}{len(commands) + 1}")

    for order, commit in enumerate(list(record.merged()), random_numbers.DRAWN):
        commit.order, commit.wall_ms, commit.command_id = order, 0, numbered(commit.command_id)
        if isinstance(undo := commit.events[0], Undone):
            commit.events[0] = Undone(
                commits=undo.commits, command_id=numbered(undo.command_id), reason=undo.reason
            )
