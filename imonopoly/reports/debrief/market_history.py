"""The market's history: price against value, a peg's reserves, and who dealt when."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from google.protobuf.message import Message

from coordinator.features.market import last_fixing
from coordinator.features.market.state import PAR, Market, reserves, value
from coordinator.state import WorldState
from imonopoly.reports.debrief.journals import Moment
from ledger.reasons import Payment, Regime
from protos.coordinator_events_pb2 import (
    BellMoved,
    CashCarried,
    DrawCounted,
    FixingHeld,
    MarketOpened,
    NewsHeard,
    NewsPublished,
    PegEnded,
    PolicyAdopted,
    RegimeSet,
)
from protos.market_pb2 import Fill, MarketOrder
from protos.orders_pb2 import Exchanged, RatesChanged
from protos.value_types import CountryId, PlayerId

NEWS, CARRY, DRAW = "news", "carry", "draw"


class Quotation(NamedTuple):
    """In steady money."""

    moment: Moment
    country: CountryId
    regime: Regime
    value: Fraction
    price: Fraction
    reserves: Fraction | None


class Dealing(NamedTuple):
    moment: Moment
    kind: str  # order, bet, carry, draw
    fill: Fill
    sold_at: Quotation  # of the currency that was sold, as it stood just before

    @property
    def draws_on_reserves(self) -> bool:
        return self.sold_at.regime is Regime.PEG and not self.fill.at_value


class Happening(NamedTuple):
    moment: Moment
    kind: str  # news, or the reason of a change of regime or policy
    country: str
    percent: int = 0


class News(NamedTuple):
    """It is known here only once it is public."""

    heard: Quotation
    hearers: frozenset[str]
    last: Quotation  # at the moment when it became public, and still at the old value
    percent: int


class MarketHistory:
    def __init__(self) -> None:
        self.quotations: list[Quotation] = []
        self.dealings: list[Dealing] = []
        self.draws: list[Dealing] = []  # for debts, which the boards make themselves
        self.happenings: list[Happening] = []
        self.news: list[News] = []
        self.interest: Counter[tuple[PlayerId, CountryId]] = Counter()  # in that country's currency
        self._latest: dict[str, Quotation] = {}  # travellers and debtors move a price between fixings too
        self._heard: dict[int, tuple[Quotation, NewsHeard]] = {}
        self._at_value = False  # whether the last fixing has begun (X1)

    def see(self, moment: Moment, event: Message, world: WorldState) -> None:
        """`world` is as the event has left it."""
        match event:
            case FixingHeld():
                for done in event.fills:
                    self._deal(moment, "bet" if done.order.borrowed else "order", done)
                self.interest.update({(due.player, due.country): due.amount for due in event.interest})
            case CashCarried():
                self._deal(moment, CARRY, event.fill)
            case Exchanged(from_country=source, remittance=sent) if sent.reason == Payment.DRAW:
                if world.of(Market).trades(source, sent.to_country):
                    order = MarketOrder(player=sent.player, from_country=source, to_country=sent.to_country)
                    done = Fill(order=order, paid=sent.paid, bought=sent.bought)
                    self.draws.append(Dealing(moment, DRAW, done, self._latest[source]))
            case NewsHeard():
                self._heard[event.id] = self._latest[event.of_country]._replace(moment=moment), event
            case NewsPublished():
                first, heard = self._heard.pop(event.id)
                last = self._latest[event.country]._replace(moment=moment)
                self.news.append(News(first, frozenset(heard.hearers), last, heard.change))
                self.happenings.append(Happening(moment, NEWS, event.country, heard.change))
            case PegEnded():
                self.happenings.append(Happening(moment, event.reason, event.country, -event.percent))
            case RegimeSet() | PolicyAdopted() if self._latest:
                self.happenings.append(Happening(moment, event.reason, event.country))
        if isinstance(event, _LISTED | CashCarried | DrawCounted):
            at_value = self._at_value and not getattr(event, "prices", None)
            self._latest = {each.country: each for each in _quotations(moment, world, at_value)}
            self.quotations += self._latest.values() if isinstance(event, _LISTED) else ()
        if self._latest and isinstance(event, FixingHeld | BellMoved):
            self._at_value = last_fixing.has_begun(world)

    def _deal(self, moment: Moment, kind: str, done: Fill) -> None:
        self.dealings.append(Dealing(moment, kind, done, self._latest[done.order.from_country]))


_LISTED = MarketOpened | FixingHeld | RatesChanged | RegimeSet


def _quotations(moment: Moment, world: WorldState, at_value: bool) -> Iterator[Quotation]:
    market = world.of(Market)
    for country, currency in market.currencies.items():
        regime, worth = market.regimes[country], value(world, country)
        left = max(Fraction(), reserves(world, country)) if regime is Regime.PEG else None
        yield Quotation(
            moment, country, regime, worth, worth if at_value else worth * currency.price / PAR, left
        )
