"""What anybody can tell by keeping an eye on the market's page: a run on a peg, and a price that jumps."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, log

from protos.game_pb2 import Country, Settings
from protos.market_pb2 import CurrencyView, MarketView
from protos.views_pb2 import WorldView

# Sales at one fixing, as shares of a player's starting cash.
ALARMING_SALES = 0.2  # of a pegged currency; less if one bet cannot come to that
TELLING_SALES = 0.3  # of a floating one
ERRANDS = 1200  # in American money: the room's ordinary business seldom comes to more
CALM_FIXINGS = 2  # a run is over after so many without alarming sales


@dataclass
class Run:
    began: int  # counted in fixings
    last_fed: int
    reserves: int  # as it began
    pressure: float = 0  # the share of them that is gone or asked for


@dataclass
class Jump:
    seen: int  # counted in fixings
    way: int  # 1 or -1


class MarketWatch:
    """It reads only the public view, so one serves all the bots of a game."""

    def __init__(self) -> None:
        self.settings = Settings()
        self.currencies: dict[str, CurrencyView] = {}  # empty while the market is closed
        self.fixings = 0
        self.next_fixing_ms = 0
        self.scale = 1  # steady money for an American dollar
        self.players = 0
        self.depth = 0.0
        self.runs: dict[str, Run] = {}
        self.jumps: dict[str, Jump] = {}
        self.revision = 0  # grows at a fixing, and as a run does
        self._alarming = self._telling = 0.0
        self._sales: dict[str, int] = {}  # of each peg, for the next fixing
        self._explained: set[int] = set()  # fixings at which prices move for a reason that all know

    def open(self, world: WorldView, countries: Mapping[str, Country]) -> None:
        """The depth is not shown, but the rules say how it comes about."""
        self.settings, self.players = world.settings, len(world.players)
        self.scale = countries[world.nations[0].country].edition.scale
        values = {currency.country: currency.value for currency in world.market.currencies}
        cash = sum(countries[p.home].start_cash * values[p.home] for p in world.players if p.home in values)
        self.depth = max(cash * world.settings.depth_percent / 100, 1000 * self.scale)
        each = max(cash / self.players, ERRANDS * self.scale)
        self._alarming = min(ALARMING_SALES * each, 0.9 * world.settings.loan_limit * self.scale or each)
        self._telling = max(TELLING_SALES * each, ERRANDS * self.scale)

    def see(self, market: MarketView) -> None:
        before, last_fixing = self.currencies, self.fixings
        self.fixings, self.next_fixing_ms = market.fixings, market.next_fixing_ms
        self.currencies = {each.country: each for each in market.currencies if market.next_fixing_ms}
        if not before:
            self.revision += 1
            return
        if is_fixing := self.fixings != last_fixing:
            self.revision += 1
            self._sales.clear()
        moves = {}
        for country, now in self.currencies.items():
            was = before[country]
            if (now.value, now.regime) != (was.value, was.regime):
                self.jumps.pop(country, None)
                self.runs.pop(country, None)
                self._explained.add(last_fixing + 2)  # when bets are closed
            elif now.regime == "peg":
                self._see_peg(now, now.offered - (0 if is_fixing else was.offered))
            elif now.regime == "float" and is_fixing:
                moves[country] = log(now.price / was.price)
        if is_fixing:
            self._see_fixing(moves)

    def quiet_sales(self, country: str) -> float:
        """How much more of a pegged currency can be sold at the next fixing without alarming anybody."""
        return 0.8 * self._alarming - self._sales.get(country, 0)

    def _see_peg(self, peg: CurrencyView, newly_offered: int) -> None:
        country = peg.country
        sales = self._sales[country] = self._sales.get(country, 0) + max(0, newly_offered)
        if sales >= self._alarming:
            self.runs.setdefault(
                country, Run(self.fixings, self.fixings, peg.reserves)
            ).last_fed = self.fixings
        if not (run := self.runs.get(country)):
            return
        if self.fixings > run.last_fed + CALM_FIXINGS:
            del self.runs[country]
            return
        run.pressure = max(0, 1 - (peg.reserves - peg.offered) / run.reserves) if run.reserves else 1
        self.revision += newly_offered > 0

    def _see_fixing(self, moves: Mapping[str, float]) -> None:
        """Travellers move a price between fixings, so what a fixing does to it is the work of orders."""
        lead = ceil(self.settings.news_lead_seconds / self.settings.fixing_seconds)
        for country in [c for c, jump in self.jumps.items() if self.fixings >= jump.seen + lead]:
            del self.jumps[country]  # no news has come of it
            self._explained.add(self.fixings + 1)
        fresh = {country: move for country, move in moves.items() if country not in self.jumps}
        if fresh and self.fixings not in self._explained:
            # A fall may only be the other side of a rise, whose buyers have sold or borrowed something.
            country = max(fresh, key=lambda each: max(1.5 * fresh[each], -fresh[each]))
            if abs(fresh[country]) * self.depth >= self._telling:
                self.jumps[country] = Jump(self.fixings, 1 if fresh[country] > 0 else -1)
                if fresh[country] > 0:  # the crowd will sell other currencies to buy this one
                    self._explained.add(self.fixings + 1)
        self._explained.discard(self.fixings)
