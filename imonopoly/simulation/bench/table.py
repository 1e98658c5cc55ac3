"""One table's players. They act only on what their own screens offer, and only once all show the same.

They buy what they can afford, pass at auctions, settle their debts and take some of the journeys that they
are offered. They neither build nor trade, which is no part of a move, and so the game goes on for ever.
"""

import asyncio
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from imonopoly.simulation.bench.counts import Counts
from imonopoly.simulation.bench.screen import BenchScreen
from protos.commands_pb2 import Answer, Command
from protos.views_pb2 import BoardView

PREFERRED = ("settle", "buy", "decline", "pass_bid", "pay_fine", "throw_dice")
TRAVEL_CHANCE = 0.5
AFTER_A_REFUSAL_SECONDS = 0.01


@dataclass
class Shared:
    """What all tables share."""

    seats: int
    random: Random
    phones: dict[str, BenchScreen] = field(default_factory=dict)  # by player
    tables: dict[str, "BenchTable"] = field(default_factory=dict)
    counts: Counts = field(default_factory=Counts)


class BenchTable:
    def __init__(self, shared: Shared, country: str) -> None:
        self.country = country
        self.seated: list[str] = []
        self.own_screen: BenchScreen | None = None
        self._shared = shared
        self._board = BoardView()  # the latest that any screen has
        self._screens: list[BenchScreen] = []  # which must show it
        self._expected: dict[str, float] = {}  # travellers, and when each tapped
        self._answered_at = 0  # a position
        self._is_sending = self._has_thrown = False
        self._awaits_throw = asyncio.Event()

    def see(self, screen: BenchScreen, board: BoardView) -> None:
        screen.positions[self.country] = board.position
        if board.position > self._board.position:
            self._board, self.seated = board, [seat.player for seat in board.seats]
            self._awaits_throw.clear()
        self._react()

    async def move(self) -> None:
        """A throw, and every command until the table's screens all show that it waits for the next."""
        await self._until_throw_is_awaited()
        self._has_thrown = False
        while not self._has_thrown:  # it is refused if a traveller has arrived meanwhile
            thrower = self._board.question.player
            self._send(thrower, self._offers(thrower)["throw_dice"])
            await self._until_throw_is_awaited()
        self._shared.counts.screens += len(self._screens)

    async def _until_throw_is_awaited(self) -> None:
        while not self._awaits_throw.is_set():
            await self._awaits_throw.wait()

    def _react(self) -> None:
        if self._awaits_throw.is_set() or not self._is_shown():
            return
        self._note_arrivals()
        if self._is_sending or self._board.position < self._answered_at:
            return
        for player in self._awaited():
            if command := self._answer_of(player):
                self._send(player, command)
                return
        if self._board.question.kind == "throw" and not self._board.debts:
            self._awaits_throw.set()

    def _is_shown(self) -> bool:
        phones, position = self._shared.phones, self._board.position
        if not all(player in phones for player in self.seated):
            return False  # they are still connecting
        self._screens = [*(phones[player] for player in self.seated), *filter(None, [self.own_screen])]
        return all(screen.positions.get(self.country, 0) >= position for screen in self._screens)

    def _note_arrivals(self) -> None:
        for player in self._expected.keys() & self.seated if self._expected else ():
            self._shared.counts.journeys.append(time.perf_counter() - self._expected.pop(player))

    def _awaited(self) -> Iterator[str]:
        board = self._board
        yield from (debt.debtor for debt in board.debts)
        yield from board.auction.bidders
        if board.question.kind not in ("", "throw"):
            yield board.question.player

    def _answer_of(self, player: str) -> Command | None:
        question = self._board.question
        if question.kind == "journey" and question.player == player and (chosen := self._journey(player)):
            return chosen
        offers = self._offers(player)
        preferred = PREFERRED[:-1] if question.kind == "throw" else PREFERRED  # such a throw is the next move
        return next((offers[kind] for kind in preferred if kind in offers), None)

    def _offers(self, player: str) -> Mapping[str | None, Command]:
        return {command.WhichOneof("kind"): command for command in self._commands(player)}

    def _commands(self, player: str) -> Iterator[Command]:
        phone = self._shared.phones.get(player)
        commands = (action.command for action in phone.picture.actions) if phone else ()
        return (command for command in commands if command.country == self.country)

    def _journey(self, player: str) -> Command | None:
        """From a full table to the emptiest, so that each stays about as large as was asked for."""
        shared, forced = self._shared, self._board.question.forced
        others = [table for table in shared.tables.values() if table is not self]
        goal = min(others, key=lambda table: (table._head_count(), shared.random.random()), default=self)
        is_full = len(self.seated) >= max(shared.seats, 2)
        may_go = is_full and goal is not self and goal._head_count() <= shared.seats
        goes = forced or (may_go and shared.random.random() < TRAVEL_CHANCE)
        wanted = (
            command
            for command in self._commands(player)
            if (command.travel.to_country == goal.country if goes else command.HasField("stay"))
        )
        # A card may name the country.
        return next(wanted, None) or self._offers(player).get("travel")

    def _head_count(self) -> int:
        return len(self.seated) + len(self._expected)

    def _send(self, player: str, command: Command) -> None:
        is_throw = self._awaits_throw.is_set()
        self._is_sending = True
        self._awaits_throw.clear()
        if goal := self._shared.tables.get(command.travel.to_country):
            goal._expected[player] = time.perf_counter()

        def take(answer: Answer) -> None:
            if answer.HasField("refusal"):
                self._shared.counts.refusals += 1
                if goal:
                    goal._expected.pop(player, None)
                asyncio.get_running_loop().call_later(AFTER_A_REFUSAL_SECONDS, self._carry_on)
            else:
                self._shared.counts.commands += 1
                self._answered_at, self._has_thrown = answer.position, self._has_thrown or is_throw
                self._carry_on()

        self._shared.phones[player].submit(command, take)

    def _carry_on(self) -> None:
        self._is_sending = False
        self._react()
