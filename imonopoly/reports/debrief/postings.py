"""What each event does to what players hold, in whole units of the country where it lies.

Whatever is in flight, in escrow or due stands in an account of its own. So something that takes several
ledgers changes a player's worth once, when it is decided, and the rest only moves value between accounts.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from google.protobuf.message import Message

from board_node.core import BoardCore
from board_node.rules.holdings import at_cost, deed_worth
from board_node.state import BoardState, Deed
from ledger.money import ESCROW, INSTITUTIONS, MARKET
from ledger.reasons import Cause, Payment
from protos import board_events_pb2 as board_events
from protos import coordinator_events_pb2 as world
from protos.board_events_pb2 import (
    BoardOpened,
    BuildingsChanged,
    CounterSet,
    DeedTransferred,
    Deposited,
    MoneyMoved,
    MortgageChanged,
)
from protos.market_pb2 import Fill
from protos.orders_pb2 import Leg, TableOpened, TradeDecided
from protos.reports_pb2 import TradeHeld, Withdrawn
from protos.value_types import NOBODY, PlayerId

RECOUNT = "recount"  # the kind of entry by which a rule set's counter changes what deeds count for
FEE, LOAN, LOAN_INTEREST, TRADING = "fee", "loan", "loan_interest", "trading"

DeedEvent = DeedTransferred | BuildingsChanged | MortgageChanged
_CORE = BoardCore()
_ONLY_MOVE = {
    *(board_events.MoveBegun, board_events.DiceThrown, board_events.TokenMoved, board_events.MoveEnded),
    *(
        board_events.QuestionAsked,
        board_events.QuestionClosed,
        board_events.ClaimOpened,
        board_events.ClaimEnded,
    ),
}


class Asset(StrEnum):
    CASH = auto()
    LAND = auto()
    BUILDINGS = auto()
    MORTGAGES = auto()
    IN_TRANSIT = auto()
    LOANS = auto()


_Counted = Counter[tuple[PlayerId, Asset]]


class Transaction(NamedTuple):
    """The postings of one commit that share this are one entry in a player's journal."""

    player: PlayerId
    kind: str
    other: PlayerId = NOBODY  # a player
    square: int | None = None


class Posting(NamedTuple):
    transaction: Transaction
    country: str
    asset: Asset
    amount: int


class PostingMaker:
    def __init__(self) -> None:
        self.boards: dict[str, BoardState] = {}  # of which only the deeds and counters are kept up
        self._dealt_for: dict[tuple[str, int], int] = {}  # the price, by country and square
        self._held: dict[tuple[int, str], Leg] = {}  # by trade and country

    def postings(self, ledger: str, event: Message) -> Iterable[Posting]:
        """Half of all events only tell of a move, and need not be tried against every case."""
        return () if type(event) in _ONLY_MOVE else self._postings(ledger, event)

    def _postings(self, ledger: str, event: Message) -> Iterator[Posting]:
        match event:
            case MoneyMoved():
                yield from _payment(ledger, event)
            case DeedTransferred() | BuildingsChanged() | MortgageChanged():
                yield from self._deed(ledger, event)
            case Withdrawn() | Deposited() if not event.remittance.to_pot:
                sent = event.remittance
                amount = sent.bought if isinstance(event, Withdrawn) else -sent.bought
                transaction = Transaction(sent.player, sent.reason)
                yield Posting(transaction, sent.to_country, Asset.IN_TRANSIT, amount)
            case world.FixingHeld():
                for done in event.fills:
                    yield from _fill(done)
                for due in event.interest:
                    if due.amount:
                        yield Posting(
                            Transaction(due.player, LOAN_INTEREST), due.country, Asset.LOANS, -due.amount
                        )
            case world.CashCarried() | world.OrderReturned():
                yield from _fill(event.fill)
            case world.LoanTaken():
                yield from _loan(event.player, event.country, event.amount)
            case world.LoanRepaid():
                yield from _loan(event.player, event.country, -event.amount)
            case world.LoanClosed():
                yield Posting(
                    Transaction(event.player, Payment.ESTATE), event.country, Asset.LOANS, event.amount
                )
            case world.LoanRecovered():
                recovery = Transaction(event.player, Payment.ESTATE)
                yield Posting(recovery, event.country, Asset.IN_TRANSIT, -event.amount)
                if event.repaid:
                    yield Posting(recovery, event.for_country, Asset.LOANS, event.repaid)
            case TradeHeld():
                self._held[event.leg.trade, ledger] = event.leg
            case TradeDecided():
                if (leg := self._held.pop((event.trade, event.country), None)) and event.settled:
                    yield from self._trade(event.country, leg)
            case CounterSet():
                yield from self._counter(ledger, event)
            case TableOpened():
                self._dealt_for |= {(dealt.country, dealt.square): dealt.price for dealt in event.deal}
            case BoardOpened():
                self.boards[ledger] = _CORE.new_state()
                _CORE.apply[BoardOpened](self.boards[ledger], event)

    def _deed(self, country: str, event: DeedEvent) -> Iterator[Posting]:
        board, square = self.boards[country], event.square
        deed = board.deeds[square]
        # A local count may value a deed by what else its owner holds of the group.
        valued = board.group_of(deed) if board.rules.valuation else [deed]
        giver, before = deed.owner, _counted(board, valued)
        _CORE.apply[type(event)](board, event)
        taker, after = deed.owner, _counted(board, valued)
        due = self._due_for(board, deed, event.reason)
        for player, other, sign in ((giver, taker, -1), (taker, giver, 1))[: 1 if giver == taker else 2]:
            if player:
                transaction = Transaction(player, event.reason, NOBODY if other == player else other, square)
                yield from _changes(transaction, country, before, after)
                if due:
                    yield Posting(transaction, country, Asset.IN_TRANSIT, -sign * due)

    def _due_for(self, board: BoardState, deed: Deed, cause: str) -> int:
        """Gives the amount that was booked as in transit for a deed that now changes hands."""
        if cause == Cause.DEAL:
            return self._dealt_for[board.country, deed.square]
        return deed_worth(board, deed) if cause == Cause.TRADE else 0

    def _counter(self, country: str, event: CounterSet) -> Iterator[Posting]:
        board = self.boards[country]
        if board.rules.valuation:
            before = _counted(board, board.deeds.values())
            _CORE.apply[CounterSet](board, event)
            after = _counted(board, board.deeds.values())
            for player in dict.fromkeys(player for player, _ in before):
                yield from _changes(Transaction(player, RECOUNT), country, before, after)

    def _trade(self, country: str, leg: Leg) -> Iterator[Posting]:
        board = self.boards[country]
        sides = (leg.proposer, leg.partner, leg.give), (leg.partner, leg.proposer, leg.get)
        for giver, taker, bundle in sides:
            deeds = sum(deed_worth(board, board.deeds[ref.square]) for ref in bundle.deeds)
            worth = deeds + sum(cash.amount for cash in bundle.cash)
            yield Posting(Transaction(giver, Payment.TRADE, taker), country, Asset.IN_TRANSIT, -worth)
            yield Posting(Transaction(taker, Payment.TRADE, giver), country, Asset.IN_TRANSIT, worth)


