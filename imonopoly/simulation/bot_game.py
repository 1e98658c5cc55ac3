"""One game played by bots, at fifteen game seconds to a move."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from client.bots import Troupe
from coordinator.state import Phase
from imonopoly.simulation.local_game import LocalGame
from ledger.log import Commit
from ledger.reasons import Cause, Journey
from ledger.refusals import Why
from protos import board_events_pb2 as board
from protos import coordinator_events_pb2 as world
from protos import orders_pb2 as orders
from protos.commands_pb2 import Command, Start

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


class BotGame:
    def __init__(self, game: LocalGame, seed: str) -> None:
        self._game = game
        self._troupe = Troupe(seed)
        self._outcome = Outcome()
        self._free_ms = dict.fromkeys(game.countries, 0)  # when each table's last move is over
        self._opens_ms: dict[str, int | None] = {}
        self._commands_now = 0
        for ledger in game.ledgers.values():
            ledger.listeners.append(partial(count_highlights, self._outcome.counts))

    def play(self) -> Outcome:
        game, outcome = self._game, self._outcome
        try:
            self._submit(Command(start=Start(waive_passports=True)))
            while self._respond() is not Phase.ENDED:
                self._go_on()
            outcome.finished = True
        except Stuck as stuck:
            outcome.problems.append(str(stuck))
        outcome.problems.extend(game.problems())
        return outcome

    def _respond(self) -> Phase:
        game = self._game
        while game.changed:
            ledger = next(iter(game.changed))
            del game.changed[ledger]
            self._opens_ms.pop(ledger, None)
            if command := self._troupe.respond(game, ledger):
                self._submit(command)
                game.changed[ledger] = None
        return game.coordinator.state.phase

    def _go_on(self) -> None:
        game = self._game
        turns = (
            (at_ms, country) for country in game.countries if (at_ms := self._turn_ms(country)) is not None
        )
        turn, deadline = min(turns, key=lambda turn: turn[0], default=None), game.next_deadline()
        # Bots are never late: a deadline counts only if no bot is on its way to that table's throw.
        if deadline and (not turn or (deadline[0] <= turn[0] and self._opens_ms.get(deadline[1]) is None)):
            self._advance_to(deadline[0])
            game.time_out(*deadline)
        elif turn:
            self._advance_to(turn[0])
            self._take_turn(turn[1])
        else:
            raise Stuck("no bot and no deadline can move the game on")

    def _turn_ms(self, country: str) -> int | None:
        if country not in self._opens_ms:
            self._opens_ms[country] = self._troupe.opens_ms(self._game, country)
        if (opens_ms := self._opens_ms[country]) is None:
            return None
        in_progress = self._game.boards[country].state.move
        return max(self._game.time.now_ms, opens_ms, 0 if in_progress else self._free_ms[country])

    def _take_turn(self, country: str) -> None:
        state = self._game.boards[country].state
        moves = state.moves
        if not (command := self._troupe.take_turn(self._game, country)):
            raise Stuck(f"the bot whose turn it is in {country} does nothing")
        self._submit(command)
        if state.moves > moves:
            self._free_ms[country] = self._game.time.now_ms + MOVE_MS

    def _advance_to(self, at_ms: int) -> None:
        if at_ms > self._game.time.now_ms:
            self._game.time.now_ms, self._commands_now = at_ms, 0

    def _submit(self, command: Command) -> None:
        self._commands_now += 1
        if self._commands_now > MOST_COMMANDS_AT_ONE_TIME:
            raise Stuck("the bots go round in circles")
        refusal = self._game.submit(command, actor=command.player or "facilitator").refusal
        kind = command.WhichOneof("kind")
        if refusal.key and kind not in _MAY_BE_REFUSED and refusal.key != f"refusal.{Why.NO_CLAIM}":
            said = self._game.speaker().say(refusal)
            raise Stuck(f"{kind} was offered to {command.player} and then refused: {said}")


def count_highlights(counts: Counter[str], commit: Commit) -> None:
    for event in commit.events:
        match event:
            case board.DiceThrown():
                counts["throws"] += 1
            case board.TokenMoved():
                counts["journeys"] += event.reason == Cause.RAILROAD
            case orders.Admitted():
                counts["journeys"] += event.reason != Journey.LATECOMER
            case world.CitizenshipGranted():
                counts["citizenships"] += 1
            case orders.Nationalized():
                counts["nationalizations"] += 1
            case world.TradeEnded():
                counts["trades"] += event.reason == "settled"
            case orders.PlayerLeft():
                counts["bankruptcies"] += event.reason == "bankrupt"
