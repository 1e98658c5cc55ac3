"""What the room answered, and what the figures that it predicted came to."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from statistics import mean

from board_node.rules.holdings import deed_worth
from coordinator.features import poll_answers
from coordinator.features.poll_plan import FOREIGN_OWNERSHIP, Polls
from imonopoly.reports.debrief.analysis import Analysis
from imonopoly.reports.debrief.gini_and_lorenz import held_by_poorest
from imonopoly.reports.debrief.market_history import CARRY
from imonopoly.reports.debrief.shocks import NATIONALIZATION
from imonopoly.storage.record import Record
from ledger.reasons import Regime
from protos.polls_pb2 import Poll, PollResult
from protos.value_types import PlayerId


def poll_results(analysis: Analysis, record: Record) -> Iterator[PollResult]:
    for id, poll in analysis.world.of(Polls).asked.items():
        result = poll_answers.result(analysis.world, record.personal_data, id)
        if (found := outcome(poll, analysis)) is not None:
            result.outcome = float(found)
        yield result


def outcome(poll: Poll, analysis: Analysis) -> Fraction | None:
    """In the unit in which it was guessed. None if the game has no such figure."""
    if not analysis.samples:
        return None
    match poll.figure:
        case "gini":
            return analysis.samples[-1].gini()
        case "nationalizations":
            return Fraction(len({one.country for one in analysis.shocks if one.kind == NATIONALIZATION}))
    return None if (share := _share(poll, analysis)) is None else 100 * share


def _share(poll: Poll, analysis: Analysis) -> Fraction | None:
    last = analysis.samples[-1]
    match poll.figure:
        case "poorer_half":
            return held_by_poorest(last.lorenz(), Fraction(1, 2))
        case "richest_tenth":
            return 1 - held_by_poorest(last.lorenz(), Fraction(9, 10))
        case "stayed_ahead":
            return _stayed_ahead(analysis)
        case "devaluation_loss":
            return _devaluation_loss(analysis)
        case "attackers":
            return _attackers(analysis)
        case "news_shown":
            return _news_shown(analysis)
        case "bankruptcies":
            players = [analysis.world.players[id] for id in last.base_units]
            fallen = sum(player.status == "bankrupt" or player.came_back for player in players)
            return Fraction(fallen, len(players) or 1)
    return _foreign_ownership(analysis, poll.country) if poll.figure == FOREIGN_OWNERSHIP else None


def _foreign_ownership(analysis: Analysis, only: str) -> Fraction:
    last, owned, foreign = analysis.samples[-1], 0, 0
    for country, board in analysis.boards.items():
        for deed in board.deeds.values() if only in ("", country) else ():
            if deed.owner:
                worth = deed_worth(board, deed) * last.valuation.base_units[board.country]
                owned += worth
                foreign += worth if last.homes[deed.owner] != country else 0
    return Fraction(foreign, owned or 1)


def _devaluation_loss(analysis: Analysis) -> Fraction | None:
    if not (falls := [shock for shock in analysis.shocks if shock.currency_change < 0]):
        return None
    fall = min(falls, key=lambda shock: shock.currency_change)
    before = fall.before.totals().get(fall.country)
    return 1 - fall.after.totals()[fall.country] / before if before else None


def _attackers(analysis: Analysis) -> Fraction | None:
    """None if no currency was ever pegged."""
    history, sellers = analysis.market, defaultdict[tuple[str, int], set[str]](set)
    if all(quotation.regime is not Regime.PEG for quotation in history.quotations):
        return None
    for each in history.dealings:
        if each.kind != CARRY and each.draws_on_reserves:
            sellers[each.sold_at.country, each.moment.seq].add(each.fill.order.player)
    return Fraction(max(map(len, sellers.values()), default=0), len(analysis.samples[-1].base_units) or 1)


def _news_shown(analysis: Analysis) -> Fraction | None:
    """The mean of all that became public."""
    shares = [(news.last.price / news.heard.price - 1) * 100 / news.percent for news in analysis.market.news]
    return mean(shares) if shares else None


def _stayed_ahead(analysis: Analysis) -> Fraction | None:
    """None if all began alike, and so nobody was ahead."""
    last = analysis.samples[-1]
    start = {id: worth for id, worth in analysis.at_first_move.items() if id not in last.gone}
    if not (ahead := _richer_half(start)):
        return None
    return Fraction(len(ahead & _richer_half({id: last.base_units[id] for id in start})), len(ahead))


def _richer_half(worths: Mapping[PlayerId, int]) -> set[PlayerId]:
    """Those who have more than the richest of the poorer half."""
    ordered = sorted(worths.values())
    return {id for id, worth in worths.items() if worth > ordered[(len(ordered) - 1) // 2]}