def _payment(country: str, event: MoneyMoved) -> Iterator[Posting]:
    square = event.square if event.HasField("square") else None
    sides = (event.payer, event.payee, -event.amount), (event.payee, event.payer, event.amount)
    for player, other, amount in sides:
        if player not in INSTITUTIONS:
            kind = ESCROW if other == ESCROW else event.reason
            other_player = NOBODY if other in INSTITUTIONS else PlayerId(other)
            transaction = Transaction(PlayerId(player), kind, other_player, square)
            yield Posting(transaction, country, Asset.CASH, amount)
            if kind in (ESCROW, Payment.DEAL) or other == MARKET:
                yield Posting(transaction, country, Asset.IN_TRANSIT, -amount)


def _fill(done: Fill) -> Iterator[Posting]:
    player, source = done.order.player, done.order.from_country
    if done.bought:
        yield Posting(Transaction(player, TRADING), source, Asset.IN_TRANSIT, -done.paid)
        yield Posting(Transaction(player, TRADING), done.order.to_country, Asset.IN_TRANSIT, done.bought)
    if done.fee:
        yield Posting(Transaction(player, FEE), source, Asset.IN_TRANSIT, -done.fee)
    yield from _loan(player, source, -done.repaid)


def _loan(player: PlayerId, country: str, borrowed: int) -> Iterator[Posting]:
    if borrowed:
        yield Posting(Transaction(player, LOAN), country, Asset.IN_TRANSIT, borrowed)
        yield Posting(Transaction(player, LOAN), country, Asset.LOANS, -borrowed)


def _counted(board: BoardState, deeds: Iterable[Deed]) -> _Counted:
    """Adds up the deeds' land, buildings and mortgages by owner."""
    counted: _Counted = Counter()
    for deed in deeds:
        if deed.owner:
            land, buildings, mortgage = (board.rules.valuation or at_cost)(board, deed)
            counted[deed.owner, Asset.LAND] += land
            counted[deed.owner, Asset.BUILDINGS] += buildings
            counted[deed.owner, Asset.MORTGAGES] -= mortgage
    return counted


def _changes(transaction: Transaction, country: str, before: _Counted, after: _Counted) -> Iterator[Posting]:
    for asset in (Asset.LAND, Asset.BUILDINGS, Asset.MORTGAGES):
        if change := after[transaction.player, asset] - before[transaction.player, asset]:
            yield Posting(transaction, country, asset, change)
