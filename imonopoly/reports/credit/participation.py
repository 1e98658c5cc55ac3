"""Who came, when, who made their moves, and what they answered."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from google.protobuf.message import Message

from coordinator.features.poll_plan import Polls
from coordinator.state import Phase
from coordinator.view import names
from imonopoly.setup.roster.words import folded
from imonopoly.storage.record import Record, Replay
from ledger.core import COORDINATOR, SCRIPT, TABLE_SCREEN
from ledger.log import Commit
from protos import coordinator_events_pb2 as events
from protos.board_events_pb2 import DeadlinePassed, MoveBegun
from protos.ledger_pb2 import Paper
from protos.value_types import PlayerId


class Mover(Enum):
    SELF = auto()
    DEADLINE = auto()  # or the facilitator, who would not wait
    BOT = auto()


@dataclass
class Participant:
    player: str
    name: str = ""
    details: dict[str, str] = field(default_factory=dict)  # of the class list, by heading
    came_ms: int | None = None
    moves: Counter[Mover] = field(default_factory=Counter)
    moves_since_coming: int = 0
    asked_since_coming: set[int] = field(default_factory=set)
    answered: set[int] = field(default_factory=set)
    short_name: str = ""


def participants(record: Record) -> list[Participant]:
    """Everybody who was on the list at the start or came later, but no bot."""
    reader = _Reader()
    for step in record.steps():
        for entry in step.standing():
            if step.commit.ledger == COORDINATOR or type(entry.event) is MoveBegun:
                reader.note(step.commit, entry.event)
        if step.commit.ledger == COORDINATOR:
            reader.replay.apply(step.commit)
    named = names(reader.replay.world, record.personal_data)
    heeded = {poll for person in reader.people.values() for poll in person.answered}
    for person in reader.people.values():
        person.asked_since_coming &= heeded  # a question that nobody answered was a slip
        paper = record.personal_data.get(person.player, Paper())
        person.name = named.get(person.player, paper.name)
        person.short_name = paper.short_name
        person.details = {detail.heading: detail.value for detail in paper.details}
    people = [person for person in reader.people.values() if person.name]
    came_after_all = {person.player for person in recognize_walk_ins(people)} - named.keys()
    return [person for person in people if person.player not in came_after_all]


def recognize_walk_ins(people: Sequence[Participant]) -> list[Participant]:
    """Whoever typed the name of just one absentee gets that name and its ids. Gives those absentees."""
    absentees = defaultdict(list)
    for person in people:
        if person.details and person.came_ms is None:
            for key in {_words_of(person.name), _words_of(person.short_name)}:
                absentees[key].append(person)
    found: dict[int, Participant] = {}
    for person in [person for person in people if not person.details and _words_of(person.name)]:
        named = absentees[_words_of(person.name)]
        if named and all(each.details == named[0].details for each in named) and id(named[0]) not in found:
            person.name, person.details = named[0].name, named[0].details
            found[id(named[0])] = named[0]
    return list(found.values())


def _words_of(name: str) -> tuple[str, ...]:
    """The same for "Maya Okonkwo" and "okonkwo, maya"."""
    return tuple(sorted(folded(name).split()))


class _Reader:
    def __init__(self) -> None:
        self.replay = Replay()  # as it was before the commit at hand
        self.people: dict[str, Participant] = {}

    def note(self, commit: Commit, event: Message) -> None:
        match event:
            case events.PlayerEnrolled(bot=False):
                self.people[event.player] = Participant(event.player)
                if event.joined:
                    self._come(event.player, commit)
            case events.PlayerStruckOff(absent=False):
                self.people.pop(event.player, None)
            case events.PlayerJoined(waits=False) | events.JoinAdmitted() | events.PresenceNoted():
                self._come(event.player, commit)
            case events.NamesReopened() if self.replay.world.phase is Phase.LOBBY:
                # Whoever had the name may have been somebody else.
                self.people |= {id: Participant(id) for id in event.players if id in self.people}
            case events.KeyRevoked() if event.generation:  # the key for a new phone has been used
                self._come(event.player, commit)
            case events.SeatHandedOver(reason="back") if commit.actor == event.player:
                self._come(event.player, commit)
            case events.PollAsked():
                for person in self.people.values():
                    if person.came_ms is not None:
                        person.asked_since_coming.add(event.poll.id)
            case events.PollAnswered() if event.player in self.people:
                if commit.actor == event.player or commit.actor.startswith(TABLE_SCREEN):
                    self._come(event.player, commit)
                self.people[event.player].answered.add(event.poll)
            case MoveBegun() if event.player in self.people and commit.actor != SCRIPT:
                person, mover = self.people[event.player], self._mover(event.player, commit)
                if mover is Mover.SELF:
                    self._come(event.player, commit)
                person.moves[mover] += 1
                person.moves_since_coming += person.came_ms is not None

    def _come(self, player: str, commit: Commit) -> None:
        """After the bell it is too late."""
        is_over = self.replay.world.phase in (Phase.CLOSING, Phase.ENDED)
        if (person := self.people.get(player)) and person.came_ms is None and not is_over:
            person.came_ms = commit.game_ms
            person.asked_since_coming.update(self.replay.world.of(Polls).open)

    def _mover(self, player: PlayerId, commit: Commit) -> Mover:
        world = self.replay.world
        if world.players[player].stand_in:
            return Mover.BOT
        if any(isinstance(event, DeadlinePassed) and event.player == player for event in commit.events):
            return Mover.DEADLINE
        # Whoever types in real dice, the player has thrown them.
        is_own = (
            commit.actor == player or commit.actor.startswith(TABLE_SCREEN) or world.settings.dice == "real"
        )
        return Mover.SELF if is_own else Mover.DEADLINE
