"""Which currencies are fixed, pegged or floating, and how a value changes (X1, X2)."""

from collections.abc import Iterator

from google.protobuf.message import Message

from coordinator.checks import nation_named, why_over
from coordinator.feature import World, WorldFeature, action
from coordinator.features import revaluations
from coordinator.features.market.state import PAR, Currency, Market, from_american, value, why_no_market
from coordinator.state import Phase, WorldState
from ledger.money import write_rates
from ledger.reasons import Policy, Regime
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import GameSetUp, MarketOpened, PegEnded, RegimeSet
from protos.orders_pb2 import MarketCountriesListed, RatesChanged
from protos.value_types import CountryId
from protos.views_pb2 import Action

# For each word of the setting `market`: the regime of the second country, and of those after it.
STARTING_REGIMES = {
    "mixed": (Regime.PEG, Regime.FLOAT),
    "peg": (Regime.PEG, Regime.PEG),
    "float": (Regime.FLOAT, Regime.FLOAT),
}
LEAST_DEPTH = 1000  # for a room that starts with little or no cash

feature = WorldFeature()
feature.state(Market)
feature.records(MarketCountriesListed)


def open_market(world: World) -> None:
    state = world.state
    cash = sum(state.nations[p.home].country.start_cash * value(state, p.home) for p in state.playing())
    depth = max(int(cash * state.settings.depth_percent / 100), from_american(state, LEAST_DEPTH))
    first_fixing_ms = world.now_ms + state.settings.fixing_seconds * 1000
    world.emit(MarketOpened(depth=min(depth, 10**18), next_fixing_ms=first_fixing_ms))
    world.emit(MarketCountriesListed(countries=state.of(Market).traded()))


@feature.command("set_regime")
def set_regime(world: World, command: Command) -> None:
    state, market = world.state, world.state.of(Market)
    require(why_no_market(state) or why_over(state))
    nation_named(state, command.country)
    if (regime := command.set_regime.regime) not in list(Regime):
        raise Refusal(Why.NO_SUCH_OPTION, options=", ".join(Regime))
    refills_reserves = regime == Regime.PEG and state.phase is not Phase.LOBBY
    if regime == market.regimes[command.country] and not refills_reserves:
        return
    traded = market.traded()
    world.emit(RegimeSet(country=command.country, reason=regime))
    if state.phase is not Phase.LOBBY and traded != market.traded():
        world.emit(MarketCountriesListed(countries=market.traded()))


def change_value(world: World, country: CountryId, percent: int, cause: Message) -> None:
    """A value that no rate could express stays as it is."""
    rates = revaluations.rates_after(world.state, country, percent) or world.state.rates
    world.emit(cause)
    world.emit(RatesChanged(rates=write_rates(rates), currency_of=country, rate=str(rates[country])))


def end_peg(world: World, country: CountryId, percent: int, reason: str) -> None:
    change_value(world, country, -percent, PegEnded(country=country, percent=percent, reason=reason))


@feature.facilitator_actions
def _offers(state: WorldState) -> Iterator[Action]:
    if not why_over(state):
        yield from (action(country=country, set_regime={}) for country in state.of(Market).regimes)


@feature.event
def _game_set_up(state: WorldState, event: GameSetUp) -> None:
    market, countries = state.of(Market), [CountryId(country.id) for country in event.countries]
    market.regimes = {}
    if len(countries) > 1 and (starting := STARTING_REGIMES.get(event.settings.market)):
        regimes = [Regime.FIXED, starting[0], *[starting[1]] * (len(countries) - 2)]
        market.regimes = dict(zip(countries, regimes, strict=True))


@feature.event
def _market_opened(state: WorldState, event: MarketOpened) -> None:
    market = state.of(Market)
    market.depth, market.next_fixing_ms = event.depth, event.next_fixing_ms
    for country, nation in state.nations.items():
        first = value(state, country)
        market.currencies[country] = Currency(first, nation.country.edition.salary, prices=[first])


@feature.event
def _regime_changed(state: WorldState, event: RegimeSet | PegEnded) -> None:
    market = state.of(Market)
    market.regimes[event.country] = Regime(event.reason) if isinstance(event, RegimeSet) else Regime.FLOAT
    if currency := market.currencies.get(event.country):
        currency.sold, currency.price, currency.policy, currency.votes = 0, PAR, Policy.NONE, {}


@feature.event
def _rates_changed(state: WorldState, event: RatesChanged) -> None:
    if currency := state.of(Market).currencies.get(event.currency_of):
        currency.sold, currency.price = 0, PAR
