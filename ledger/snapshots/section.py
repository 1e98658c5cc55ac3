"""The index of a stretch of a log: all that a writer needs of those commits without reading them."""

from dataclasses import dataclass, field

from ledger import undo
from ledger.event_sentences import players_named
from ledger.events import EVERY_BOARD, outgoing
from ledger.log import Commit
from ledger.writer import seat_taken


@dataclass(slots=True)
class Commands:
    """Those that were accepted, column by column, which is quicker to read back."""

    actors: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    seats: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Section:
    first: int
    last: int  # one less than `first` while it is empty
    # By player: the first and the last position of each commit that names them, one after the other.
    naming: dict[str, list[int]] = field(default_factory=dict)
    undone: list[int] = field(default_factory=list)  # what its undos take back, here or in earlier sections
    last_sent: dict[str, int] = field(default_factory=dict)  # a position, by addressee
    commands: Commands = field(default_factory=Commands)

    @classmethod
    def after(cls, position: int) -> "Section":
        return cls(position + 1, position)

    @property
    def length(self) -> int:
        return self.last - self.first + 1

    def add(self, commit: Commit) -> None:
        self.last = last = commit.last
        for player in players_named(commit.events):
            self.naming.setdefault(player, []).extend((commit.first, last))
        self.undone += sorted(undo.undone_commits([commit]))
        for border_event in outgoing(commit):
            self.last_sent[border_event.addressee] = border_event.position
        if commit.command_id:
            commands = self.commands
            commands.actors.append(commit.actor)
            commands.ids.append(commit.command_id)
            commands.positions.append(last)
            commands.seats.append(seat_taken(commit))

    def last_sent_to(self, follower: str) -> int:
        return max(self.last_sent.get(follower, 0), self.last_sent.get(EVERY_BOARD, 0))
