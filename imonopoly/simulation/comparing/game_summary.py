"""How one game went: its length, who began, who led and who won, and how unequal the players' wealth was."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from board_node.rules.holdings import deed_worth
from board_node.state import BoardState
from coordinator.features.market.loans import with_market
from imonopoly.reports.debrief.gini_and_lorenz import gini
from imonopoly.simulation.series import LIMITS
from imonopoly.storage.in_memory_game import InMemoryGame
from ledger.log import Commit
from ledger.money import net_worth, rounded_down
from protos.board_events_pb2 import DiceThrown
from protos.coordinator_events_pb2 import GameEnded
from protos.value_types import Party, PlayerId

WorthByPlayer = dict[PlayerId, int]


@dataclass(frozen=True)
class GameSummary:
    moves: int
    ending: str
    gini_halfway: float
    gini_at_end: float
    leader_won: float  # whoever was richest at half of the moves. A tie counts in part
    first_won: float  # whoever threw first at a table
    fair_share: float  # what `first_won` would average if going first made no difference

    @property
    def is_cut_off(self) -> bool:
        return self.ending in LIMITS


class GameSummarizer:
    """It must be made before the game starts."""

    def __init__(self, game: InMemoryGame) -> None:
        self._game = game
        self._players = list(game.coordinator.state.players)
        self._first: dict[str, str] = {}  # by country
        self._rounds: list[WorthByPlayer] = []  # as each began
        self._winners: list[str] = []
        game.coordinator.listeners.append(self._see_world)
        for country, board in game.boards.items():
            board.listeners.append(partial(self._see_board, country))

    def summary(self) -> GameSummary:
        """It must be called after the game has ended."""
        at_end = self._net_worths()
        halfway = self._rounds[len(self._rounds) // 2] if self._rounds else at_end
        leaders = {player for player, worth in halfway.items() if worth == max(halfway.values())}
        firsts, winners = set(self._first.values()), set(self._winners)
        return GameSummary(
            moves=self._moves(),
            ending=self._game.coordinator.state.ending,
            gini_halfway=float(gini(halfway.values())),
            gini_at_end=float(gini(at_end.values())),
            leader_won=len(leaders & winners) / len(leaders) / len(winners),
            first_won=len(firsts & winners) / len(winners),
            fair_share=len(firsts) / len(self._players),
        )

    def _see_world(self, commit: Commit) -> None:
        for event in commit.events:
            if isinstance(event, GameEnded):
                self._winners = list(event.winners)

    def _see_board(self, country: str, commit: Commit) -> None:
        if throw := next((event for event in commit.events if isinstance(event, DiceThrown)), None):
            self._first.setdefault(country, throw.player)
            if self._moves() > len(self._rounds) * len(self._players):
                self._rounds.append(self._net_worths())

    def _moves(self) -> int:
        return sum(board.state.moves for board in self._game.boards.values())

    def _net_worths(self) -> WorthByPlayer:
        held = {country: _at_cost(board.state) for country, board in self._game.boards.items()}
        world = self._game.coordinator.state
        counted = with_market(world, held)
        return {player: rounded_down(net_worth(player, counted, world.rates)) for player in self._players}


def _at_cost(state: BoardState) -> Counter[Party]:
    """Rule sets count wealth in ways of their own, so a comparison counts all of them at cost."""
    held = Counter(state.balances)
    for deed in state.deeds.values():
        if deed.owner:
            held[deed.owner] += deed_worth(state, deed)
    return held
