"""The rows of the market's exported tables."""

from collections.abc import Iterator

from imonopoly.reports.columns import Cells, seconds
from imonopoly.reports.debrief.market_history import MarketHistory


def prices(history: MarketHistory) -> Iterator[Cells]:
    for (seq, game_ms), country, regime, value, price, reserves in history.quotations:
        left = "" if reserves is None else int(reserves)
        yield [seq, seconds(game_ms), country, regime.value, value, price, left]


def orders(history: MarketHistory) -> Iterator[Cells]:
    for (seq, game_ms), kind, fill, _ in history.dealings:
        order = fill.order
        who: Cells = [order.player, kind, order.from_country, order.to_country]
        yield [seq, seconds(game_ms), *who, order.amount, fill.paid, fill.fee, fill.bought]


def events(history: MarketHistory) -> Iterator[Cells]:
    heard = {news.last.moment: seconds(news.heard.moment.game_ms) for news in history.news}
    for moment, kind, country, percent in history.happenings:
        yield [moment.seq, seconds(moment.game_ms), country, kind, percent, heard.get(moment, "")]
