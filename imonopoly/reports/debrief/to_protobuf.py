"""Turns the debrief's exact figures into the message from which a browser draws the charts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from coordinator.features.lessons import ChosenLesson
from coordinator.features.poll_plan import WORKSHEET, to_ask_again
from coordinator.state import Phase
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.journals import RATES, JournalLine
from imonopoly.reports.debrief.market_figures import market_figures
from imonopoly.reports.debrief.postings import Asset
from imonopoly.reports.debrief.predictions import poll_results
from imonopoly.reports.debrief.shocks import Shock
from imonopoly.storage.record import Record
from ledger.money import rounded_down
from protos import debrief_pb2 as pb
from protos.value_types import PlayerId

# Net worth is not rounded up to a whole unit that the standings do not give.
_ALL_BUT_ONE = Fraction(99, 100)


def debrief(record: Record, analysis: Analysis | None = None) -> pb.Debrief:
    analysis = analysis or Analysis(record)
    whole = charts(record, analysis)
    whole.statements.extend(statements(analysis))
    return whole


def charts(record: Record, analysis: Analysis) -> pb.Debrief:
    world, payments = analysis.world, analysis.payments
    return pb.Debrief(
        ended=world.phase is Phase.ENDED,
        unit=float(analysis.books.valuation.unit),
        order=[notes.chart for notes in world.of(ChosenLesson).lesson.debrief],
        timeline=_timeline(analysis),
        shocks=map(_shock, analysis.shocks),
        rents=[
            pb.RentFlow(from_country=payer, to_country=owner, amount=float(flow.amount), seq=flow.largest[1])
            for (payer, owner), flow in analysis.rents.items()
        ],
        trips=[pb.Trip(**trip._asdict()) for trip in analysis.trips],
        payments=[
            pb.BalanceOfPayments(
                country=country,
                lines={line: float(amount) for line, amount in payments.of(country).items()},
                seqs=payments.largest_seqs(country),
            )
            for country in world.nations
        ],
        polls=poll_results(analysis, record),
        worksheet=[poll for poll in to_ask_again(world, record.personal_data) if poll.when == WORKSHEET],
        market=market_figures(analysis),
        income=[
            pb.IncomeLine(kind=kind, amount=float(flow.amount), seq=flow.largest[1])
            for kind, flow in sorted(analysis.income.items(), key=lambda pair: -pair[1].amount)
        ],
    )


def statements(analysis: Analysis) -> Iterator[pb.Statement]:
    """Yields a statement for everybody who has sat down at a table."""
    seated = analysis.books.players
    return (_statement(analysis, player) for player in analysis.world.players if player in seated)


def _timeline(analysis: Analysis) -> pb.Timeline:
    if not (samples := analysis.samples):
        return pb.Timeline()
    return pb.Timeline(
        seqs=[sample.moment.seq for sample in samples],
        seconds=[sample.moment.game_ms / 1000 for sample in samples],
        gini=[float(sample.gini()) for sample in samples],
        players=_series({id: sample.steady_worth(id) for id in sample.base_units} for sample in samples),
        countries=_series(sample.means() for sample in samples),
        foreign_shares=_series(analysis.foreign_shares),
        first_lorenz=map(float, samples[0].lorenz()),
        last_lorenz=map(float, samples[-1].lorenz()),
    )


def _series(samples: Iterable[Mapping[str, Fraction]]) -> list[pb.Series]:
    series: dict[str, pb.Series] = {}
    for number, values in enumerate(samples):
        for id, value in values.items():
            if id not in series:
                series[id] = pb.Series(id=id, skipped=number)
            series[id].values.append(float(value))
    return list(series.values())


def _shock(shock: Shock) -> pb.Shock:
    before, after = shock.before, shock.after
    means, totals = after.means(), after.totals()
    return pb.Shock(
        kind=shock.kind,
        country=shock.country,
        seq=after.moment.seq,
        decided_seq=shock.decided_seq,
        seconds=after.moment.game_ms / 1000,
        currency_change=float(shock.currency_change),
        players=[_change(id, before.steady_worth(id), after.steady_worth(id)) for id in shock.gains()],
        countries=[_change(id, mean, means[id]) for id, mean in before.means().items()],
        country_totals=[_change(id, total, totals[id]) for id, total in before.totals().items()],
        gini_before=float(before.gini()),
        gini_after=float(after.gini()),
    )


def _change(id: str, before: Fraction, after: Fraction) -> pb.WorthChange:
    return pb.WorthChange(id=id, before=float(before), after=float(after))


def _statement(analysis: Analysis, player: PlayerId) -> pb.Statement:
    exact, book = analysis.statement(player), analysis.books.players[player]
    currency = [
        pb.IncomeLine(kind=RATES, country=country, amount=_rounded(gain))
        for country, gain in exact.revaluations.items()
    ]
    net_worth = _rounded(min(exact.net_worth, rounded_down(exact.net_worth) + _ALL_BUT_ONE))
    return pb.Statement(
        player=player,
        opening=_rounded(exact.opening),
        income=_lines(exact.income),
        expenses=_lines(exact.expenses),
        currency=currency + _lines(exact.dealings),
        total_income=_rounded(*exact.income.values()),
        total_expenses=_rounded(*exact.expenses.values()),
        total_currency=_rounded(exact.exchange, *exact.revaluations.values()),
        holdings=[_holding(country, book.holdings[country], worth) for country, worth in exact.worth.items()],
        net_worth=net_worth,
        whole_net_worth=rounded_down(exact.net_worth),
        steady_net_worth=None if analysis.books.valuation.unit == 1 else net_worth,
        journal=map(_entry, book.journal),
    )


def _holding(country: str, held: Counter[Asset], worth: Fraction) -> pb.Holding:
    return pb.Holding(
        country=country,
        cash=held[Asset.CASH],
        land=held[Asset.LAND],
        buildings=held[Asset.BUILDINGS],
        mortgages=held[Asset.MORTGAGES],
        in_transit=held[Asset.IN_TRANSIT],
        loans=held[Asset.LOANS],
        worth=_rounded(worth),
    )


def _lines(amounts: Mapping[str, Fraction]) -> list[pb.IncomeLine]:
    """Lists the largest first, and leaves out what rounds to nothing."""
    lines = (pb.IncomeLine(kind=kind, amount=_rounded(amount)) for kind, amount in amounts.items())
    return sorted((line for line in lines if line.amount), key=lambda line: -abs(line.amount))


def _entry(entry: JournalLine) -> pb.JournalEntry:
    transaction = entry.transaction
    return pb.JournalEntry(
        seq=entry.moment.seq,
        seconds=entry.moment.game_ms // 1000,
        kind=transaction.kind,
        country=entry.country,
        other=transaction.other,
        square=transaction.square,
        cash=entry.cash,
        gain=_rounded(entry.gain),
    )


def _rounded(first: Fraction | int = 0, *more: Fraction) -> float:
    """Rounds the sum to the nearest hundredth. A half is rounded away from zero."""
    total = sum(more, first)
    hundredths = (200 * abs(total.numerator) + total.denominator) // (2 * total.denominator)
    return (hundredths if total.numerator > 0 else -hundredths) / 100
