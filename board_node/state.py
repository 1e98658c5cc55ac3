"""The state that a board's rules share. Only events change it."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from ledger.money import cost
from ledger.state import State
from protos.board_events_pb2 import Step
from protos.game_pb2 import Card, Edition, Settings, Square
from protos.orders_pb2 import Estate, Inquiry, Leg, Neighbour, Recall
from protos.value_types import NO_MONEY, NOBODY, NOWHERE, CountryId, Money, Party, PlayerId
from protos.views_pb2 import Auction, BoardView, Claim, Debt, Question, Round

if TYPE_CHECKING:
    from board_node.rule_set import RuleSet

HOTEL = 5
MISSES_TO_BE_ABSENT = 2


@dataclass(slots=True)
class Token:
    square: int
    in_jail: bool
    journey: int
    ready_ms: int
    missed: int = 0  # deadlines in a row
    jail_throws: int = 0
    moved_by: str = ""  # what brought it to its square, if it did not arrive there


@dataclass(slots=True)
class Deed:
    square: int
    group: tuple[int, ...]  # the squares of its group, its own among them
    owner: PlayerId = NOBODY
    houses: int = 0
    mortgaged: bool = False
    revision: int = 0


@dataclass(slots=True)
class KeptCard:
    card: Card
    holder: PlayerId
    revision: int
    own: bool = False  # a cardboard box's, which was never in our deck


@dataclass(slots=True)
class Move:
    player: PlayerId
    dice: tuple[int, ...] = ()
    doubles: int = 0
    is_double: bool = False
    again: bool = False
    own_cards: bool = False


@dataclass(slots=True)
class Turn:
    """What is under way. A table that takes turns has one, and where all move at once each player has."""

    move: Move | None = None
    steps: list[Step] = field(default_factory=list)
    waiting: list[Step] = field(default_factory=list)  # for the move in progress to end
    question: Question | None = None
    throws: int = 0
    last_dice: tuple[int, ...] = ()

    def is_busy(self) -> bool:
        return bool(self.move or self.steps or self.waiting or self.question)


@dataclass(slots=True)
class SealedBid:
    amount: Money
    square: int


@dataclass(slots=True)
class SealedAuction:
    auction: Auction
    bids: dict[PlayerId, SealedBid] = field(default_factory=dict)  # in the order in which they came

    def held_of(self, player: PlayerId) -> Money:
        return self.bids[player].amount if player in self.bids else NO_MONEY


class ShownDeeds(NamedTuple):
    view: BoardView  # with only its deeds, the buildings left, and what never changes
    worth: dict[PlayerId, Money]  # by owner


@dataclass(slots=True)
class BoardState(State):
    # Fixed when the board opens
    country: CountryId = NOWHERE
    rule_set: str = ""
    edition: Edition = field(default_factory=Edition)
    settings: Settings = field(default_factory=Settings)
    start_cash: Money = NO_MONEY
    countries: dict[CountryId, Neighbour] = field(default_factory=dict)

    # The table
    seats: list[PlayerId] = field(default_factory=list)  # whoever throws next comes first
    tokens: dict[PlayerId, Token] = field(default_factory=dict)
    remote: set[PlayerId] = field(default_factory=set)  # the guests outside the room, of every table
    turn: Turn = field(default_factory=Turn)  # the whole table's
    moves: int = 0
    leader_found: bool = False
    throws: int = 0
    last_throw: tuple[PlayerId, tuple[int, ...]] = (NOBODY, ())
    auction: Auction | None = None
    have_bid: tuple[PlayerId, ...] = ()  # in that auction
    counters: dict[str, int] = field(default_factory=dict)

    # Only where all move at once
    own_turns: dict[PlayerId, Turn] = field(default_factory=dict)  # of everybody who has sat here
    round: Round = field(default_factory=Round)
    moved: set[PlayerId] = field(default_factory=set)  # who has begun their move of this round
    sealed: dict[int, SealedAuction] = field(default_factory=dict)

    # Money and property
    balances: dict[Party, Money] = field(default_factory=dict)
    deeds: dict[int, Deed] = field(default_factory=dict)
    interest_paid: set[int] = field(default_factory=set)
    decks: dict[str, deque[Card]] = field(default_factory=dict)
    summons_to: dict[str, CountryId] = field(default_factory=dict)  # by deck
    kept: dict[tuple[str, str], KeptCard] = field(default_factory=dict)  # by deck and card
    claims: list[Claim] = field(default_factory=list)
    claims_lapse_ms: int = 0
    debts: list[Debt] = field(default_factory=list)  # oldest first
    settling: set[PlayerId] = field(default_factory=set)
    defaulted: dict[PlayerId, int] = field(default_factory=dict)  # the debt that they failed on
    holds: dict[int, Leg] = field(default_factory=dict)

    # Between this board and the coordinator
    rates: dict[CountryId, Fraction] = field(default_factory=dict)
    market_countries: set[CountryId] = field(default_factory=set)  # whose currencies are pegged or float
    changed_salary: Money | None = None  # by the market
    paused: bool = False
    closing: bool = False
    has_baton: bool = False
    restored_throws: int = 0
    accounts: set[PlayerId] = field(default_factory=set)  # who has ever sat or held anything here
    known_debtors: set[PlayerId] = field(default_factory=set)  # as the coordinator has been told
    draw_due: set[PlayerId] = field(default_factory=set)
    drawing: set[PlayerId] = field(default_factory=set)
    owing_abroad: dict[PlayerId, list[CountryId]] = field(default_factory=dict)
    inquiries: list[Inquiry] = field(default_factory=list)
    recalls: dict[PlayerId, Recall] = field(default_factory=dict)
    gone: dict[PlayerId, Estate] = field(default_factory=dict)
    bankruptcies: int = 0  # in the whole game

    # The rest follows from the above, and `indexes.rebuild` works it out. The rules ask at nearly every step.
    rules: RuleSet = field(init=False, compare=False, repr=False)
    squares: list[Square] = field(init=False, compare=False)
    kinds: list[str] = field(init=False, compare=False)  # of the squares
    lines: frozenset[int] = field(init=False, compare=False)  # the squares that no distance counts
    international: bool = field(init=False, compare=False)
    under_baton: bool = field(init=False, compare=False)
    together: bool = field(init=False, compare=False)
    real_dice: bool = field(init=False, compare=False)
    # The least that buys a unit of each currency
    unit_prices: dict[CountryId, Money] = field(init=False, compare=False)
    groups: dict[int, tuple[Deed, ...]] = field(init=False, compare=False)  # by square
    # By owner; replaced at each transfer
    owned: dict[PlayerId, tuple[Deed, ...]] = field(init=False, compare=False)
    # The squares whose group has several owners, the bank being one
    split: set[int] = field(init=False, compare=False)
    houses_standing: int = field(init=False, compare=False)
    hotels_standing: int = field(init=False, compare=False)
    # Kept until a deed, a counter or a prisoner changes
    shown_deeds: ShownDeeds | None = field(init=False, compare=False)

    def index_deeds(self) -> None:
        deeds = self.deeds.values()
        self.groups = {deed.square: tuple(self.deeds[square] for square in deed.group) for deed in deeds}
        owners = dict.fromkeys(deed.owner for deed in deeds)
        self.owned = {owner: tuple(deed for deed in deeds if deed.owner == owner) for owner in owners}
        self.split = {n for n, group in self.groups.items() if len({deed.owner for deed in group}) > 1}
        self.houses_standing = sum(deed.houses for deed in deeds if deed.houses != HOTEL)
        self.hotels_standing = sum(deed.houses == HOTEL for deed in deeds)
        self.shown_deeds = None

    def revise(self, square: int) -> Deed:
        """Gives a deed that is about to change."""
        deed = self.deeds[square]
        deed.revision, self.shown_deeds = self.position, None
        return deed

    def throws_real_dice(self, player: PlayerId) -> bool:
        return self.real_dice and player not in self.remote

    def turn_of(self, player: PlayerId) -> Turn:
        return self.own_turns.get(player, self.turn)

    def turns(self) -> list[Turn]:
        return [self.turn, *self.own_turns.values()]

    def question_for(self, player: PlayerId) -> Question | None:
        question = self.own_turns.get(player, self.turn).question
        return question if question and question.player == player else None

    def questions(self) -> list[Question]:
        return [turn.question for turn in self.turns() if turn.question]

    def auctions(self) -> list[Auction]:
        return [self.auction] if self.auction else [sealed.auction for sealed in self.sealed.values()]

    def is_absent(self, player: PlayerId) -> bool:
        return player in self.tokens and self.tokens[player].missed >= MISSES_TO_BE_ABSENT

    def send_to_back(self, player: PlayerId) -> None:
        if not self.together:
            self.seats.remove(player)
            self.seats.append(player)

    @property
    def salary(self) -> Money:
        return self.edition.salary if self.changed_salary is None else self.changed_salary

    def set_rates(self, rates: dict[CountryId, Fraction]) -> None:
        self.rates = rates
        self.unit_prices = {
            country: cost(Money(1), rate / rates[self.country]) for country, rate in rates.items()
        }

    def change_owner(self, deed: Deed, owner: PlayerId) -> None:
        giver, deed.owner = deed.owner, owner
        self.owned = self.owned | {
            party: tuple([held for held in self.deeds.values() if held.owner == party])
            for party in (giver, owner)
        }
        if {street.owner for street in self.group_of(deed)} == {owner}:
            self.split.difference_update(deed.group)
        else:
            self.split.update(deed.group)

    def cash(self, party: Party) -> Money:
        return self.balances.get(party, NO_MONEY)

    def free_cash(self, player: PlayerId) -> Money:
        """Cash that no leading or sealed bid holds."""
        held = self.auction.bid if self.auction and self.auction.leader == player else NO_MONEY
        for sealed in self.sealed.values():
            held += sealed.held_of(player)
        return self.balances.get(player, NO_MONEY) - held

    def debts_of(self, player: PlayerId) -> list[Debt]:
        return [debt for debt in self.debts if debt.debtor == player]

    def owes(self, player: PlayerId) -> bool:
        return player in self.owing_abroad or (bool(self.debts) and bool(self.debts_of(player)))

    def deeds_of(self, player: PlayerId) -> tuple[Deed, ...]:
        """In the order of their squares."""
        return self.owned.get(player, ())

    def group_of(self, deed: Deed) -> tuple[Deed, ...]:
        return self.groups[deed.square]

    def has_whole_group(self, deed: Deed) -> bool:
        return deed.square not in self.split

    def first(self, kind: str) -> int | None:
        return self.kinds.index(kind) if kind in self.kinds else None
