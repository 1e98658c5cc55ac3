"""What a game was like for its players: how often they moved, what befell them, and how crowded it was."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median_high

from board_node.rules.journeys import JOURNEY
from ledger.log import Commit
from ledger.reasons import Journey
from protos.board_events_pb2 import MoveBegun, QuestionAsked
from protos.coordinator_events_pb2 import CitizenshipGranted
from protos.orders_pb2 import Admitted, PlayerLeft, TableOpened

_BY_CARD = (Journey.SUMMONS, Journey.RETURN)
_BY_THROW = (Journey.GO, Journey.RAILROAD)


@dataclass
class Experience:
    """Of one game."""

    players: set[str] = field(default_factory=set)
    moves: int = 0
    travellers: set[str] = field(default_factory=set)
    naturalized: set[str] = field(default_factory=set)
    bankrupt: set[str] = field(default_factory=set)
    largest_table: int = 0
    largest_table_unforced: int = 0  # at the start, or on an arrival that no card or double brought about


def experience_of(commits: Iterable[Commit]) -> Experience:
    """`commits` are those of all ledgers, in the order in which they were made."""
    found, tables, must_leave = Experience(), dict[str, str](), dict[str, bool]()

    def seat(players: Iterable[str], country: str, *, forced: bool) -> None:
        tables.update(dict.fromkeys(players, country))
        found.players.update(players)
        size = Counter(tables.values())[country]
        found.largest_table = max(found.largest_table, size)
        if not forced:
            found.largest_table_unforced = max(found.largest_table_unforced, size)

    for event in (event for commit in commits for event in commit.events):
        # Protobuf's classes are slow to match, and nearly all events are of none of these.
        if type(event) not in _READ:
            continue
        match event:
            case MoveBegun():
                found.moves += 1
            case QuestionAsked() if event.question.kind == JOURNEY:
                must_leave[event.question.player] = event.question.forced
            case TableOpened():
                seat(event.players, event.country, forced=False)
            case Admitted() if event.from_country != event.country:
                if event.reason in (*_BY_CARD, *_BY_THROW):
                    found.travellers.add(event.player)
                by_double = event.reason in _BY_THROW and must_leave.get(event.player, False)
                seat([event.player], event.country, forced=by_double or event.reason in _BY_CARD)
            case CitizenshipGranted():
                found.naturalized.add(event.player)
            case PlayerLeft():
                tables.pop(event.player, None)
                if event.reason == "bankrupt":
                    found.bankrupt.add(event.player)
    return found


_READ = {MoveBegun, QuestionAsked, TableOpened, Admitted, CitizenshipGranted, PlayerLeft}


@dataclass(frozen=True)
class PlayerFigures:
    """Of many games. A player counts once in each share, however often the thing befell them."""

    moves_a_player: float
    percent_who_travel: float  # abroad
    percent_who_gain_citizenship: float
    percent_who_go_bankrupt: float
    largest_table: int
    largest_table_median: int  # of each game's largest
    largest_table_unforced: int


def figures_of(games: Sequence[Experience]) -> PlayerFigures:
    players = max(1, sum(len(game.players) for game in games))

    def a_player(counts: Iterable[int], scale: int = 100) -> float:
        return round(scale * sum(counts) / players, 1)

    return PlayerFigures(
        moves_a_player=a_player((game.moves for game in games), scale=1),
        percent_who_travel=a_player(len(game.travellers) for game in games),
        percent_who_gain_citizenship=a_player(len(game.naturalized) for game in games),
        percent_who_go_bankrupt=a_player(len(game.bankrupt) for game in games),
        largest_table=max(game.largest_table for game in games),
        largest_table_median=median_high(game.largest_table for game in games),
        largest_table_unforced=max(game.largest_table_unforced for game in games),
    )
