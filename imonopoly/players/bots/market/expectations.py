"""What a bot expects of each currency, from its telegrams and from what the room does."""

from math import log
from typing import NamedTuple

from imonopoly.players.bots.market.watching import MarketWatch
from imonopoly.players.bots.market_styles import Style, Trader
from protos.market_pb2 import MarketAccount

USUAL_HEARERS = 2  # who act on a telegram, and have the money for it
CROWD_SHARE = 1 / 3  # of the room


class Expectation(NamedTuple):
    change: float  # of the value
    rivals: float  # how many it expects to do the same, itself included
    in_time: bool  # whether an order would still be filled before the change


def expectations(trader: Trader, account: MarketAccount, watch: MarketWatch) -> dict[str, Expectation]:
    settings, expected = watch.settings, dict[str, Expectation]()
    if trader.style is Style.IGNORES:
        return expected
    if trader.style is Style.CROWD:
        usual = (settings.news_least_percent + settings.news_most_percent) / 200
        crowd = max(1, watch.players * CROWD_SHARE)
        for country, jump in watch.jumps.items():
            # It takes the news to have been heard just after the fixing before the jump.
            waited = (watch.fixings - jump.seen + 2) * settings.fixing_seconds
            in_time = waited <= settings.news_lead_seconds
            expected[country] = Expectation(log(1 + jump.way * usual), crowd, in_time)
    for telegram in account.telegrams:
        in_time = watch.next_fixing_ms <= telegram.public_ms  # a fixing comes before news of the same moment
        expected[telegram.country] = Expectation(log(1 + telegram.percent / 100), USUAL_HEARERS, in_time)
    for country in sorted(trader.runs):
        expected[country] = Expectation(log(1 - settings.break_percent / 100), 1, True)
    return expected


def runs_to_join(trader: Trader, watch: MarketWatch) -> set[str]:
    """Whoever has joined a run stays in it until it is over."""
    return {c for c, run in watch.runs.items() if c in trader.runs or run.pressure >= trader.nerve}
