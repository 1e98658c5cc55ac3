"""Offers, and trades that happen on all their boards or on none (S10, S11)."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field

from coordinator.checks import active_player, may_play, nation_named, why_not_play
from coordinator.feature import PersonalData, World, WorldFeature, action
from coordinator.features import accounts, fair_trades, inquiries
from coordinator.state import Player, WorldState
from ledger.money import MOST_MONEY
from ledger.refusals import Refusal, Why, require
from protos.cluster_pb2 import InspectRequest, InspectResponse
from protos.commands_pb2 import Command
from protos.coordinator_events_pb2 import HoldNoted, OfferAccepted, OfferMade, TradeEnded
from protos.game_pb2 import Bundle
from protos.orders_pb2 import HoldAsked, Leg, TradeDecided
from protos.reports_pb2 import TradeHeld, TradeRefused
from protos.value_types import CountryId, PlayerId
from protos.views_pb2 import Action, Offer, WorldView

MOST_OPEN_OFFERS = 10  # by one player; a further one replaces their oldest

Inspections = Mapping[str, InspectResponse]

feature = WorldFeature()
feature.crossings(HoldAsked, TradeDecided)


@dataclass(slots=True)
class Trade:
    offer: Offer
    held: set[CountryId] = field(default_factory=set)
    worths: tuple[int, int] = (0, 0)  # once accepted: what proposer and partner give, in steady money


@feature.state
@dataclass
class Trades:
    open: dict[int, Trade] = field(default_factory=dict)


def to_inspect(state: WorldState, command: Command) -> dict[CountryId, InspectRequest]:
    """What to ask of each board before deciding the command. Nothing, if it will be refused anyway."""
    try:
        if command.HasField("make_offer"):
            return _inspections_of(state, _drafted(state, command), accepting=False)
        if command.HasField("accept_offer"):
            return _inspections_of(state, _open_to(state, command), accepting=True)
    except Refusal:
        pass
    return {}


@feature.command("make_offer")
def make_offer(world: World, command: Command) -> None:
    inspections = world.inspections
    draft = _drafted(world.state, command)
    _require_possible(world.state, draft, inspections)
    if answered := _answered(world.state, command):
        _end(world, answered, "countered")
    earlier = [t.offer for t in world.state.of(Trades).open.values() if t.offer.proposer == draft.proposer]
    if len(unanswered := [offer for offer in earlier if not offer.accepted]) >= MOST_OPEN_OFFERS:
        _end(world, unanswered[0], "withdrawn")
    offer = Offer(trade=world.next_id(), proposer=draft.proposer, partner=draft.partner)
    offer.counters = command.make_offer.counters
    for country in _legs(draft):
        offer.give.MergeFrom(inspections[country].leg.give)
        offer.get.MergeFrom(inspections[country].leg.get)
    world.emit(OfferMade(offer=offer))


@feature.command("accept_offer")
def accept_offer(world: World, command: Command) -> None:
    state, inspections = world.state, world.inspections
    offer = _open_to(state, command)
    _require_possible(state, offer, inspections)
    for party in (offer.proposer, offer.partner):
        if inquiries.open_about(state, party):
            raise Refusal(Why.BEING_ASSESSED, player=party)
    give, get = (fair_trades.worth_given(state, effects) for effects in _effects(offer, inspections).values())
    world.emit(OfferAccepted(trade=offer.trade, proposer_gives=give, partner_gives=get))
    for country, leg in _legs(offer).items():
        accounts.note_board(world, state.players[offer.proposer], country)
        accounts.note_board(world, state.players[offer.partner], country)
        world.emit(HoldAsked(country=country, leg=leg))


@feature.command("reject_offer")
def reject_offer(world: World, command: Command) -> None:
    require(why_not_play(world.state))
    trade = world.state.of(Trades).open.get(command.reject_offer.trade)
    if not trade or trade.offer.accepted or command.player not in (trade.offer.proposer, trade.offer.partner):
        raise Refusal(Why.NO_SUCH_OFFER)
    _end(world, trade.offer, "withdrawn" if command.player == trade.offer.proposer else "rejected")


@feature.reaction
def note_hold(world: World, source: CountryId, report: TradeHeld) -> None:
    if not (trade := world.state.of(Trades).open.get(report.leg.trade)):
        return  # called off meanwhile, as the board is about to read
    world.emit(HoldNoted(trade=trade.offer.trade, country=source))
    if trade.held == _legs(trade.offer).keys():
        _end(world, trade.offer, "settled")
        moved = set(_things(trade.offer))
        call_off(world, lambda other: not other.accepted and not moved.isdisjoint(_things(other)))


@feature.reaction
def note_refusal(world: World, source: CountryId, report: TradeRefused) -> None:
    call_off(world, lambda offer: offer.trade == report.trade)


def call_off(world: World, which: Callable[[Offer], bool]) -> None:
    for offer in [trade.offer for trade in world.state.of(Trades).open.values() if which(trade.offer)]:
        _end(world, offer, "lapsed")


def touches(offer: Offer, country: CountryId) -> bool:
    return country in _legs(offer)


@feature.player_actions("make_offer", "accept_offer", "reject_offer")
def _offers(state: WorldState, player: Player) -> Iterator[Action]:
    if not may_play(state, player):
        return
    yield action(player=player.id, make_offer={})
    for offer in (trade.offer for trade in state.of(Trades).open.values() if not trade.offer.accepted):
        if player.id == offer.partner:
            yield action(player=player.id, accept_offer={"trade": offer.trade})
        if player.id in (offer.proposer, offer.partner):
            yield action(player=player.id, reject_offer={"trade": offer.trade})


@feature.world_view
def _show(shown: WorldView, state: WorldState, personal_data: PersonalData) -> None:
    shown.offers.extend(trade.offer for trade in state.of(Trades).open.values())


def _end(world: World, offer: Offer, reason: str) -> None:
    world.emit(TradeEnded(trade=offer.trade, proposer=offer.proposer, partner=offer.partner, reason=reason))
    if offer.accepted:
        for country in _legs(offer):
            world.emit(TradeDecided(country=country, trade=offer.trade, settled=reason == "settled"))


def _drafted(state: WorldState, command: Command) -> Offer:
    require(why_not_play(state))
    params = command.make_offer
    if active_player(state, command.player) is active_player(state, params.partner):
        raise Refusal(Why.OFFER_TO_SELF)
    _answered(state, command)
    offer = Offer(proposer=command.player, partner=params.partner, give=params.give, get=params.get)
    offer.DiscardUnknownFields()
    for bundle in (offer.give, offer.get):
        if any(not 0 < cash.amount <= MOST_MONEY for cash in bundle.cash):
            raise Refusal(Why.BAD_AMOUNT)
        if len({cash.country for cash in bundle.cash}) < len(bundle.cash):
            raise Refusal(Why.LISTED_TWICE)
    if len(set(things := list(_things(offer)))) < len(things):
        raise Refusal(Why.LISTED_TWICE)
    if not [nation_named(state, country) for country in _legs(offer)]:
        raise Refusal(Why.EMPTY_OFFER)
    return offer


def _answered(state: WorldState, command: Command) -> Offer | None:
    """The offer that a counter-offer replaces, which must be an open one from the same partner."""
    params = command.make_offer
    if not params.counters:
        return None
    offer = trade.offer if (trade := state.of(Trades).open.get(params.counters)) else None
    if not offer or offer.accepted or (offer.proposer, offer.partner) != (params.partner, command.player):
        raise Refusal(Why.NO_SUCH_OFFER)
    return offer


def _open_to(state: WorldState, command: Command) -> Offer:
    require(why_not_play(state))
    trade = state.of(Trades).open.get(command.accept_offer.trade)
    if not trade or trade.offer.accepted or trade.offer.partner != command.player:
        raise Refusal(Why.NO_SUCH_OFFER)
    return trade.offer


def _inspections_of(state: WorldState, offer: Offer, *, accepting: bool) -> dict[CountryId, InspectRequest]:
    """Also of the parties' other boards, which know what they owe and what they could pay it with."""
    boards = state.players[offer.proposer].boards | state.players[offer.partner].boards
    legs = dict.fromkeys(sorted(boards), Leg(proposer=offer.proposer, partner=offer.partner)) | _legs(offer)
    return {country: InspectRequest(leg=leg, accepting=accepting) for country, leg in legs.items()}


