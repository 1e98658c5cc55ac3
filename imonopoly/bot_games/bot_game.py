"""One game played by bots, at fifteen game seconds to a move. Where all move at once, theirs overlap."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from coordinator.state import Phase
from imonopoly.bot_games.experience import Experience, experience_of
from imonopoly.bot_games.lazy_board_view import IN_STATE, LazyBoardView
from imonopoly.players.bots import BotPool
from imonopoly.players.bots.market_styles import EVERY_STYLE, Style
from imonopoly.storage.in_memory_game import InMemoryGame
from ledger.core import COORDINATOR
from ledger.log import Commit
from ledger.reasons import Cause, Journey
from ledger.refusals import Why
from protos import board_events_pb2 as board
from protos import coordinator_events_pb2 as world
from protos import orders_pb2 as orders
from protos.commands_pb2 import Command, Start
from protos.value_types import PlayerId
from protos.views_pb2 import BoardView

MOVE_MS = 15_000
MOST_COMMANDS_AT_ONE_TIME = 100_000

# A bot may guess wrongly at a silent claim, and cannot know what the boards will say of a trade.
_MAY_BE_REFUSED = ("make_offer", "accept_offer")


class Stuck(Exception):
    pass


@dataclass
class Outcome:
    finished: bool = False
    counts: Counter[str] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    experience: Experience | None = None  # not measured under faults, which undo and correct at random


class Timed(NamedTuple):
    """What the facilitator does, and when. It may be refused, as in a game that has ended sooner."""

    at_ms: int
    command: (
        Command | Callable[[InMemoryGame], Iterable[Command]]
    )  # or what gives commands to suit the moment


class BotRun:
    def __init__(
        self,
        game: InMemoryGame,
        seed: str,
        schedule: Iterable[Timed] = (),
        styles: Sequence[Style] = EVERY_STYLE,
    ) -> None:
        self._schedule = deque(sorted(schedule, key=lambda timed: timed.at_ms))
        self._game = game
        self._pool = BotPool(seed, styles, IN_STATE)
        self._outcome = Outcome()
        self._free_ms = dict[str, int]()  # when the last move is over, by table or else by player
        self._throwers: dict[str, dict[str, int]] = {}
        self._commands_now = 0

    def play(self, first: Command | None = None) -> Outcome:
        """`first` sets it going, and is a start unless it is given."""
        game, outcome = self._game, self._outcome
        commits: list[Commit] = []
        for ledger in game.ledgers.values():
            ledger.listeners.append(commits.append)
        game.live_boards = {id: cast(BoardView, LazyBoardView(board)) for id, board in game.boards.items()}
        try:
            self._submit(first or Command(start=Start(waive_passports=True)))
            while self._respond() is not Phase.ENDED:
                self._go_on()
            outcome.finished = True
        except Stuck as stuck:
            outcome.problems.append(str(stuck))
        game.live_boards = {}
        count_highlights(outcome.counts, *commits)
        outcome.experience = experience_of(commits)
        outcome.problems.extend(game.problems())
        return outcome

    def _respond(self) -> Phase:
        changed = self._game.changed
        while changed:
            ledger = next(iter(changed))
            del changed[ledger]
            self._throwers.pop(ledger, None)
            if command := self._pool.respond(self._game, ledger):
                self._submit(command)
                changed[ledger] = None
            elif ledger == COORDINATOR:
                self._trade()
        return self._game.coordinator.state.phase

    def _trade(self) -> None:
        for player in self._pool.due_at_market(self._game):
            for command in self._pool.look_at_market(self._game, player):
                self._submit(command)

    def _go_on(self) -> None:
        game = self._game
        turn: tuple[int, str, str] | None = None
        # Bots are never late: a deadline counts only where no bot is on its way to the table's throw.
        unattended = [COORDINATOR]
        for country in game.countries:
            if not (soonest := self._next_throw(country)):
                unattended.append(country)
            elif not turn or soonest[0] < turn[0]:
                turn = soonest
        deadline = game.next_deadline(unattended)
        if self._schedule and all(self._schedule[0].at_ms <= due[0] for due in (turn, deadline) if due):
            at_ms, command = self._schedule.popleft()
            self._advance_to(at_ms)
            for each in [command] if isinstance(command, Command) else command(game):
                game.submit(each)
        elif deadline and (not turn or deadline[0] <= turn[0]):
            self._advance_to(deadline[0])
            game.time_out(*deadline)
        elif turn:
            self._advance_to(turn[0])
            self._take_turn(*turn[1:])
        else:
            raise Stuck("no bot and no deadline can move the game on")

    def _next_throw(self, country: str) -> tuple[int, str, str] | None:
        """Gives when, where and by whom."""
        if country not in self._throwers:
            self._throwers[country] = self._pool.throwers(self._game, country)
        state, soonest = self._game.boards[country].state, None
        for player, opens_ms in self._throwers[country].items():
            is_moving = state.turn_of(PlayerId(player)).move
            free_ms = 0 if is_moving else self._free_ms.get(player if state.together else country, 0)
            at_ms = max(self._game.time.now_ms, opens_ms, free_ms)
            if not soonest or at_ms < soonest[0]:
                soonest = at_ms, country, player
        return soonest

    def _take_turn(self, country: str, player: str) -> None:
        state = self._game.boards[country].state
        moves = state.moves
        if not (command := self._pool.take_turn(self._game, country, player)):
            raise Stuck(f"the bot whose turn it is in {country} does nothing")
        self._submit(command)
        if state.moves > moves:
            self._free_ms[player if state.together else country] = self._game.time.now_ms + MOVE_MS

    def _advance_to(self, at_ms: int) -> None:
        if at_ms > self._game.time.now_ms:
            self._game.time.now_ms, self._commands_now = at_ms, 0

    def _submit(self, command: Command) -> None:
        self._commands_now += 1
        if self._commands_now > MOST_COMMANDS_AT_ONE_TIME:
            raise Stuck("the bots go round in circles")
        answer = self._game.submit(command, command.player or "facilitator")
        if not answer.HasField("refusal") or answer.refusal.key == f"refusal.{Why.NO_CLAIM}":
            return
        if (kind := command.WhichOneof("kind")) not in _MAY_BE_REFUSED:
            said = self._game.translator().say(answer.refusal)
            raise Stuck(f"{kind} was offered to {command.player} and then refused: {said}")


def count_highlights(counts: Counter[str], *commits: Commit) -> None:
    for event in [event for commit in commits for event in commit.events if type(event) in _HIGHLIGHTS]:
        name, counts_as_one = _HIGHLIGHTS[type(event)]
        counts[name] += counts_as_one(event)


_HIGHLIGHTS: dict[type, tuple[str, Callable[[Any], bool]]] = {
    board.DiceThrown: ("throws", lambda event: True),
    board.TokenMoved: ("journeys", lambda event: event.reason == Cause.RAILROAD),
    orders.Admitted: ("journeys", lambda event: event.reason != Journey.LATECOMER),
    world.CitizenshipGranted: ("citizenships", lambda event: True),
    orders.Nationalized: ("nationalizations", lambda event: True),
    world.TradeEnded: ("trades", lambda event: event.reason == "settled"),
    orders.PlayerLeft: ("bankruptcies", lambda event: event.reason == "bankrupt"),
}
