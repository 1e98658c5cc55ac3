"""Who may not lose by a trade (S11, I19, X7), and which trades the facilitator should look at."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import floor

from coordinator.feature import PersonalData, WorldFeature
from coordinator.features.market.state import Market
from coordinator.state import Player, WorldState
from ledger.money import rounded_down
from ledger.refusals import Refusal, Why
from protos.cluster_pb2 import TradeEffect
from protos.value_types import CountryId, PlayerId
from protos.views_pb2 import ConsoleView

Effects = Mapping[CountryId, TradeEffect]  # on one party, by board

# Trades are lopsided once one side has given this many times what it got, and so many American dollars more.
LOPSIDED_RATIO, LOPSIDED_DOLLARS = 4, 300

feature = WorldFeature()


@feature.state
@dataclass
class TradeTotals:
    # By giver and taker: the worth of all that was given in trades, and the id of the latest.
    totals: dict[tuple[PlayerId, PlayerId], tuple[int, int]] = field(default_factory=dict)


def why_not_lose(state: WorldState, player: Player, effects: Effects) -> Refusal | None:
    bank_gain = _total(state, {country: effect.bank_gain for country, effect in effects.items()})
    if player.owes_in and bank_gain < 0:
        return Refusal(Why.DEBTOR_LOSES, player=player.id)
    if _total(state, {country: effect.worth_gain for country, effect in effects.items()}) >= 0:
        return None
    if player.came_back:
        return Refusal(Why.RETURNER_LOSES, player=player.id)
    if state.of(Market).account(player.id).loans:
        return Refusal(Why.BORROWER_LOSES, player=player.id)
    if not _can_pay(state, player, effects):
        return Refusal(Why.CREDITOR_LOSES, player=player.id)
    return None


def worth_given(state: WorldState, effects: Effects) -> int:
    """In steady money."""
    given = _total(state, {country: effect.worth_given for country, effect in effects.items()})
    return rounded_down(given * state.unit)


def note_given(state: WorldState, giver: PlayerId, taker: PlayerId, worth: int, trade: int) -> None:
    totals = state.of(TradeTotals).totals
    earlier, _ = totals.get((giver, taker), (0, 0))
    totals[giver, taker] = rounded_down(Fraction(earlier + worth)), trade


@feature.console_view
def _show_lopsided(view: ConsoleView, state: WorldState, personal_data: PersonalData) -> None:
    """All trades between two players count together, so that many small gifts show as one large one."""
    for (giver, taker), (gave, trade) in state.of(TradeTotals).totals.items():
        got, _ = state.of(TradeTotals).totals[taker, giver]
        scale = next(iter(state.nations.values())).country.edition.scale
        if gave >= got * LOPSIDED_RATIO and gave - got >= LOPSIDED_DOLLARS * scale:
            view.lopsided_trades.add(giver=giver, taker=taker, gave=gave, got=got, latest=trade)


def _total(state: WorldState, amounts: Mapping[CountryId, int]) -> Fraction:
    return sum((amount / state.rates[country] for country, amount in amounts.items() if amount), Fraction())


def _can_pay(state: WorldState, player: Player, effects: Effects) -> bool:
    """After the trade. Each board's money buys only whole units, as when the debtor is sold up."""
    if any(country not in effects for country in player.owes_in):
        return False
    means = {country: effect.means + effect.bank_gain for country, effect in effects.items()}
    return all(
        sum(floor(amount * state.rates[short] / state.rates[c]) for c, amount in means.items()) >= 0
        for short in means
        if means[short] < 0
    )
