"""What each event does to what players hold, in whole units of the country where it lies.

Whatever is in flight, in escrow or due stands in an account of its own. So something that takes several
ledgers changes a player's worth once, when it is decided, and the rest only moves value between accounts.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from google.protobuf.message import Message

from board_node.core import BoardCore
from board_node.rules.holdings import buildings_paid_for, deed_worth
from board_node.state import BoardState
from ledger.money import ESCROW, INSTITUTIONS
from ledger.reasons import Cause, Payment
from protos.board_events_pb2 import (
    BoardOpened,
    BuildingsChanged,
    DeedTransferred,
    Deposited,
    MoneyMoved,
    MortgageChanged,
)
from protos.orders_pb2 import Leg, TradeDecided
from protos.reports_pb2 import TradeHeld, Withdrawn

DeedEvent = DeedTransferred | BuildingsChanged | MortgageChanged
_EVOLVE = BoardCore().evolution.handlers


class Asset(StrEnum):
    CASH = auto()
    LAND = auto()
    BUILDINGS = auto()
    MORTGAGES = auto()
    IN_TRANSIT = auto()


class Occasion(NamedTuple):
    """The postings of one commit that share this are one entry in a player's journal."""

    player: str
    kind: str
    other: str = ""  # a player
    square: int | None = None


class Posting(NamedTuple):
    occasion: Occasion
    country: str
    asset: Asset
    amount: int


class Poster:
    def __init__(self) -> None:
        self.boards: dict[str, BoardState] = {}  # of which only the deeds are kept up
        self._held: dict[tuple[int, str], Leg] = {}  # by trade and country

    def postings(self, ledger: str, event: Message) -> Iterator[Posting]:
        match event:
            case MoneyMoved():
                yield from _payment(ledger, event)
            case DeedTransferred() | BuildingsChanged() | MortgageChanged():
                yield from self._deed(ledger, event)
            case Withdrawn() | Deposited() if not event.remittance.to_pot:
                sent = event.remittance
                amount = sent.bought if isinstance(event, Withdrawn) else -sent.bought
                yield Posting(Occasion(sent.player, sent.reason), sent.to_country, Asset.IN_TRANSIT, amount)
            case TradeHeld():
                self._held[event.leg.trade, ledger] = event.leg
            case TradeDecided():
                if (leg := self._held.pop((event.trade, event.country), None)) and event.settled:
                    yield from self._trade(event.country, leg)
            case BoardOpened():
                self.boards[ledger] = BoardState()
                _EVOLVE[BoardOpened](self.boards[ledger], event)

    def _deed(self, country: str, event: DeedEvent) -> Iterator[Posting]:
        board, square = self.boards[country], event.square
        deed = board.deeds[square]
        giver, before = deed.owner, _parts(board, square)
        _EVOLVE[type(event)](board, event)
        taker, after = deed.owner, _parts(board, square)
        is_due = event.reason in (Cause.TRADE, Cause.DEAL)
        for player, other, parts, sign in ((giver, taker, before, -1), (taker, giver, after, 1)):
            if player:
                occasion = Occasion(player, event.reason, "" if other == player else other, square)
                yield from (Posting(occasion, country, asset, sign * n) for asset, n in parts.items() if n)
                if is_due:
                    yield Posting(occasion, country, Asset.IN_TRANSIT, -sign * sum(parts.values()))

    def _trade(self, country: str, leg: Leg) -> Iterator[Posting]:
        board = self.boards[country]
        sides = (leg.proposer, leg.partner, leg.give), (leg.partner, leg.proposer, leg.get)
        for giver, taker, bundle in sides:
            deeds = sum(deed_worth(board, board.deeds[ref.square]) for ref in bundle.deeds)
            worth = deeds + sum(cash.amount for cash in bundle.cash)
            yield Posting(Occasion(giver, Payment.TRADE, taker), country, Asset.IN_TRANSIT, -worth)
            yield Posting(Occasion(taker, Payment.TRADE, giver), country, Asset.IN_TRANSIT, worth)


def _payment(country: str, event: MoneyMoved) -> Iterator[Posting]:
    square = event.square if event.HasField("square") else None
    sides = (event.payer, event.payee, -event.amount), (event.payee, event.payer, event.amount)
    for player, other, amount in sides:
        if player not in INSTITUTIONS:
            kind = ESCROW if other == ESCROW else event.reason
            occasion = Occasion(player, kind, "" if other in INSTITUTIONS else other, square)
            yield Posting(occasion, country, Asset.CASH, amount)
            if kind in (ESCROW, Payment.DEAL):
                yield Posting(occasion, country, Asset.IN_TRANSIT, -amount)


def _parts(board: BoardState, square: int) -> dict[Asset, int]:
    deed, printed = board.deeds[square], board.squares[square]
    return {
        Asset.LAND: printed.price,
        Asset.BUILDINGS: buildings_paid_for(board, deed.houses) * printed.house_cost,
        Asset.MORTGAGES: -printed.mortgage if deed.mortgaged else 0,
    }
