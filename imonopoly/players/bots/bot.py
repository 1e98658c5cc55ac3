"""One bot's preferences and memory, and its view of the room.

A bot thinks in dollars: sums in the first country's currency, at that edition's scale. They are
estimates, so floats will do.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from imonopoly.players.bots.lookups import IN_VIEWS, Lookups
from imonopoly.players.bots.market_styles import EVERY_STYLE, Style, Trader
from imonopoly.players.bots.ownership import Ownership
from imonopoly.room import Room, boards
from ledger.copies import copy
from protos.commands_pb2 import Command
from protos.game_pb2 import Square
from protos.value_types import Money
from protos.views_pb2 import Action, BoardView, DeedView, WorldView

DEPOSIT_WAIT_MS = 1000


@dataclass
class Bot:
    player: str
    random: Random
    reserve: float  # the cash that it likes to keep
    bid_share: float  # the share of a list price that it will bid
    trader: Trader
    turns: int = 0
    done_this_turn: set[tuple[str, str]] = field(default_factory=set)
    offers_made: Counter[tuple[str, int]] = field(default_factory=Counter)
    proposed_at_turn: dict[str, int] = field(default_factory=dict)
    funded_question: tuple[str, int] | None = None
    expected: tuple[str, int, int] | None = None  # a deposit: where, the cash before it, and until when
    offer_awaited_ms: int = 0  # until when it holds up its turn for an answer

    @classmethod
    def create(cls, player: str, seed: str, styles: Sequence[Style] = EVERY_STYLE) -> "Bot":
        random = Random(f"{seed}/{player}")
        reserve, bid_share = random.uniform(100, 350), random.uniform(0.6, 1.1)
        return cls(player, random, reserve, bid_share, Trader.create(player, seed, styles))

    def first_time(self, what: str, where: str = "") -> bool:
        """Is true once a turn for each thing, so that no attempt is repeated for ever."""
        done = (what, where) in self.done_this_turn
        self.done_this_turn.add((what, where))
        return not done


class SharedKnowledge:
    """The rates and the ownership of each board, worked out once for all the bots of a game."""

    def __init__(self, lookups: Lookups = IN_VIEWS) -> None:
        self.lookups = lookups
        self.dollar: dict[str, float] = {}  # in each country's units
        self.ownerships: dict[str, Ownership] = {}
        self._in_lobby = True

    def update(self, room: Room, world: WorldView) -> None:
        nations = world.nations
        scale = room.countries[nations[0].country].edition.scale if nations else 1
        self.dollar = {n.country: scale * n.rate.numerator / n.rate.denominator for n in nations}
        if self._in_lobby:  # the tables may still change there
            self.ownerships.clear()
        self._in_lobby = world.phase == "lobby"
        for country in room.countries.keys() - self.ownerships.keys():
            self.ownerships[country] = Ownership(room.countries[country].edition)


class BotView:
    """The room as one bot sees it while it makes one decision."""

    __slots__ = (
        "_cash_of",
        "_current",
        "_dollar",
        "_ownerships",
        "_total_cash",
        "boards",
        "bot",
        "me",
        "room",
    )

    def __init__(self, room: Room, bot: Bot, shared: SharedKnowledge) -> None:
        self.room = room
        self.bot = bot
        self.me = bot.player
        self.boards = list(boards(room))
        self._cash_of = shared.lookups.cash
        self._dollar = shared.dollar
        self._ownerships = shared.ownerships
        self._current: dict[str, Ownership] = {}
        self._total_cash: float | None = None

    def dollars(self, amount: float, country: str) -> float:
        return amount / self._dollar[country]

    def units(self, dollars: float, country: str) -> int:
        return int(dollars * self._dollar[country])

    def cash(self, board: BoardView) -> int:
        return self._cash_of(board, self.me)

    def cash_in(self, country: str) -> int:
        return self.cash(board) if (board := self.room.board(country)) else 0

    def salary(self, country: str) -> float:
        """In dollars. The market may have changed it from what is printed on the board (X8, X9)."""
        paid = (each.salary for each in self.room.world().market.currencies if each.country == country)
        return self.dollars(next(paid, self.room.countries[country].edition.salary), country)

    def total_cash(self) -> float:
        if self._total_cash is None:
            self._total_cash = 0
            for board in self.boards:
                self._total_cash += self._cash_of(board, self.me) / self._dollar[board.country]
        return self._total_cash

    def spare_cash(self) -> float:
        return self.total_cash() - self.bot.reserve

    def square(self, country: str, number: int) -> Square:
        return self._ownerships[country].squares[number]

    def ownership(self, board: BoardView) -> Ownership:
        if (country := board.country) not in self._current:
            self._current[country] = self._ownerships[country].of(board.deeds)
        return self._current[country]

    def group_owners(self, board: BoardView, number: int) -> dict[int, str]:
        """Gives the owner of each square in a deed's group. The bank is the empty string."""
        ownership = self.ownership(board)
        return {n: ownership.owners.get(n, "") for n in ownership.groups[number]}

    def completes(self, board: BoardView, number: int, player: str) -> bool:
        """Whether the player has, or would have with this street, all of its group."""
        ownership = self.ownership(board)
        others = (n for n in ownership.groups[number] if n != number)
        return number in ownership.streets and all(ownership.owners.get(n) == player for n in others)

    def my_deeds(self, board: BoardView) -> list[DeedView]:
        ownership = self.ownership(board)
        return [ownership.deeds[number] for number in ownership.holdings[self.me]]

    def offered(self, ledger: str, kind: str) -> Sequence[Action]:
        return self.room.actions(ledger, self.me, kind)

    def first_offered(self, ledger: str, kind: str) -> Command | None:
        offered = self.room.actions(ledger, self.me, kind)
        return offered[0].command if offered else None

    def exchange_for(self, board: BoardView, amount: int) -> Command | None:
        """Changes money abroad so as to have `amount` on this board."""
        abroad = [other for other in self.boards if other.country != board.country]
        richest = max(abroad, key=lambda other: self.dollars(self.cash(other), other.country), default=None)
        if not richest or (lacking := amount - self.cash(board)) <= 0:
            return None
        needed = self.units(self.dollars(lacking + 1, board.country), richest.country) + 1
        for action in self.offered(richest.country, "exchange"):
            if board.country in action.countries and needed <= action.most:
                command = copy(action.command)
                command.exchange.to_country, command.exchange.amount = board.country, Money(needed)
                until_ms = self.room.now_ms(board.country) + DEPOSIT_WAIT_MS
                self.bot.expected = (board.country, self.cash(board), until_ms)
                return command
        return None

    def awaits_deposit(self) -> bool:
        if self.bot.expected:
            country, before, until_ms = self.bot.expected
            board = self.room.board(country)
            if board and self.cash(board) == before and self.room.now_ms(country) < until_ms:
                return True
        self.bot.expected = None
        return False
