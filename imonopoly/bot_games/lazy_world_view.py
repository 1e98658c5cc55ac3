"""The coordinator's view for a bot in the same thread. Each part is made when it is first asked for.

It is good only until the next commit. A bot needs no names, and they are much of the cost of a whole view.
"""

from functools import cached_property
from operator import attrgetter
from typing import Any

from coordinator import view
from coordinator.features.market import views as market_views
from coordinator.features.market.state import Market
from coordinator.features.trades import Trades
from coordinator.state import Player, WorldState
from ledger.writer import Ledger
from protos.market_pb2 import MarketView
from protos.views_pb2 import NationView, Offer, WorldView


class LazyWorldView:
    """It has the fields of a WorldView. Those not named here are read from a real one."""

    def __init__(self, ledger: Ledger[WorldState]) -> None:
        self._state, self._personal_data = ledger.state, ledger.personal_data
        self.phase, self.settings = ledger.state.phase, ledger.state.settings

    @cached_property
    def players(self) -> list["_Player"]:
        return [_Player(self, player, place) for place, player in enumerate(self._state.players.values())]

    @cached_property
    def nations(self) -> list[NationView]:
        shown = WorldView()
        for country, citizens in self._state.citizens_by_country().items():
            view.add_nation(shown, self._state, self._personal_data, country, citizens)
        return list(shown.nations)

    @cached_property
    def offers(self) -> list[Offer]:
        return [trade.offer for trade in self._state.of(Trades).open.values()]

    @cached_property
    def market(self) -> MarketView:
        shown = WorldView()
        market_views.show(shown, self._state, self._personal_data)
        return shown.market

    def HasField(self, field: str) -> bool:
        return bool(self._state.of(Market).regimes if field == "market" else self.whole.HasField(field))  # type: ignore[arg-type]

    @cached_property
    def whole(self) -> WorldView:
        return view.view(self._state, self._personal_data)

    def __getattr__(self, field: str) -> Any:
        return getattr(self.whole, field)


class _Player:
    __slots__ = ("_place", "_player", "_world", "id")

    def __init__(self, world: LazyWorldView, player: Player, place: int) -> None:
        self._world, self._player, self._place, self.id = world, player, place, player.id

    bot = property(attrgetter("_player.bot"))
    stand_in = property(attrgetter("_player.stand_in"))
    status = property(attrgetter("_player.status"))
    home = property(attrgetter("_player.home"))
    country = property(attrgetter("_player.country"))
    stamps = property(attrgetter("_player.stamps"))
    citizenships = property(attrgetter("_player.citizenships"))
    owes_in = property(attrgetter("_player.owes_in"))
    came_back = property(attrgetter("_player.came_back"))
    passport_valid = property(attrgetter("_player.valid"))

    @property
    def passport_signed(self) -> bool:
        return self._player.signed_at > 0

    def __getattr__(self, field: str) -> Any:
        return getattr(self._world.whole.players[self._place], field)
