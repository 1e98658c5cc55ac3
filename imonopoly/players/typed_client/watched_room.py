"""The room, put together from the updates that the gateway sends one viewer."""

import time
from collections.abc import Sequence
from copy import copy

from imonopoly.translator import Translator
from ledger.commands import COMMANDS, kind_of
from ledger.core import COORDINATOR
from protos.game_pb2 import Country
from protos.gateway_pb2 import Picture, Viewer
from protos.market_pb2 import MarketAccount
from protos.views_pb2 import Action, BoardView, WorldView


class WatchedRoom:
    """It never changes: `after` gives the next. So a thread can hold one while the next arrives."""

    def __init__(self) -> None:
        self.viewer = Viewer()
        self.countries: dict[str, Country] = {}
        self.picture = Picture()  # the latest
        self._market_accounts: dict[str, MarketAccount] = {}
        self._views: dict[str, tuple[WorldView | BoardView, float]] = {}  # with when each came

    def after(self, picture: Picture) -> "WatchedRoom":
        room, now = copy(self), time.monotonic()
        room.picture = picture
        room.viewer = picture.viewer if picture.HasField("viewer") else self.viewer
        room.countries = {country.id: country for country in picture.countries} or self.countries
        room._market_accounts = {a.player: a for a in picture.market_accounts} or self._market_accounts
        room._views = self._views | {board.country: (board, now) for board in picture.boards}
        if picture.HasField("world"):
            room._views[COORDINATOR] = (picture.world, now)
        return room

    def world(self) -> WorldView:
        view, _ = self._views.get(COORDINATOR, (None, 0))
        return view if isinstance(view, WorldView) else WorldView()

    def board(self, country: str) -> BoardView | None:
        view, _ = self._views.get(country, (None, 0))
        return view if isinstance(view, BoardView) else None

    def actions(self, ledger: str, player: str, kind: str = "") -> Sequence[Action]:
        offered = (a for a in self.picture.actions if a.command.player == player and ledger_of(a) == ledger)
        return [action for action in offered if kind in ("", kind_of(action.command))]

    def market_account(self, player: str) -> MarketAccount:
        return self._market_accounts.get(player, MarketAccount())

    def position(self, ledger: str) -> int:
        return self._views[ledger][0].position if ledger in self._views else 0

    def now_ms(self, ledger: str) -> int:
        view, came = self._views.get(ledger, (WorldView(), 0))
        return view.clock.game_ms + (int((time.monotonic() - came) * 1000) if view.clock.running else 0)

    def translator(self, language: str) -> Translator:
        names = {player.id: player.name for player in self.world().players}
        return Translator(names, self.countries, language, self.world().settings.table_numbers)


def ledger_of(action: Action) -> str:
    route = COMMANDS.get(kind_of(action.command))  # a later host may offer what this client does not know
    return action.command.country if route and route.to_board else COORDINATOR
