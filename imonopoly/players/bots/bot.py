"""One bot's temperament and memory, and how it sizes up the room.

A bot thinks in dollars: sums in the first country's currency, at that edition's scale. They are
estimates, so floats will do.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from imonopoly.players.bots.ownership import Ownership
from imonopoly.room import Room, boards, cash_of
from ledger.copies import copy
from protos.commands_pb2 import Command
from protos.game_pb2 import Square
from protos.views_pb2 import Action, BoardView, DeedView, WorldView

DEPOSIT_PATIENCE_MS = 1000


@dataclass
class Bot:
    player: str
    random: Random
    reserve: float  # the cash that it likes to keep
    keenness: float  # how much of a list price it will bid
    turns: int = 0
    done_this_turn: set[tuple[str, str]] = field(default_factory=set)
    offers_made: Counter[tuple[str, int]] = field(default_factory=Counter)
    proposed_at_turn: dict[str, int] = field(default_factory=dict)
    funded_question: tuple[str, int] | None = None
    expected: tuple[str, int, int] | None = None  # a deposit: where, the cash before it, and until when
    offer_awaited_ms: int = 0  # until when it holds up its turn for an answer

    @classmethod
    def born(cls, player: str, seed: str) -> "Bot":
        random = Random(f"{seed}/{player}")
        return cls(player, random, reserve=random.uniform(100, 350), keenness=random.uniform(0.6, 1.1))

    def first_time(self, what: str, where: str = "") -> bool:
        """True once a turn for each thing, so that no attempt is repeated for ever."""
        done = (what, where) in self.done_this_turn
        self.done_this_turn.add((what, where))
        return not done


class SharedKnowledge:
    """What all the bots of a game know alike."""

    def __init__(self) -> None:
        self.dollar: dict[str, float] = {}  # in each country's units
        self.surveys: dict[str, Ownership] = {}
        self._in_lobby = True

    def revise(self, room: Room, world: WorldView) -> None:
        nations = world.nations
        scale = room.countries[nations[0].country].edition.scale if nations else 1
        self.dollar = {n.country: scale * n.rate.numerator / n.rate.denominator for n in nations}
        if self._in_lobby:  # where the tables may have changed
            self.surveys.clear()
        self._in_lobby = world.phase == "lobby"
        for country in room.countries.keys() - self.surveys.keys():
            self.surveys[country] = Ownership(room.countries[country].edition)


class Outlook:
    """The room through one bot's eyes, for one decision."""

    def __init__(self, room: Room, mind: Bot, atlas: SharedKnowledge) -> None:
        self.room = room
        self.mind = mind
        self.me = mind.player
        self._dollar = atlas.dollar
        self._surveys = atlas.surveys
        self._surveyed: dict[str, Ownership] = {}
        self._liquid: float | None = None

    def dollars(self, amount: float, country: str) -> float:
        return amount / self._dollar[country]

    def units(self, dollars: float, country: str) -> int:
        return int(dollars * self._dollar[country])

    def cash(self, board: BoardView) -> int:
        return cash_of(board, self.me)

    def liquid(self) -> float:
        if self._liquid is None:
            self._liquid = 0
            for board in boards(self.room):
                self._liquid += cash_of(board, self.me) / self._dollar[board.country]
        return self._liquid

    def spare(self) -> float:
        return self.liquid() - self.mind.reserve

    def square(self, country: str, number: int) -> Square:
        return self._surveys[country].squares[number]

    def survey(self, board: BoardView) -> Ownership:
        if (country := board.country) not in self._surveyed:
            self._surveyed[country] = self._surveys[country].of(board.deeds)
        return self._surveyed[country]

    def group_owners(self, board: BoardView, number: int) -> dict[int, str]:
        """The squares of a deed's group, and who owns each; the bank is the empty string."""
        survey = self.survey(board)
        return {n: survey.owners.get(n, "") for n in survey.groups[number]}

    def completes(self, board: BoardView, number: int, player: str) -> bool:
        """Whether the player has, or would have with this street, all of its group."""
        survey = self.survey(board)
        others = (n for n in survey.groups[number] if n != number)
        return number in survey.streets and all(survey.owners.get(n) == player for n in others)

    def my_deeds(self, board: BoardView) -> list[DeedView]:
        survey = self.survey(board)
        return [survey.deeds[number] for number in survey.holdings[self.me]]

    def offered(self, ledger: str, kind: str) -> Sequence[Action]:
        return self.room.actions(ledger, self.me, kind)

    def take(self, ledger: str, kind: str) -> Command | None:
        offered = self.room.actions(ledger, self.me, kind)
        return offered[0].command if offered else None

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
