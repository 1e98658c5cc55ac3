"""What the coordinator shows, and what it lets each player and the facilitator do now."""

from collections.abc import Iterator

from coordinator.core import FEATURES
from coordinator.feature import PersonalData
from coordinator.features import (
    approvals,
    remote_guests,
    seating,
    tokens,
)
from coordinator.features.market import loans, orders
from coordinator.names import comparison_key, numbered_if_alike, public_name
from coordinator.state import Player, WorldState
from ledger.commands import kind_of
from ledger.money import LARGEST_RATE_TERM, write_rates
from protos.ledger_pb2 import Paper
from protos.value_types import CountryId, PlayerId
from protos.views_pb2 import Action, ConsoleView, WorldView

_BLANK = Paper()
_OFFERS = [offer for feature in FEATURES for offer in feature.offers]
_OFFERS_BY_KIND = {kind: offers for kinds, offers in _OFFERS for kind in kinds}
_TRADERS_OFFERS = [*orders.feature.offers, *loans.feature.offers]
TRADERS_KINDS = [kind for kinds, _ in _TRADERS_OFFERS for kind in kinds]
_FACILITATOR_ACTIONS = [hook for feature in FEATURES for hook in feature.facilitator_actions]
_WORLD_VIEWS = [hook for feature in FEATURES for hook in feature.world_view]
_NATION_VIEWS = [hook for feature in FEATURES for hook in feature.nation_view]
_CONSOLE_VIEWS = [hook for feature in FEATURES for hook in feature.console_view]


def names(state: WorldState, personal_data: PersonalData, *, short: bool = False) -> dict[str, str]:
    """An erased name is the seat's number. Only the facilitator is shown any but the `short` ones."""
    papers = (personal_data.get(id, _BLANK) for id in state.players)
    given = (public_name(paper) if short else paper.name for paper in papers)
    named = (
        name if comparison_key(name) else f"#{id.removeprefix('p')}"
        for id, name in zip(state.players, given, strict=True)
    )
    return dict(zip(state.players, numbered_if_alike(named), strict=True))


def view(state: WorldState, personal_data: PersonalData) -> WorldView:
    shown = WorldView(
        game=state.game,
        position=state.position,
        phase=state.phase,
        paused=state.paused,
        settings=state.settings,
        moves=moves(state),
        locked=state.locked,
        closed=state.is_closed,
        enrolled=state.enrolled,
        unit=str(state.unit.limit_denominator(LARGEST_RATE_TERM**3)),
    )
    for show in _WORLD_VIEWS:
        show(shown, state, personal_data)
    for country, citizens in state.citizens_by_country().items():
        add_nation(shown, state, personal_data, country, citizens)
    whole, short = names(state, personal_data), names(state, personal_data, short=True)
    for id, player in state.players.items():
        add_player(shown, state, player, whole[id], "" if short[id] == whole[id] else short[id])
    return shown


def moves(state: WorldState) -> int:
    return sum(nation.moves for nation in state.nations.values())


def add_nation(
    shown: WorldView,
    state: WorldState,
    personal_data: PersonalData,
    country: CountryId,
    citizens: list[PlayerId],
) -> None:
    (rate,) = write_rates({country: state.rates[country]})
    nation = shown.nations.add(country=country, rate=rate, citizens=citizens)
    for show in _NATION_VIEWS:
        show(nation, state, personal_data)


def add_player(shown: WorldView, state: WorldState, player: Player, name: str, short_name: str) -> None:
    added = shown.players.add(
        id=player.id,
        name=name,
        short_name=short_name,
        unadmitted=player.unadmitted,
        offered_key=player.offered_key,
        expected_back=player.invited and state.names_reopened,
        phoneless=not player.bot and (player.at_table or not player.joined),
        last_table="" if player.country else player.last_table,
        bot=player.bot,
        status=player.status,
        joined=player.joined,
        home=player.home,
        country=player.country,
        journey=player.journey,
        citizenships=player.citizenships,
        owes_in=player.owes_in or None,
        passport_signed=player.signed_at > 0,
        passport_revision=player.signed_at,
        passport_withheld=approvals.is_withheld(state, approvals.PASSPORT, player.id),
        name_withheld=approvals.is_withheld(state, approvals.NAME, player.id),
        passport_valid=player.valid,
        stand_in=player.stand_in,
        had_stand_in=player.had_stand_in,
        bound_for=seating.bound_for(player),
        key_generation=player.key_generation,
        removed=player.removed,
        came_back=player.came_back,
        remote=remote_guests.is_remote(state, player),
        token=tokens.token_of(state, player.id),
    )
    for country, stamps in player.stamps.items():
        added.stamps[country] = stamps


def console(state: WorldState, personal_data: PersonalData) -> ConsoleView:
    shown = ConsoleView()
    for show in _CONSOLE_VIEWS:
        show(shown, state, personal_data)
    return shown


def actions(state: WorldState, id: PlayerId, kind: str = "") -> Iterator[Action]:
    """All of a player's actions, or only those of one kind of command."""
    if not kind:
        return (action for _, offers in _OFFERS for action in offers(state, state.players[id]))
    offered = _OFFERS_BY_KIND[kind](state, state.players[id]) if kind in _OFFERS_BY_KIND else ()
    return (action for action in offered if kind_of(action.command) == kind)


def traders_actions(state: WorldState, id: PlayerId) -> Iterator[Action]:
    """Those that a fixing can change."""
    return (action for _, offers in _TRADERS_OFFERS for action in offers(state, state.players[id]))


def facilitator_actions(state: WorldState) -> Iterator[Action]:
    return (action for hook in _FACILITATOR_ACTIONS for action in hook(state))
