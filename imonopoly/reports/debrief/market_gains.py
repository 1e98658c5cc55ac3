"""Who gained on the market, and by which kind of deal. All is counted at the values of the end."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.journals import RATES
from imonopoly.reports.debrief.market_history import CARRY, DRAW, Dealing, News
from imonopoly.reports.debrief.postings import FEE, LOAN_INTEREST, TRADING
from protos import debrief_pb2 as pb
from protos.market_pb2 import Fill
from protos.value_types import PlayerId

Values = Mapping[str, float]  # of one unit of each currency, in steady money

_ORDERS = _TELEGRAM, _BLIND, _PEG, _OTHER = "telegram", "blind", "peg", "other"
_INTEREST, _CARRIED = "interest", "carried"


class _Gain(NamedTuple):
    player: PlayerId
    kind: str
    amount: float
    seq: int


def gain_of(done: Fill, values: Values) -> float:
    source, target = done.order.from_country, done.order.to_country
    return done.bought * values[target] - (done.paid + done.fee) * values[source]


class MarketGains:
    def __init__(self, analysis: Analysis, closing: Values) -> None:
        self._analysis, history = analysis, analysis.market
        news = defaultdict[str, list[News]](list)
        for each in history.news:
            news[each.last.country].append(each)
        self._gains = [
            _Gain(deal.fill.order.player, _kind_of(deal, news), gain_of(deal.fill, closing), deal.moment.seq)
            for deal in (*history.dealings, *history.draws)
            if deal.fill.bought
        ]
        last_seq = history.quotations[-1].moment.seq
        for (player, country), amount in (+history.interest).items():
            self._gains.append(_Gain(player, _INTEREST, -amount * closing[country], last_seq))

    def by_kind(self) -> Iterator[pb.DealsResult]:
        for kind in (*_ORDERS, _INTEREST, _CARRIED):
            if gains := [gain for gain in self._gains if gain.kind == kind]:
                players = len({gain.player for gain in gains})
                yield pb.DealsResult(kind=kind, gain=_total(gains), players=players, seq=_weightiest(gains))

    def by_player(self) -> Iterator[pb.MarketResult]:
        own = defaultdict[PlayerId, list[_Gain]](list)
        for gain in self._gains:
            own[gain.player].append(gain)
        for player, book in self._analysis.books.players.items():
            lines = dict.fromkeys((FEE, LOAN_INTEREST, TRADING, RATES), Fraction())
            for entry in book.journal:
                if entry.transaction.kind in lines:
                    lines[entry.transaction.kind] += entry.gain
            fees, charged, trading, revaluation = (float(round(amount, 2)) for amount in lines.values())
            orders = [gain for gain in own[player] if gain.kind in _ORDERS]
            yield pb.MarketResult(
                player=player,
                gain=_total(gain for gain in own[player] if gain.kind != _CARRIED),
                carried=_total(gain for gain in own[player] if gain.kind == _CARRIED),
                orders=len(orders),
                seq=_weightiest(orders or own[player]),
                fees=fees,
                interest=charged,
                trading=trading,
                revaluation=revaluation,
            )


def _kind_of(deal: Dealing, news: Mapping[str, list[News]]) -> str:
    if deal.kind in (CARRY, DRAW):
        return _CARRIED
    order = deal.fill.order
    about = (each for country in (order.from_country, order.to_country) for each in news.get(country, ()))
    if secret := [each for each in about if each.heard.moment <= deal.moment < each.last.moment]:
        return _TELEGRAM if any(order.player in each.hearers for each in secret) else _BLIND
    return _PEG if deal.draws_on_reserves else _OTHER


def _total(gains: Iterable[_Gain]) -> float:
    return round(sum(gain.amount for gain in gains), 2)


def _weightiest(gains: list[_Gain]) -> int:
    return max(gains, key=lambda gain: abs(gain.amount)).seq if gains else 0
