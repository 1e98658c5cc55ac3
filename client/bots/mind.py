"""One bot's temperament and memory, and how it sizes up the room.

A bot thinks in dollars: sums in the first country's currency, at that edition's scale. They are
estimates, so floats will do.
"""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from random import Random

from client.room import Room, boards, cash_of
from protos.commands_pb2 import Command
from protos.game_pb2 import Square
from protos.views_pb2 import Action, BoardView, DeedView

DEPOSIT_PATIENCE_MS = 1000


@dataclass
class Mind:
    player: str
    random: Random
    reserve: float  # the cash that it likes to keep
    keenness: float  # how much of a list price it will bid
    turns: int = 0
    done_this_turn: set[tuple[str, str]] = field(default_factory=set)
    offers_made: Counter[tuple[str, int]] = field(default_factory=Counter)
    proposed_at_turn: dict[str, int] = field(default_factory=dict)
    groups: dict[tuple[str, str], list[int]] = field(default_factory=dict)  # by country and colour
    funded_question: tuple[str, int] | None = None
    expected: tuple[str, int, int] | None = None  # a deposit: where, the cash before it, and until when

    @classmethod
    def born(cls, player: str, seed: str) -> "Mind":
        random = Random(f"{seed}/{player}")
        return cls(player, random, reserve=random.uniform(100, 350), keenness=random.uniform(0.6, 1.1))

    def first_time(self, what: str, where: str = "") -> bool:
        """True once a turn for each thing, so that no attempt is repeated for ever."""
        done = (what, where) in self.done_this_turn
        self.done_this_turn.add((what, where))
        return not done


class Outlook:
    """The room through one bot's eyes, for one decision."""

    def __init__(self, room: Room, mind: Mind) -> None:
        self.room = room
        self.mind = mind
        self.me = mind.player
        self._owners: dict[str, dict[int, str]] = {}
        self._liquid: float | None = None
        nations = room.world().nations
        scale = room.countries[nations[0].country].edition.scale
        self._dollar = {n.country: scale * n.rate.numerator / n.rate.denominator for n in nations}

    def dollars(self, amount: float, country: str) -> float:
        return amount / self._dollar[country]

    def units(self, dollars: float, country: str) -> int:
        return int(dollars * self._dollar[country])

    def cash(self, board: BoardView) -> int:
        return cash_of(board, self.me)

    def liquid(self) -> float:
        if self._liquid is None:
            self._liquid = sum(self.dollars(self.cash(board), board.country) for board in boards(self.room))
        return self._liquid

    def spare(self) -> float:
        return self.liquid() - self.mind.reserve

    def square(self, country: str, number: int) -> Square:
        return self.room.countries[country].edition.squares[number]

    def group_owners(self, board: BoardView, number: int) -> dict[int, str]:
        """The squares of a deed's group, and who owns each; the bank is the empty string."""
        squares = self.room.countries[board.country].edition.squares
        if board.country not in self._owners:
            self._owners[board.country] = {deed.square: deed.owner for deed in board.deeds}
        owners = self._owners[board.country]
        group = squares[number].group
        groups = self.mind.groups
        if (board.country, group) not in groups:
            groups[board.country, group] = [n for n, square in enumerate(squares) if square.group == group]
        return {n: owners.get(n, "") for n in groups[board.country, group]}

    def completes(self, board: BoardView, number: int, player: str) -> bool:
        """Whether the player has, or would have with this street, all of its group."""
        if self.square(board.country, number).kind != "street":
            return False
        return all(owner == player for n, owner in self.group_owners(board, number).items() if n != number)

    def my_deeds(self, board: BoardView) -> list[DeedView]:
        return [deed for deed in board.deeds if deed.owner == self.me]

    def offered(self, ledger: str, kind: str) -> Sequence[Action]:
        return self.room.actions(ledger, self.me, kind)

    def take(self, ledger: str, kind: str) -> Command | None:
        return next((copy(action.command) for action in self.offered(ledger, kind)), None)

    def fetch(self, board: BoardView, amount: int) -> Command | None:
        """Changes money abroad so as to have `amount` on this board."""
        elsewhere = [other for other in boards(self.room) if other.country != board.country]
        richest = max(
            elsewhere, key=lambda other: self.dollars(self.cash(other), other.country), default=None
        )
        if not richest or (lacking := amount - self.cash(board)) <= 0:
            return None
        needed = self.units(self.dollars(lacking + 1, board.country), richest.country) + 1
        for action in self.offered(richest.country, "exchange"):
            if board.country in action.countries and needed <= action.most:
                command = copy(action.command)
                command.exchange.to_country, command.exchange.amount = board.country, needed
                until_ms = self.room.now_ms(board.country) + DEPOSIT_PATIENCE_MS
                self.mind.expected = (board.country, self.cash(board), until_ms)
                return command
        return None

    def awaits_deposit(self) -> bool:
        if self.mind.expected:
            country, before, until_ms = self.mind.expected
            board = self.room.board(country)
            if board and self.cash(board) == before and self.room.now_ms(country) < until_ms:
                return True
        self.mind.expected = None
        return False
