"""A board's view for a bot in the same thread: it reads the state when asked, and so is never built.

A bot looks at a few fields after each commit. Building the whole view for that costs more than the move.
"""

from operator import attrgetter
from typing import Any, cast

from board_node import view
from board_node.core import why_not_play
from board_node.rules import holdings, rent, rounds, throwing
from board_node.rules.claims import open_claims
from board_node.rules.prospects import TYPICAL_THROW
from board_node.rules.questions import THROW
from board_node.state import BoardState, Deed
from imonopoly.players.bots.lookups import Lookups
from imonopoly.room import Room
from ledger.money import POT
from ledger.writer import Ledger
from protos.value_types import NO_MONEY, PlayerId
from protos.views_pb2 import Auction, BoardView, Claim, Question

_NO_QUESTION, _NO_AUCTION = Question(), Auction()


class LazyBoardView:
    """It has the fields of a BoardView. Those not named here are read from a real one."""

    def __init__(self, ledger: Ledger[BoardState]) -> None:
        self._ledger = ledger
        self.country = ledger.name
        self._whole = BoardView()
        self._owned: object = None  # a transfer puts another in its place, as does an undo
        self._deeds: list[_Deed] = []
        self._accounts: list[_Account] = []
        self._holders: set[PlayerId] = set()

    position = property(attrgetter("_ledger.state.position"))
    debts = property(attrgetter("_ledger.state.debts"))

    @property
    def question(self) -> Question:
        return self._ledger.state.turn.question or _NO_QUESTION

    @property
    def auction(self) -> Auction:
        return self._ledger.state.auction or _NO_AUCTION

    @property
    def questions(self) -> list[Question]:
        return self._ledger.state.questions() if self._ledger.state.together else []

    @property
    def sealed_auctions(self) -> list[Auction]:
        return [each.auction for each in sealed.values()] if (sealed := self._ledger.state.sealed) else []

    @property
    def claims(self) -> list[Claim]:
        return open_claims(self._ledger.state)

    @property
    def pot(self) -> int:
        return self._ledger.state.cash(POT)

    def HasField(self, field: str) -> bool:
        return bool(self._ledger.state.rules.trader if field == "trader" else self._built().HasField(field))  # type: ignore[arg-type]

    @property
    def mover(self) -> str:
        return move.player if (move := self._ledger.state.turn.move) else ""

    @property
    def last_dice(self) -> tuple[int, ...]:
        return self._ledger.state.last_throw[1]

    @property
    def trader(self) -> str:
        state = self._ledger.state
        return state.rules.trader(state) if state.rules.trader else ""

    @property
    def seats(self) -> list["_Seat"]:
        state = self._ledger.state
        return [_Seat(state, player) for player in state.seats]

    @property
    def deeds(self) -> list["_Deed"]:
        """Gives the same list until a deed changes hands."""
        state = self._ledger.state
        if state.owned is not self._owned:
            self._owned = state.owned
            self._deeds = [_Deed(state, deed) for deed in state.deeds.values() if deed.owner]
        return self._deeds

    @property
    def accounts(self) -> list["_Account"]:
        state = self._ledger.state
        if (holders := state.accounts.difference(state.gone)) != self._holders:
            self._holders = holders
            self._accounts = [_Account(self._ledger, player) for player in sorted(holders)]
        return self._accounts

    def __getattr__(self, field: str) -> Any:
        return getattr(self._built(), field)

    def _built(self) -> BoardView:
        if self._whole.position != self._ledger.state.position:
            self._whole = view.view(self._ledger.state)
        return self._whole


def _cash(board: LazyBoardView, player: PlayerId) -> int:
    state = board._ledger.state
    return 0 if player in state.gone else state.balances.get(player, 0)


def _seat(board: LazyBoardView, player: PlayerId) -> "_Seat":
    return _Seat(board._ledger.state, player)


def _throwers(room: Room, board: LazyBoardView) -> dict[str, int]:
    """The checks are those of the action, which is made only for the bot that throws."""
    state, due = board._ledger.state, dict[str, int]()
    for question in state.questions() if state.together else (state.turn.question,):
        if question and question.kind == THROW:
            player = question.player
            if not (why_not_play(state, player) or throwing.why_not_throw(state, player)):
                due[player] = question.opens_ms
    return due


IN_STATE = Lookups(*cast(Any, (_cash, _seat, _throwers)))


class _Seat:
    __slots__ = ("_state", "_token", "player")

    def __init__(self, state: BoardState, player: PlayerId) -> None:
        self._state, self._token, self.player = state, state.tokens[player], player

    square = property(attrgetter("_token.square"))
    in_jail = property(attrgetter("_token.in_jail"))
    journey = property(attrgetter("_token.journey"))

    @property
    def absent(self) -> bool:
        return self._state.is_absent(self.player)

    @property
    def moving(self) -> bool:
        return self._state.together and self._state.turn_of(self.player).move is not None

    @property
    def yet_to_move(self) -> bool:
        return self._state.together and rounds.is_due(self._state, self.player)

    @property
    def last_dice(self) -> list[int]:
        return list(self._state.turn_of(self.player).last_dice) if self._state.together else []


class _Deed:
    __slots__ = ("_deed", "_state", "_worth", "square")

    def __init__(self, state: BoardState, deed: Deed) -> None:
        self._state, self._deed, self.square = state, deed, deed.square
        self._worth = 0, -1  # and the revision that it is of

    owner = property(attrgetter("_deed.owner"))
    houses = property(attrgetter("_deed.houses"))
    mortgaged = property(attrgetter("_deed.mortgaged"))
    revision = property(attrgetter("_deed.revision"))

    @property
    def dormant(self) -> bool:
        return rent.is_dormant(self._state, self._deed)

    @property
    def rent(self) -> int:
        return self._state.rules.rent(self._state, self._deed, TYPICAL_THROW)

    @property
    def worth(self) -> int:
        if self._deed.revision != self._worth[1]:
            self._worth = holdings.deed_worth(self._state, self._deed), self._deed.revision
        return self._worth[0]


class _Account:
    __slots__ = ("_ledger", "player")

    def __init__(self, ledger: Ledger[BoardState], player: PlayerId) -> None:
        self._ledger, self.player = ledger, player

    @property
    def cash(self) -> int:
        return self._ledger.state.balances.get(self.player, NO_MONEY)

    @property
    def worth(self) -> int:
        return next(a.worth for a in view.view(self._ledger.state).accounts if a.player == self.player)
