"""The market's part of the debrief, as its screens and the export get it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from imonopoly.reports.columns import Cells, seconds
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.journals import RATES, Moment
from imonopoly.reports.debrief.postings import FEE, LOAN_INTEREST, TRADING
from ledger.reasons import Payment
from protos import debrief_pb2 as pb
from protos.value_types import PlayerId

# By the kind of a journal's entry: its field in MarketResult.
_RESULTS: dict[str, str] = {
    FEE: "fees",
    LOAN_INTEREST: "interest",
    TRADING: "trading",
    Payment.DRAW: "trading",
    RATES: "revaluation",
}


def market_figures(analysis: Analysis) -> pb.MarketFigures | None:
    history = analysis.market
    if not history.quotations:
        return None
    figures = pb.MarketFigures(results=[_result(analysis, player) for player in analysis.books.players])
    series = {
        country: figures.currencies.add(country=country) for country in map(str, analysis.world.nations)
    }
    for moment, country, regime, value, price, reserves in history.quotations:
        series[country].quotations.add(
            **_when(moment),
            regime=regime,
            value=float(value),
            price=float(price),
            reserves=None if reserves is None else float(reserves),
        )
    for moment, kind, fill, worth in history.dealings:
        figures.dealings.add(**_when(moment), kind=kind, fill=fill, worth=float(worth))
    for moment, kind, country, percent, heard, hearers in history.happenings:
        figures.happenings.add(
            **_when(moment),
            kind=kind,
            country=country,
            percent=percent,
            heard_seconds=heard.game_ms / 1000 if heard else None,
            hearers=hearers,
        )
    return figures


def _result(analysis: Analysis, player: PlayerId) -> pb.MarketResult:
    sums = dict.fromkeys(_RESULTS.values(), Fraction())
    for entry in analysis.books.players[player].journal:
        if line := _RESULTS.get(entry.transaction.kind):
            sums[line] += entry.gain
    return pb.MarketResult(player=player, **{line: float(round(amount, 2)) for line, amount in sums.items()})


def _when(moment: Moment) -> dict[str, Any]:
    return {"seq": moment.seq, "seconds": moment.game_ms / 1000}


def price_rows(analysis: Analysis) -> Iterator[Cells]:
    for (seq, game_ms), country, regime, value, price, reserves in analysis.market.quotations:
        left = "" if reserves is None else int(reserves)
        yield [seq, seconds(game_ms), country, regime.value, value, price, left]


def order_rows(analysis: Analysis) -> Iterator[Cells]:
    for (seq, game_ms), kind, fill, _ in analysis.market.dealings:
        order = fill.order
        who: Cells = [order.player, kind, order.from_country, order.to_country]
        yield [seq, seconds(game_ms), *who, order.amount, fill.paid, fill.fee, fill.bought]


def happening_rows(analysis: Analysis) -> Iterator[Cells]:
    for (seq, game_ms), kind, country, percent, heard, _ in analysis.market.happenings:
        yield [seq, seconds(game_ms), country, kind, percent, seconds(heard.game_ms) if heard else ""]
