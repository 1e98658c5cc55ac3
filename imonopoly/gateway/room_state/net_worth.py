"""Everyone's net worth as a part of an update, worked out again only for those whose worth has changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction

from ledger.money import net_worth, read_rates, rounded_down
from protos.cluster_pb2 import Remitted
from protos.gateway_pb2 import Picture
from protos.market_pb2 import MarketAccount
from protos.value_types import CountryId
from protos.views_pb2 import BoardView, WorldView


class NetWorths:
    def __init__(self) -> None:
        self._rates: dict[CountryId, Fraction] = {}
        self._unit = Fraction(1)
        self._by_board: dict[str, dict[str, int]] = defaultdict(dict)
        # Money that has been exchanged, by player and then by the two countries.
        self._sent: dict[str, dict[tuple[CountryId, CountryId], int]] = defaultdict(dict)
        self._received: dict[str, dict[tuple[CountryId, CountryId], int]] = defaultdict(dict)
        self._on_market: dict[str, dict[str, int]] = {}  # orders less loans, by player and country
        self._players: dict[str, None] = {}  # the coordinator's
        self._encoded: dict[str, bytes] = {}
        self._everyones: bytes | None = None

    def take_world(self, world: WorldView) -> None:
        rates = read_rates(nation.rate for nation in world.nations)
        unit = Fraction(world.unit or 1)
        if (rates, unit) != (self._rates, self._unit):
            self._rates, self._unit, self._encoded = rates, unit, {}
        self._players, self._everyones = dict.fromkeys(player.id for player in world.players), None

    def take_board(self, board: BoardView, changed: Collection[str] | None) -> None:
        """`changed` is None if anybody's account may have changed."""
        if board.country not in self._by_board:
            self._forget(list(self._encoded))
        worths = self._by_board[board.country]
        if changed is None:
            now = self._by_board[board.country] = {a.player: a.worth for a in board.accounts}
            self._forget(player for player, _ in now.items() ^ worths.items())
            return
        for account in board.accounts:
            if (player := account.player) in changed and worths.get(player) != account.worth:
                worths[player] = account.worth
                self._forget([player])

    def take_remitted(self, board: str, totals: Iterable[Remitted]) -> None:
        for total in totals:
            route = total.from_country, total.to_country
            known = (self._sent if board == total.from_country else self._received)[total.player]
            if known.get(route) != total.amount:
                known[route] = total.amount
                self._forget([total.player])

    def take_market(self, accounts: Iterable[MarketAccount]) -> None:
        for account in accounts:
            held = {country: -account.loans[country] for country in account.loans}
            for order in account.orders:
                held[order.from_country] = held.get(order.from_country, 0) + order.amount
            if held != self._on_market.get(account.player, {}):
                self._on_market[account.player] = held
                self._forget([account.player])

    def of(self, player: str) -> bytes:
        if player not in self._encoded:
            worth = net_worth(player, self._by_board, self._rates)
            if on_its_way := self._on_its_way(player):
                worth += on_its_way
            for country, held in self._on_market.get(player, {}).items():
                worth += held / self._rates[CountryId(country)]
            part = Picture()  # its constructor would fill a map in Python
            part.net_worth[player] = rounded_down(worth)
            part.steady_worth[player] = rounded_down(worth if self._unit == 1 else worth * self._unit)
            self._encoded[player] = part.SerializeToString()
        return self._encoded[player]

    def boards_of(self, player: str) -> list[str]:
        """Where they have an account."""
        return [country for country, worths in self._by_board.items() if player in worths]

    def of_everyone(self) -> bytes:
        if self._everyones is None:
            # A board's view may know of a latecomer before the coordinator's does.
            self._everyones = b"".join(map(self.of, set(self._players).union(*self._by_board.values())))
        return self._everyones

    def _on_its_way(self, player: str) -> Fraction | int:
        """It is negative if the arrival is seen first, while the board that the money left still shows it."""
        sent, received = self._sent[player], self._received[player]
        if sent == received:
            return 0
        return sum(
            (sent.get(route, 0) - received.get(route, 0)) / self._rates[route[1]]
            for route in sent.keys() | received.keys()
            if all(country in self._by_board for country in route)
        )

    def _forget(self, players: Iterable[str]) -> None:
        for player in players:
            self._encoded.pop(player, None)
            self._everyones = None
