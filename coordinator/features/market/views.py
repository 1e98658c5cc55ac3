"""What the room is shown of the market, and what each player alone is shown."""

from collections import Counter
from collections.abc import Iterable, Iterator

from coordinator.feature import PersonalData, WorldFeature
from coordinator.features.market import fixings, last_fixing, loans, news, policies
from coordinator.features.market.state import PAR, Market, full_reserves, reserves, value
from coordinator.state import Phase, WorldState
from ledger.money import rounded_down
from ledger.reasons import Policy, Regime
from protos.market_pb2 import MarketAccount
from protos.value_types import CountryId, PlayerId
from protos.views_pb2 import WorldView

_LARGEST = 2**63 - 1

feature = WorldFeature()


@feature.world_view
def show(view: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    """Orders for a floating currency are not shown, since they would give its news away."""
    market = state.of(Market)
    if not market.regimes:
        return
    view.market.fixings = market.fixings
    view.market.next_fixing_ms = market.next_fixing_ms if state.phase is Phase.PLAYING else 0
    is_last = last_fixing.has_begun(state)
    view.market.last_fixing = is_last and state.phase is Phase.PLAYING
    offered = _net_offers(state) if market.under(Regime.PEG) and not is_last else Counter[CountryId]()
    for country, regime in market.regimes.items():
        worth = float(value(state, country))
        shown = view.market.currencies.add(country=country, regime=regime, value=worth, price=worth)
        if not (currency := market.currencies.get(country)):
            continue
        shown.price, shown.salary = worth if is_last else worth * currency.price / PAR, currency.salary
        # Also of a fixed currency, since a loan outlasts a change of regime.
        shown.interest_percent = 0 if is_last else loans.interest_percent(state, country)
        if regime is not Regime.FIXED:
            # A replay does this millions of times, and float() is slower.
            shown.prices.extend([price.numerator / price.denominator for price in currency.prices])
        if regime is Regime.PEG:
            shown.reserves = max(0, rounded_down(reserves(state, country)))
            shown.full_reserves, shown.policy = full_reserves(state), currency.policy
            shown.offered = max(-_LARGEST, min(_LARGEST, offered[country]))
            shown.policy_votes.update(policies.tally(state, country))


def _net_offers(state: WorldState) -> Counter[CountryId]:
    """In steady money, without the fees and what controls hold back."""
    market = state.of(Market)
    orders = [order for account in market.accounts.values() for order in account.orders.values()]
    has_controls = any(currency.policy is Policy.CONTROLS for currency in market.currencies.values())
    amounts = fixings.within_controls(state, orders) if has_controls else [order.amount for order in orders]
    by_pair, offered = Counter[tuple[CountryId, CountryId]](), Counter[CountryId]()
    for order, allowed in zip(orders, amounts, strict=True):
        by_pair[order.from_country, order.to_country] += allowed
    for (source, target), amount in by_pair.items():
        worth = int(amount * value(state, source) * (100 - state.settings.fee_percent) / 100)
        offered[source] += worth
        offered[target] -= worth
    return offered


def accounts(state: WorldState, players: Iterable[PlayerId]) -> Iterator[MarketAccount]:
    market = state.of(Market)
    for id in players if market.currencies else ():
        player, account = state.players[id], market.account(id)
        votes = ((country, market.currencies[country].votes) for country in player.citizenships)
        yield MarketAccount(
            player=id,
            orders=account.orders.values(),
            loans={country: loan.owed for country, loan in account.loans.items()},
            credit=int(loans.credit(state, id)),
            fills=account.fills,
            fixing=account.fixing,
            telegrams=news.telegrams(state, player),
            policy_votes={country: cast[id] for country, cast in votes if id in cast},
        )
