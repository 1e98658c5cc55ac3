"""What the market does about the rest of the game, in the same commit."""

from coordinator.feature import World
from coordinator.features import bell, revaluations
from coordinator.features.market import last_fixing, news, orders, policies, regimes, salaries
from coordinator.features.market.state import Market
from coordinator.state import Phase
from ledger.reasons import Regime
from protos.coordinator_events_pb2 import (
    BellMoved,
    DebtNoted,
    FixingHeld,
    GameStarted,
    NewsHeard,
    PolicyAdopted,
    RegimeSet,
    RevaluationAnnounced,
)
from protos.orders_pb2 import ClosingBegun, PlayerLeft, RatesChanged


def follow(world: World) -> None:
    state, market = world.state, world.state.of(Market)
    if not market.regimes:
        return
    for event in world.events:  # which grows, since one consequence may have another
        match event:
            case GameStarted():
                regimes.open_market(world)
            case DebtNoted():
                orders.return_if_void(world, state.players[event.player])
            case FixingHeld() | NewsHeard() | RevaluationAnnounced():
                _settle_values(world)
            case PlayerLeft() | BellMoved() if state.phase is Phase.PLAYING:
                _settle_values(world)
                for country in market.under(Regime.PEG):
                    policies.count(world, country)
            case ClosingBegun():
                for player in market.accounts:
                    orders.return_if_void(world, state.players[player])
                news.drop_stale(world)
            case RatesChanged() | PolicyAdopted() | RegimeSet():
                salaries.adjust(world)
                news.drop_stale(world)


def _settle_values(world: World) -> None:
    """No change of value that anybody knows of may wait until after the last fixing has begun (X1)."""
    state = world.state
    if state.phase is Phase.PLAYING and last_fixing.has_begun(state):
        news.publish_all(world)
        for country, notice in list(state.of(revaluations.Revaluations).announced.items()):
            if notice.due_ms <= bell.rings_at_ms(state):
                revaluations.carry_out(world, country, notice.percent)
