"""The market's part of the debrief: what the news did, who ran on a peg, and who gained by trading."""

from bisect import bisect_left
from itertools import groupby
from typing import Any

from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.journals import Moment
from imonopoly.reports.debrief.market_gains import MarketGains, Values, gain_of
from imonopoly.reports.debrief.market_history import CARRY, NEWS, Dealing, News
from ledger.reasons import Regime
from protos import debrief_pb2 as pb


def market_figures(analysis: Analysis) -> pb.MarketFigures | None:
    history = analysis.market
    if not history.quotations:
        return None
    traded = {quotation.country for quotation in history.quotations if quotation.regime is not Regime.FIXED}
    series = {c: pb.CurrencySeries(country=c) for c in map(str, analysis.world.nations)}
    for moment, country, regime, value, price, reserves in history.quotations:
        series[country].quotations.add(
            **_when(moment),
            regime=regime,
            value=float(value),
            price=float(price),
            reserves=None if reserves is None else float(reserves),
        )
    for moment, kind, named, percent in history.happenings:
        if kind != NEWS:
            series[named].happenings.add(**_when(moment), kind=kind, percent=percent)
    # A traveller's cash is changed whether they will or not, so it is no trade.
    orders = [dealing for dealing in history.dealings if dealing.kind != CARRY]
    for news in history.news:
        values = {c: _value_after(each, news.last.moment.seq) for c, each in series.items()}
        series[news.last.country].news.append(_published(news, orders, values))
    on_pegs = sorted((each for each in orders if each.draws_on_reserves), key=_sale_of)
    for (pegged, moment), sales in groupby(on_pegs, _sale_of):
        series[pegged].sales.append(_peg_sales(moment, list(sales)))
    closing = {c: each.quotations[-1].value for c, each in series.items()}
    gains = MarketGains(analysis, closing)
    return pb.MarketFigures(
        currencies=[each for each in series.values() if each.country in traded],
        results=gains.by_player(),
        deals=gains.by_kind(),
    )


def _when(moment: Moment) -> dict[str, Any]:
    return {"seq": moment.seq, "seconds": moment.game_ms / 1000}


def _value_after(series: pb.CurrencySeries, seq: int) -> float:
    return series.quotations[bisect_left(series.quotations, seq, key=lambda quotation: quotation.seq)].value


def _published(news: News, orders: list[Dealing], values: Values) -> pb.PublishedNews:
    heard, last = news.heard, news.last
    first, end = (bisect_left(orders, at.moment, key=lambda each: each.moment) for at in (heard, last))
    gains = {True: 0.0, False: 0.0}
    for _, _, done, _ in orders[first:end]:
        if last.country in (done.order.from_country, done.order.to_country):
            gains[done.order.player in news.hearers] += gain_of(done, values)
    return pb.PublishedNews(
        **_when(last.moment),
        heard_seq=heard.moment.seq,
        heard_seconds=heard.moment.game_ms / 1000,
        percent=news.percent,
        price_change=float(last.price / heard.price - 1),
        hearers_gain=round(gains[True], 2),
        others_gain=round(gains[False], 2),
    )


def _sale_of(dealing: Dealing) -> tuple[str, Moment]:
    return dealing.sold_at.country, dealing.moment


def _peg_sales(moment: Moment, sales: list[Dealing]) -> pb.PegSales:
    """The sellers go by their seats, since a list by size would tell who is rich."""
    before = sales[0].sold_at
    fills = [sale.fill for sale in sales]
    return pb.PegSales(
        **_when(moment),
        reserves=float(before.reserves or 0),
        offered=float(sum(done.order.amount for done in fills) * before.value),
        sold=float(sum(done.paid for done in fills) * before.value),
        fees=float(sum(done.fee for done in fills) * before.value),
        sellers=dict.fromkeys(done.order.player for done in fills),
        bets=len({done.order.player for done in fills if done.order.borrowed}),
    )
