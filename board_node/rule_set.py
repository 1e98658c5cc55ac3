"""What a rule set is made of. A local one replaces parts of another; shared code never asks which."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from google.protobuf.message import Message

from ledger.refusals import Refusal
from protos.board_events_pb2 import Step
from protos.game_pb2 import Card, Edition
from protos.orders_pb2 import Estate
from protos.value_types import NO_MONEY, NOBODY, Money, Party, PlayerId
from protos.views_pb2 import Action, Auction, Piece, Question

if TYPE_CHECKING:
    from board_node.state import BoardState, Deed
    from board_node.table import Table

Dice = Sequence[Sequence[int]]  # the faces of each die
Effect = Callable[["Table", PlayerId, Card], None]  # of a card, on the player who has drawn it


@dataclass(frozen=True)
class QuestionKind:
    """A kind of question."""

    offers: Callable[[BoardState, Question], Iterable[Action]]
    default: Callable[[Table, Question], None]  # when the time to decide runs out
    chosen: Callable[[Table, Question, str], None] | None = None  # for a question with options
    thrown: Callable[[Table, Question, Sequence[int]], None] | None = None  # for a fresh throw


@dataclass(frozen=True)
class Play:
    """Something that a player may do without being asked."""

    why_not: Callable[[BoardState, PlayerId], Refusal | None]
    offer: Callable[[BoardState, PlayerId], Action]  # its label, squares and prospect
    make: Callable[[Table, PlayerId], None]


@dataclass(frozen=True)
class Mortgaging:
    """What becomes of a deed on which its owner raises money."""

    why_not: Callable[[BoardState, PlayerId, Deed], Refusal | None]
    take_out: Callable[[Table, Deed], None]


@dataclass(frozen=True)
class Lot:
    """A kind of thing that is auctioned."""

    floors: Callable[[BoardState, Auction, PlayerId], Mapping[int, Money]]  # a bidder's least bid, by square
    award: Callable[[Table, Auction], None]


class Ending(NamedTuple):
    reason: str  # the room is told the sentence `event.ClosingBegun.REASON`
    winner: PlayerId = NOBODY  # who ranks first whatever they are worth


class Valuation(NamedTuple):
    """What a deed counts for in its owner's net worth."""

    land: Money = NO_MONEY
    buildings: Money = NO_MONEY
    mortgage: Money = NO_MONEY

    @property
    def total(self) -> Money:
        return self.land + self.buildings - self.mortgage


@dataclass(frozen=True)
class RuleSet:
    start_cash: int  # American; the edition scales it

    dice: Callable[[BoardState, PlayerId], Dice]
    is_double: Callable[[Sequence[int]], bool]
    earns_throw: Callable[[BoardState, PlayerId, Sequence[int]], bool]
    after_throw: tuple[str, ...]  # steps
    passings: Mapping[str, tuple[str, ...]]  # steps, by the kind of square passed or reached forward
    landings: Mapping[str, tuple[str, ...]]  # steps, by the kind of square landed on

    steps: Mapping[str, Callable[[Table, Step], None]]
    effects: Mapping[str, Effect]
    questions: Mapping[str, QuestionKind]
    lots: Mapping[str, Lot]

    rent: Callable[[BoardState, Deed, int], Money]  # given the throw
    claim_moves: int  # a claim lapses as this many further moves have begun
    fees_to: Party  # who gets taxes, fines and card payments
    houses: int | None  # the bank's stock; None for no limit
    hotels: int | None
    houses_to_a_hotel: int
    interest_percent: int
    trades_buildings: bool
    card_after_last_jail_throw: bool
    estate_to_bank: Callable[[BoardState], Estate]
    mortgaging: Mortgaging
    forecasts: Mapping[str, Callable[[BoardState, Step], int]]  # by step: the money that it would bring

    # Its own board and decks, made from the country's. A ValueError says why they cannot be.
    board: Callable[[Edition], Edition] = lambda edition: edition
    # Steps for a token that is about to go so many places forward, or back, before those of its way.
    setting_out: Callable[[BoardState, PlayerId, int], Iterable[Step]] | None = None
    # Steps that begin a move, on the button `choice.NAME` of the first. They may take the throw away.
    before_throw: tuple[str, ...] = ()
    throws_afresh_after_card: bool = False  # for the rent of any utility that a card leads to

    plays: Mapping[str, Play] = field(default_factory=dict)  # by option: `NAME` or `NAME-WAY`, in their order
    pieces: Callable[[BoardState], Iterable[Piece]] | None = None  # what screens draw of its own state
    kept_effects: frozenset[str] = frozenset()  # of its own cards that are kept, and so can be traded
    # Where trading and building have their times (S11): who must be a party to a trade now, if anybody.
    trader: Callable[[BoardState], PlayerId] | None = None
    why_not_build: Callable[[BoardState, PlayerId], Refusal | None] | None = None
    upkeep: Callable[[BoardState, Deed], Money] | None = None  # soon due from its owner, with a building more
    extra_cards: Mapping[str, str] = field(default_factory=dict)  # what it makes of that setting's values
    after_decline: tuple[str, ...] = ("auction",)  # steps
    jail_holds: bool = True  # else whoever is sent there is just visiting
    # Given the lander, square and rent that is due. True if it has dealt with that in its own way.
    settles_rent: Callable[[Table, PlayerId, int, Money], bool] | None = None
    buildings_sleep: bool = True  # in a split group (I15); `rent` must agree
    buildings_are_permanent: bool = False  # never sold, not even from an estate

    dealt_deeds: int = 0  # to each player who starts here
    deal_is_free: bool = False
    leading_throw: Callable[[Iterable[int]], int] = max  # of the opening throws' totals
    # What follows an event, whichever rule emitted it: in the same commit, before the next step.
    after_event: Mapping[type[Message], Callable[[Table, Any], None]] = field(default_factory=dict)

    # Only when it is played alone
    most_players: int = 0  # 0 for as many as a room takes
    ending: Callable[[BoardState], Ending | None] | None = None  # asked before every step and throw
    endings: tuple[str, ...] = ()  # the words that it adds to the setting `ending`
    before_the_count: Callable[[Table], None] | None = None  # at any ending, and perhaps more than once
    valuation: Callable[[BoardState, Deed], Valuation] | None = None  # by its group and the counters alone
