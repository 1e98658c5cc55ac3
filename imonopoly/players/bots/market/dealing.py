"""A bot's orders, bets and repayments for the next fixing."""

from collections.abc import Iterable
from math import inf, log

from imonopoly.players.bots.bot import BotView
from imonopoly.players.bots.market.expectations import CROWD_SHARE, expectations, runs_to_join
from imonopoly.players.bots.market.watching import MarketWatch
from imonopoly.players.bots.market_styles import Style
from ledger.copies import copy
from ledger.core import COORDINATOR
from protos.commands_pb2 import Command
from protos.value_types import CountryId, Money

# In American money.
SMALLEST_DEAL = 25
LARGEST_ERRAND = 400
POCKET_MONEY = 300  # what it likes to have at its own table

LEAST_GAIN = 0.02  # beyond the fees
MOST_OVERPAID = 0.1  # above the value, for an errand or to close a bet
BARGAIN = 0.03  # beyond the fees, since the price may be off for news that it has not heard
LITTLE = 1.3  # of its share of the sales that would pass for news; not every bot makes such a deal
TO_SPARE = 1.05  # the price may rise before a loan has been bought back


class Dealing:
    """One look at the market. It counts what its own commands take, so that all of them can be sent."""

    def __init__(self, view: BotView, watch: MarketWatch, table: str) -> None:
        self._view, self._watch, self._table, self._trader = view, watch, table, view.bot.trader
        self._currencies = watch.currencies
        self._account = view.room.market_account(view.me)
        self._credit = float(self._account.credit)
        self._cash = {c: view.cash_in(c) * each.value for c, each in self._currencies.items()}
        self._owing = {c: owed * self._value(c) for c, owed in sorted(self._account.loans.items())}
        self._quiet = {
            c: watch.quiet_sales(c) for c, each in self._currencies.items() if each.regime == "peg"
        }
        self._fees = 2 * watch.settings.fee_percent / 100  # there and back
        self._margin = LEAST_GAIN + self._fees
        self._little = LITTLE * watch.telling / watch.players
        self._commands: list[Command] = []
        self._trader.runs = runs_to_join(self._trader, watch)
        self._expected = expectations(self._trader, self._account, watch)

    def commands(self) -> list[Command]:
        """Between two fixings it only joins runs, and closes the bets that news has decided."""
        trader, watch = self._trader, self._watch
        is_first, has_changed = trader.fixing != watch.fixings, trader.changes != watch.changes
        trader.fixing, trader.changes = watch.fixings, watch.changes
        if watch.last_fixing:
            return []  # an order would only cost its fee
        if has_changed:
            self._repay()
        for country in sorted(self._expected, key=lambda country: -abs(self._gain(country))):
            if self._expected[country].in_time and (is_first or country in trader.runs):
                self._act_on(country)
        if has_changed:
            self._close_bets()
        if is_first:
            self._run_errands()
            if trader.style is not Style.IGNORES and not any(self._owing.values()):
                self._take_bargain()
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

    def _repay(self) -> None:
        for action in self._view.offered(COORDINATOR, "repay") if self._owing else ():
            country: str = action.command.country
            if paid := min(self._owing[country], self._cash[country]):
                self._commands.append(action.command)
                self._cash[country] -= paid
                self._owing[country] -= paid

    def _close_bets(self) -> None:
        """Buying back raises a floating price, so it may be better to pay interest.

        Only after news does everybody expect it. At other times the bot buys little, lest it look like news,
        and nothing while it waits for a rise that the loan may have paid for.
        """
        watch = self._watch
        awaits_rise = any(each.change > 0 for each in self._expected.values())
        for country, owed in self._owing.items():
            most = inf
            if self._currencies[country].regime == "float":
                most = (self._gain(country) + MOST_OVERPAID) * watch.depth / (CROWD_SHARE * watch.players)
                if (country, 1) not in watch.explained:
                    most = min(most, 0 if awaits_rise else self._little)
            if owed and most > 0 and country not in self._expected:
                worth = min(owed * TO_SPARE, most)
                self._fetch(country, max(worth, 1.1 * SMALLEST_DEAL * watch.scale))

    def _take_bargain(self) -> None:
        """Where there is no sign of news, it moves a little cash from dear currencies to the cheapest."""
        unsure = {*self._expected, *self._watch.jumps}
        calm = [c for c, each in self._currencies.items() if each.regime != "peg" and c not in unsure]
        if cheapest := max(calm, key=self._gain, default=""):
            dear = [c for c in calm if self._gain(cheapest) - self._gain(c) > BARGAIN + self._fees]
            self._buy(cheapest, self._little, sorted(dear, key=self._gain))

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
            richest_first = sorted(sources, key=lambda c: (self._would_alarm(c), -self._cash[c]))
            self._buy(country, worth * currency.price / currency.value, richest_first)

    def _would_alarm(self, source: str) -> bool:
        """Whether selling it could be taken for news, or for a run."""
        return self._currencies[source].regime != "fixed" and (source, -1) not in self._watch.explained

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
