"""The state that the coordinator's features share. Only events change it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction

from ledger.state import State
from protos.game_pb2 import Country, Edition, Settings
from protos.orders_pb2 import Recall
from protos.value_types import NOBODY, NOWHERE, CountryId, Party, PlayerId
from protos.views_pb2 import Standings

HOME_STAMPS = 4
MINUTE_MS = 60_000


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    CLOSING = auto()
    ENDED = auto()


class Status(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    BANKRUPT = auto()
    RESIGNED = auto()


@dataclass(slots=True)
class Player:
    id: PlayerId
    bot: bool
    joined: bool
    status: Status = Status.WAITING
    home: CountryId = NOWHERE
    wished_home: bool = False
    country: CountryId = NOWHERE  # where the token is, or is bound
    journey: int = 0
    seated_at: int = 0  # a position in the log
    left_at: int = 0  # likewise; it stays when a bankrupt comes back

    last_table: CountryId = NOWHERE  # where they sat as they left the game

    at_table: bool = False  # they have joined on a table's screen
    remote: bool = False  # they are not in the room, where the tables are cardboard
    stand_in: bool = False  # a bot plays for them
    had_stand_in: bool = False
    listed: bool = False  # the facilitator has put the name on the roster
    reopened: bool = False  # whoever takes the name again gets a new key
    invited: bool = False  # reopened since the room was last locked, so it can be taken in a closed room
    unadmitted: bool = False  # taken in a closed room, by somebody whom the facilitator has yet to see
    key_generation: int = 0  # a position in the log
    offered_at: int = 0  # the generation of the last key for a new phone
    removed: bool = False

    journeys_abroad: int = 0
    trades: int = 0

    signed_at: int = 0  # a position in the log
    valid: bool = False
    stamps: dict[CountryId, int] = field(default_factory=dict)
    stamped_passes: set[tuple[CountryId, int]] = field(default_factory=set)
    citizenships: list[CountryId] = field(default_factory=list)

    boards: set[CountryId] = field(default_factory=set)  # where they have sat, traded or received anything
    owes_in: list[CountryId] = field(default_factory=list)
    recalls: list[Recall] = field(default_factory=list)
    crossings: int = 0  # how often what they own has changed across a border

    @property
    def offered_key(self) -> int:
        """The generation of a key that will shut the others out when it is used; 0 for none."""
        return self.offered_at if self.offered_at > self.key_generation else 0

    @property
    def is_waiting(self) -> bool:
        return self.status is Status.WAITING or self.unadmitted

    @property
    def came_back(self) -> bool:
        return self.status is Status.PLAYING and self.left_at > 0


@dataclass(slots=True)
class Nation:
    country: Country
    offices: dict[str, PlayerId] = field(default_factory=dict)
    appointed: set[str] = field(default_factory=set)
    moves: int = 0


@dataclass(slots=True)
class WorldState(State):
    game: str = ""
    settings: Settings = field(default_factory=Settings)
    phase: Phase = Phase.LOBBY
    paused: bool = False
    nations: dict[CountryId, Nation] = field(default_factory=dict)
    own_editions: dict[str, Edition] = field(default_factory=dict)  # by code
    rates: dict[CountryId, Fraction] = field(default_factory=dict)
    # What one of the first country's currency is worth in steady money: that currency as it was at the start.
    unit: Fraction = Fraction(1)
    players: dict[PlayerId, Player] = field(default_factory=dict)
    most_players: int = 0  # a rule set's own limit, if it has one
    enrolled: int = 0
    crossings: int = 0  # orders that may have changed what anybody owns
    ending: str = ""  # why it is closing
    winner: PlayerId = NOBODY  # named by a rule set's own ending
    counted: dict[CountryId, dict[str, int]] = field(default_factory=dict)  # worths at the end, by board
    standings: Standings | None = None

    names_reopened: bool = False  # everybody's names were reopened since the game was last resumed
    locked: bool = False

    @property
    def is_closed(self) -> bool:
        """Whether those who have not been admitted are shown nothing."""
        return self.locked or (self.settings.approval and self.phase is not Phase.LOBBY)

    @property
    def international(self) -> bool:
        return len(self.nations) > 1

    def playing(self) -> list[Player]:
        return [player for player in self.players.values() if player.status is Status.PLAYING]

    def is_playing(self, party: Party) -> bool:
        return party in self.players and self.players[PlayerId(party)].status is Status.PLAYING

    def seated(self, country: CountryId) -> list[Player]:
        """Whoever has sat there longest comes first."""
        return sorted((p for p in self.playing() if p.country == country), key=lambda p: p.seated_at)

    def citizens(self, country: CountryId) -> list[PlayerId]:
        return [player.id for player in self.playing() if country in player.citizenships]

    def citizens_by_country(self) -> dict[CountryId, list[PlayerId]]:
        citizens: dict[CountryId, list[PlayerId]] = {country: [] for country in self.nations}
        for player in self.playing():
            for country in player.citizenships:
                citizens[country].append(player.id)
        return citizens

    def boards_of(self, player: Player) -> list[CountryId]:
        return [country for country in self.nations if country in player.boards]

    def note_crossing(self, players: Iterable[PlayerId] = ()) -> None:
        """An inquiry that is open about these players, or about everyone, will have to be made again."""
        self.crossings += 1
        for player in players:
            self.players[player].crossings += 1

    def mark(self, player: PlayerId) -> int:
        return self.players[player].crossings if player else self.crossings
