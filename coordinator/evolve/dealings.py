"""Money, debts, inquiries and trades between the boards."""

from collections.abc import Iterable
from copy import copy
from fractions import Fraction

from coordinator.state import Draw, OpenInquiry, Trade, WorldState
from ledger.core import Evolution
from ledger.money import change_of_unit, read_rates, shown
from protos import coordinator_events_pb2 as events
from protos import orders_pb2 as orders

evolves: Evolution[WorldState] = Evolution()
evolves.ignores(events.ResignationDropped, orders.InquiryMade, orders.OwingChanged, orders.FundsFound)


@evolves
def rates_changed(state: WorldState, event: orders.RatesChanged) -> None:
    rates = read_rates(event.rates)
    state.unit *= change_of_unit(state.rates, rates, event.currency_of)
    state.rates = rates
    _crossed(state, state.players)


@evolves
def exchanged(state: WorldState, event: orders.Exchanged) -> None:
    _crossed(state, [event.remittance.player])


@evolves
def nationalized(state: WorldState, event: orders.Nationalized) -> None:
    state.nations[event.country].nationalizations += 1
    _crossed(state, state.players)


@evolves
def account_noted(state: WorldState, event: events.AccountNoted) -> None:
    state.players[event.player].boards.add(event.country)
    _crossed(state, [event.player])


@evolves
def debt_noted(state: WorldState, event: events.DebtNoted) -> None:
    owes_in = state.players[event.player].owes_in
    if event.owes:
        owes_in.append(event.country)
    else:
        owes_in.remove(event.country)
        state.verdicts.pop((event.player, event.country), None)
    _crossed(state, [event.player])


@evolves
def draw_begun(state: WorldState, event: events.DrawBegun) -> None:
    state.draws[event.player, event.country] = Draw(list(event.stops))


@evolves
def draw_asked(state: WorldState, event: orders.DrawAsked) -> None:
    draw = state.draws[event.player, event.for_country]
    draw.asking = draw.stops.pop(0).country
    _crossed(state, [])


@evolves
def draw_ended(state: WorldState, event: orders.DrawEnded) -> None:
    state.draws.pop((event.player, event.country), None)
    _crossed(state, [])


@evolves
def verdict_given(state: WorldState, event: events.VerdictGiven) -> None:
    state.verdicts[event.player, event.country] = event


@evolves
def insolvency_found(state: WorldState, event: orders.InsolvencyFound) -> None:
    _crossed(state, [])


@evolves
def solvency_found(state: WorldState, event: orders.SolvencyFound) -> None:
    del state.verdicts[event.player, event.country]
    _crossed(state, [event.player])


@evolves
def inquiry_opened(state: WorldState, event: events.InquiryOpened) -> None:
    state.inquiries[event.inquiry.id] = OpenInquiry(event, state.mark(event.inquiry.player))


@evolves
def answer_noted(state: WorldState, event: events.AnswerNoted) -> None:
    state.inquiries[event.answer.inquiry].answers[event.country] = event.answer


@evolves
def inquiry_closed(state: WorldState, event: events.InquiryClosed) -> None:
    asked = state.inquiries.pop(event.inquiry)
    if asked.opened.inquiry.kind == "worth":
        state.counted = {country: dict(answer.worth) for country, answer in asked.answers.items()}


@evolves
def offer_made(state: WorldState, event: events.OfferMade) -> None:
    state.trades[event.offer.trade] = Trade(copy(event.offer))


@evolves
def offer_accepted(state: WorldState, event: events.OfferAccepted) -> None:
    trade = state.trades[event.trade]
    trade.offer.accepted, trade.worths = True, (event.proposer_gives, event.partner_gives)


@evolves
def hold_asked(state: WorldState, event: orders.HoldAsked) -> None:
    _crossed(state, [])


@evolves
def hold_noted(state: WorldState, event: events.HoldNoted) -> None:
    state.trades[event.trade].held.add(event.country)


@evolves
def trade_decided(state: WorldState, event: orders.TradeDecided) -> None:
    _crossed(state, [])


@evolves
def trade_ended(state: WorldState, event: events.TradeEnded) -> None:
    trade, parties = state.trades.pop(event.trade), (event.proposer, event.partner)
    if trade.offer.accepted:
        _crossed(state, parties)
    if event.reason == "settled":
        for pair, worth in zip((parties, parties[::-1]), trade.worths, strict=True):
            state.players[pair[0]].trades += 1
            earlier, _ = state.given.get(pair, (0, 0))
            state.given[pair] = shown(Fraction(earlier + worth)), event.trade


def _crossed(state: WorldState, players: Iterable[str]) -> None:
    """An inquiry that is open about these players, or about everyone, will have to be made again."""
    state.crossings += 1
    for player in players:
        state.players[player].crossings += 1