def _require_possible(state: WorldState, offer: Offer, inspections: Inspections) -> None:
    for country in _legs(offer):
        if country not in inspections:
            raise Refusal(Why.UNREACHABLE, ledger=country)
        if (found := inspections[country]).HasField("refusal"):
            raise Refusal.of(found.refusal)
    for party, effects in _effects(offer, inspections).items():
        require(fair_trades.why_not_lose(state, state.players[party], effects))


def _effects(offer: Offer, inspections: Inspections) -> dict[PlayerId, fair_trades.Effects]:
    return {
        offer.proposer: {CountryId(country): found.proposer for country, found in inspections.items()},
        offer.partner: {CountryId(country): found.partner for country, found in inspections.items()},
    }


def _things(offer: Offer) -> Iterator[tuple[str | int, ...]]:
    for bundle in (offer.give, offer.get):
        yield from ((deed.country, deed.square) for deed in bundle.deeds)
        yield from ((card.country, card.deck, card.card) for card in bundle.cards)


def _legs(offer: Offer) -> dict[CountryId, Leg]:
    legs: dict[CountryId, Leg] = {}

    def side(country: CountryId, giving: bool) -> Bundle:
        if country not in legs:
            legs[country] = Leg(trade=offer.trade, proposer=offer.proposer, partner=offer.partner)
        return legs[country].give if giving else legs[country].get

    for giving, bundle in ((True, offer.give), (False, offer.get)):
        for deed in bundle.deeds:
            side(deed.country, giving).deeds.append(deed)
        for cash in bundle.cash:
            side(cash.country, giving).cash.append(cash)
        for card in bundle.cards:
            side(card.country, giving).cards.append(card)
    return legs


@feature.event
def _offer_made(state: WorldState, event: OfferMade) -> None:
    state.of(Trades).open[event.offer.trade] = Trade(copy(event.offer))


@feature.event
def _offer_accepted(state: WorldState, event: OfferAccepted) -> None:
    trade = state.of(Trades).open[event.trade]
    trade.offer.accepted, trade.worths = True, (event.proposer_gives, event.partner_gives)


@feature.event
def _hold_noted(state: WorldState, event: HoldNoted) -> None:
    state.of(Trades).open[event.trade].held.add(event.country)


@feature.event
def _trade_ended(state: WorldState, event: TradeEnded) -> None:
    trade, parties = state.of(Trades).open.pop(event.trade), (event.proposer, event.partner)
    if trade.offer.accepted:
        state.note_crossing(parties)
    if event.reason == "settled":
        for (giver, taker), worth in zip((parties, parties[::-1]), trade.worths, strict=True):
            state.players[giver].trades += 1
            fair_trades.note_given(state, giver, taker, worth, event.trade)
