"""A pegged country defends its currency, lets it go, or brings in controls (X8)."""

from collections import Counter
from collections.abc import Iterator

from coordinator.checks import may_play, nation_named
from coordinator.feature import World, WorldFeature, action
from coordinator.features.market import last_fixing, regimes
from coordinator.features.market.state import Market, trader, why_not_steer
from coordinator.state import Player, WorldState
from ledger.reasons import Policy, Regime
from ledger.refusals import Refusal, Why, require
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import PolicyAdopted, PolicyVoteCast
from protos.value_types import CountryId
from protos.views_pb2 import Action

feature = WorldFeature()


@feature.command("vote_policy")
def vote(world: World, command: Command) -> None:
    player, country = trader(world.state, command), command.country
    require(_why_not_vote(world.state, player, country))
    world.emit(PolicyVoteCast(player=player.id, country=country, policy=_named(command.vote_policy.policy)))
    count(world, country)


@feature.command("set_policy")
def set_policy(world: World, command: Command) -> None:
    nation_named(world.state, command.country)
    require(why_not_steer(world.state) or _why_no_policy(world.state, command.country))
    _adopt(world, command.country, _named(command.set_policy.policy))


def tally(state: WorldState, country: CountryId) -> Counter[str]:
    votes = state.of(Market).currencies[country].votes
    return Counter(policy for player, policy in votes.items() if state.is_playing(player))


def count(world: World, country: CountryId) -> None:
    """Votes that are cast in the last fixing count only if time is added."""
    if last_fixing.has_begun(world.state):
        return
    for policy, votes in tally(world.state, country).most_common(1):
        if 2 * votes > len(world.state.citizens(country)):
            _adopt(world, country, Policy(policy))


def _adopt(world: World, country: CountryId, policy: Policy) -> None:
    if policy is Policy.LET_GO:
        regimes.end_peg(world, country, world.state.settings.let_go_percent, policy)
    elif policy is not world.state.of(Market).currencies[country].policy:
        world.emit(PolicyAdopted(country=country, reason=policy))


def _named(policy: str) -> Policy:
    if policy not in list(Policy):
        raise Refusal(Why.NO_SUCH_OPTION, options=", ".join(Policy))
    return Policy(policy)


def _why_no_policy(state: WorldState, country: CountryId) -> Refusal | None:
    return (
        None if state.of(Market).regimes[country] is Regime.PEG else Refusal(Why.NOT_PEGGED, country=country)
    )


def _why_not_vote(state: WorldState, player: Player, country: CountryId) -> Refusal | None:
    if country not in player.citizenships:
        return Refusal(Why.NO_POLICY_VOTE, country=country)
    return _why_no_policy(state, country)


@feature.player_actions("vote_policy")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if state.of(Market).currencies and may_play(state, player):
        for country in player.citizenships:
            if not _why_not_vote(state, player, country):
                yield action(player=player.id, country=country, vote_policy={})


@feature.facilitator_actions
def _facilitator_offers(state: WorldState) -> Iterator[Action]:
    if not why_not_steer(state):
        yield from (action(country=country, set_policy={}) for country in state.of(Market).under(Regime.PEG))


@feature.event
def _vote_cast(state: WorldState, event: PolicyVoteCast) -> None:
    state.of(Market).currencies[event.country].votes[event.player] = event.policy


@feature.event
def _policy_adopted(state: WorldState, event: PolicyAdopted) -> None:
    currency = state.of(Market).currencies[event.country]
    currency.policy, currency.votes = Policy(event.reason), {}
