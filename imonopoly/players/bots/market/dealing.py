"""A bot's orders, bets and repayments for the next fixing."""

from collections.abc import Iterable
from math import inf, log

from imonopoly.players.bots.bot import BotView
from imonopoly.players.bots.market.expectations import expectations, runs_to_join
from imonopoly.players.bots.market.watching import MarketWatch
from ledger.copies import copy
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.value_types import CountryId, Money

# In American money.
SMALLEST_DEAL = 25
LARGEST_ERRAND = 400
POCKET_MONEY = 300  # what it likes to have at its own table

LEAST_GAIN = 0.02  # beyond the fees
MOST_OVERPAID = 0.08  # above the value, for an errand or to close a bet
TO_SPARE = 1.05  # the price may rise before a loan has been bought back


class Dealing:
    """One look at the market. It counts what its own commands take, so that all of them can be sent."""

    def __init__(self, view: BotView, watch: MarketWatch, table: str) -> None:
        self._view, self._watch, self._table, self._trader = view, watch, table, view.bot.trader
        self._currencies = watch.currencies
        self._account = view.room.market_account(view.me)
        self._credit = float(self._account.credit)
        self._cash = {c: view.cash_in(c) * each.value for c, each in self._currencies.items()}
        self._quiet = {
            c: watch.quiet_sales(c) for c, each in self._currencies.items() if each.regime == "peg"
        }
        self._margin = LEAST_GAIN + 2 * watch.settings.fee_percent / 100
        self._commands: list[Command] = []
        self._trader.runs = runs_to_join(self._trader, watch)
        self._expected = expectations(self._trader, self._account, watch)

    def commands(self) -> list[Command]:
        """Between two fixings it only joins runs."""
        trader = self._trader
        is_first, trader.fixing = trader.fixing != self._watch.fixings, self._watch.fixings
        for country in sorted(self._expected, key=lambda country: -abs(self._gain(country))):
            if self._expected[country].in_time and (is_first or country in trader.runs):
                self._act_on(country)
        if is_first:
            self._close_bets()
            self._run_errands()
        return self._commands

    def _value(self, country: str) -> float:
        return self._currencies[country].value

    def _gain(self, country: str) -> float:
        """What it expects to gain by buying the currency at its price."""
        change = self._expected[country].change if country in self._expected else 0
        return change + log(self._value(country) / self._currencies[country].price)

    def _act_on(self, country: str) -> None:
        """It stakes no more than would bring the price to what it expects, if its rivals did the same."""
        expected, gain = self._expected[country], self._gain(country)
        if gain * expected.change <= 0 or abs(gain) <= self._margin:
            return
        stake = (abs(gain) - self._margin) * self._watch.depth / expected.rivals
        if gain < 0:
            self._sell(country, inf if country in self._trader.runs else stake)
            return
        dearer = [c for c in self._currencies if self._gain(c) < gain - self._margin and c != country]
        stake -= self._buy(country, stake, sorted(dearer, key=self._gain))
        lenders = [c for c in dearer if self._currencies[c].regime == "float"]
        each = min(stake, self._credit) / max(1, len(lenders))
        for lender in lenders:
            self._bet(lender, country, each)

    def _sell(self, country: str, stake: float) -> None:
        others = (c for c in self._currencies if c != country and c not in self._watch.runs)
        refuge = max(others, key=lambda c: (self._currencies[c].regime == "fixed", self._gain(c)), default="")
        if refuge:
            stake -= self._order(country, refuge, min(stake, self._spare(country)))
            self._bet(country, refuge, stake)

    def _buy(self, country: str, stake: float, sources: Iterable[str]) -> float:
        spent = 0.0
        for source in sources:
            most = min(stake - spent, self._spare(source), self._quiet.get(source, inf))
            spent += self._order(source, country, most)
        return spent

    def _spare(self, country: str) -> float:
        kept = self._view.bot.reserve * self._watch.scale if country == self._table else 0
        return self._cash[country] - kept

    def _close_bets(self) -> None:
        """A bet stays open while the bot waits for any news, since it may have paid for that currency."""
        if self._expected:
            return
        owing = {
            country: owed * self._value(country) for country, owed in sorted(self._account.loans.items())
        }
        for action in self._view.offered(COORDINATOR, "repay") if owing else ():
            country: str = action.command.country
            if paid := min(owing[country], self._cash[country]):
                self._commands.append(action.command)
                self._cash[country] -= paid
                owing[country] -= paid
        for country, owed in owing.items():
            if owed:
                self._fetch(country, max(owed * TO_SPARE, 1.1 * SMALLEST_DEAL * self._watch.scale))

    def _run_errands(self) -> None:
        """It orders what it lacks for buying at its table, and for building elsewhere."""
        scale, wanted = self._watch.scale, self._trader.wanted
        needs = {country: amount * self._value(country) for country, amount in wanted.items()}
        wanted.clear()
        if self._table and self._cash[self._table] < POCKET_MONEY * scale / 2:
            needs[self._table] = max(needs.get(self._table, 0), POCKET_MONEY * scale)
        for country, need in needs.items():
            if country not in self._expected:
                self._fetch(country, min(need - self._cash[country], LARGEST_ERRAND * scale))

    def _fetch(self, country: str, worth: float) -> None:
        currency = self._currencies[country]
        if self._gain(country) > -MOST_OVERPAID and all(
            o.to_country != country for o in self._account.orders
        ):
            sources = (c for c in self._currencies if c != country and self._gain(c) < MOST_OVERPAID)
            richest_first = sorted(sources, key=lambda source: -self._cash[source])
            self._buy(country, worth * currency.price / currency.value, richest_first)

    def _is_too_little(self, worth: float, source: str, target: str) -> bool:
        return worth < max(
            SMALLEST_DEAL * self._watch.scale, 4 * self._value(source), 4 * self._value(target)
        )

    def _order(self, source: str, target: str, worth: float) -> float:
        """Gives how much it has ordered. Between two fixed currencies that is an exchange."""
        if self._is_too_little(worth, source, target):
            return 0
        is_fixed = self._currencies[source].regime == self._currencies[target].regime == "fixed"
        kind = "exchange" if is_fixed else "place_order"
        for action in self._view.offered(source, kind):
            held_back = self._view.cash_in(source) - action.most  # for a bid, say
            amount = min(
                int(worth / self._value(source)), int(self._cash[source] / self._value(source)) - held_back
            )
            worth = amount * self._value(source)
            if target in action.countries and not self._is_too_little(worth, source, target):
                self._commands.append(command := copy(action.command))
                order = getattr(command, kind)
                order.to_country, order.amount = target, amount
                self._cash[source] -= worth
                if source in self._quiet:
                    self._quiet[source] -= worth
                return worth
        return 0

    def _bet(self, source: str, target: str, worth: float) -> None:
        if self._is_too_little(worth := min(worth, self._credit), source, target):
            return
        for action in self._view.offered(COORDINATOR, "bet_against"):
            if source in action.countries:
                self._commands.append(command := copy(action.command))
                command.country, command.bet_against.to_country = CountryId(source), CountryId(target)
                # One unit less, since floats may round up.
                command.bet_against.amount = Money(int(worth / self._value(source)) - 1)
                self._credit -= worth
