"""What anybody can tell by keeping an eye on the market's page: a run on a peg, and a price that jumps."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, log

from protos.game_pb2 import Country, Settings
from protos.market_pb2 import CurrencyView, MarketView
from protos.views_pb2 import WorldView

ALARMING_SALES = 0.2  # of a pegged currency at one fixing, as a share of a player's starting cash
TELLING_SALES = 0.3  # the same of a floating one
WHOLE_BET = 0.9  # of the loan limit, which leaves room for the fee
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
        self.last_fixing = False  # nothing is gained in it
        self.scale = 1  # steady money for an American dollar
        self.players = 0
        self.depth = 0.0
        self.runs: dict[str, Run] = {}
        self.jumps: dict[str, Jump] = {}
        self.changes = 0  # counts the fixings and the changes of value
        self.revision = 0  # grows with those, and as a run does
        self.telling = 0.0  # the sales at one fixing that pass for a sign of news
        # Each currency and way in which the next fixing will move a price only because bets are closed.
        self.explained: set[tuple[str, int]] = set()
        self._alarming = 0.0
        self._sales: dict[str, int] = {}  # of each peg, for the next fixing

    def open(self, world: WorldView, countries: Mapping[str, Country]) -> None:
        """The depth is not shown, but the rules say how it comes about."""
        self.settings, self.players = world.settings, len(world.players)
        self.scale = countries[world.nations[0].country].edition.scale
        values = {currency.country: currency.value for currency in world.market.currencies}
        cash = sum(countries[p.home].start_cash * values[p.home] for p in world.players if p.home in values)
        self.depth = max(cash * world.settings.depth_percent / 100, 1000 * self.scale)
        each = max(cash / self.players, ERRANDS * self.scale)
        bet = WHOLE_BET * world.settings.loan_limit * self.scale
        self._alarming = min(ALARMING_SALES * each, bet or each)
        self.telling = max(TELLING_SALES * each, ERRANDS * self.scale, bet)

    def see(self, market: MarketView) -> None:
        before, is_fixing = self.currencies, self.fixings != market.fixings
        self.last_fixing = market.last_fixing
        self.fixings, self.next_fixing_ms = market.fixings, market.next_fixing_ms
        self.currencies = {each.country: each for each in market.currencies if market.next_fixing_ms}
        if not before:
            self.revision += 1
            return
        if is_fixing:
            self._note_change()
            self._sales.clear()
        moves, changed = {}, {}
        for country, now in self.currencies.items():
            was = before[country]
            if (now.value, now.regime) != (was.value, was.regime):
                self.jumps.pop(country, None)
                self.runs.pop(country, None)
                changed[country] = 1 if now.value > was.value else -1
                self._note_change()
            elif now.regime == "peg":
                self._see_peg(now, now.offered - (0 if is_fixing else was.offered))
            elif now.regime == "float" and is_fixing:
                moves[country] = log(now.price / was.price)
        if is_fixing:
            self._see_fixing(moves)
        for country, way in changed.items():
            self._expect_closing(country, way)

    def quiet_sales(self, country: str) -> float:
        """How much more of a pegged currency can be sold at the next fixing without alarming anybody."""
        return 0.8 * self._alarming - self._sales.get(country, 0)

    def _note_change(self) -> None:
        self.changes += 1
        self.revision += 1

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
        explained, self.explained = self.explained, set()
        for country in [c for c, jump in self.jumps.items() if self.fixings >= jump.seen + lead]:
            self._expect_closing(country, self.jumps.pop(country).way)  # no news has come of it
        # A fall may only be the other side of a rise, whose buyers have sold or borrowed something.
        rises = sum(move for country, move in moves.items() if move > 0 and (country, 1) not in explained)
        for country, move in moves.items():
            way, size = (1, move) if move > 0 else (-1, -move - rises)
            if size * self.depth >= self.telling and (country, way) not in explained:
                self.jumps.setdefault(country, Jump(self.fixings, way))

    def _expect_closing(self, country: str, way: int) -> None:
        """A bet on a fall is bought back. After a rise, the currency is sold for those that are owed."""
        self.explained.add((country, -way))
        if way > 0:
            self.explained |= {(other, 1) for other in self.currencies if other != country}
