"""The room as a screen or a bot knows it: each ledger's view and actions, and what follows from them."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Protocol

from ledger.money import net_worth, read_rates
from protos.game_pb2 import CardRef, Country, DeedRef
from protos.market_pb2 import MarketAccount
from protos.value_types import CountryId, PlayerId
from protos.views_pb2 import Action, Auction, BoardView, Offer, PlayerView, Question, SeatView, WorldView

HOTEL = 5  # as DeedView.houses shows one
_NO_QUESTION = Question()


class Room(Protocol):
    """The views are not of one instant: each ledger's is its own latest."""

    @property
    def countries(self) -> Mapping[str, Country]: ...

    def world(self) -> WorldView: ...

    def board(self, country: str) -> BoardView | None:
        """None until the board has opened."""

    def actions(self, ledger: str, player: str, kind: str = "") -> Sequence[Action]:
        """All that a player may do there, or only the commands of one kind."""

    def now_ms(self, ledger: str) -> int: ...

    def market_account(self, player: str) -> MarketAccount:
        """An empty one if there is no market, or if it is not this viewer's to see."""


def boards(room: Room) -> Iterator[BoardView]:
    return filter(None, map(room.board, room.countries))


def find_player(room: Room, id: str) -> PlayerView | None:
    players = room.world().players
    # Seats are numbered in order, so it is at its index unless one before it has been struck off.
    index = int(number) - 1 if (number := id[1:10]).isdecimal() else -1
    if 0 <= index < len(players) and (player := players[index]).id == id:
        return player
    return next((player for player in players if player.id == id), None)


def questions(board: BoardView) -> Sequence[Question]:
    """A table that takes turns has at most one, and where all move at once each player may have."""
    return [question] if (question := board.question).id else board.questions


def question_for(board: BoardView, player: str) -> Question:
    """Gives an empty one if they are asked nothing."""
    return next((question for question in questions(board) if question.player == player), _NO_QUESTION)


def auctions(board: BoardView) -> Sequence[Auction]:
    return [auction] if (auction := board.auction).id else board.sealed_auctions


def seat_of(board: BoardView, player: str) -> SeatView:
    return next(seat for seat in board.seats if seat.player == player)


def cash_of(board: BoardView, player: str) -> int:
    for account in board.accounts:
        if account.player == player:
            return account.cash
    return 0


def net_worths(room: Room) -> dict[str, Fraction]:
    """In the first country's currency. It is what the boards hold, without any money in flight."""
    rates = read_rates(nation.rate for nation in room.world().nations)
    by_board = {board.country: {a.player: a.worth for a in board.accounts} for board in boards(room)}
    # A board's view may know of a latecomer before the coordinator's does.
    players = {player.id for player in room.world().players}.union(*by_board.values())
    worths = {player: net_worth(PlayerId(player), by_board, rates) for player in players}
    for player in players if room.world().HasField("market") else ():
        account = room.market_account(player)
        worths[player] += sum(order.amount / rates[order.from_country] for order in account.orders)
        worths[player] -= sum(owed / rates[CountryId(country)] for country, owed in account.loans.items())
    return worths


def has_lapsed(room: Room, offer: Offer) -> bool:
    """Whether a deed or card in an unanswered offer has changed since, so that its board would refuse."""

    def has_changed(named: DeedRef | CardRef) -> bool:
        if not (board := room.board(named.country)) or board.position < named.revision:
            return False
        held = board.deeds if isinstance(named, DeedRef) else board.cards
        return all(each.revision != named.revision for each in held)

    return not offer.accepted and any(
        any(map(has_changed, bundle.deeds)) or any(map(has_changed, bundle.cards))
        for bundle in (offer.give, offer.get)
    )
