"""The market's figures: price against value, a peg's reserves, and who dealt when."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from google.protobuf.message import Message

from coordinator.features.market.state import PAR, Market, reserves, value
from coordinator.state import WorldState
from imonopoly.reports.debrief.journals import Moment
from ledger.reasons import Regime
from protos.coordinator_events_pb2 import (
    CashCarried,
    FixingHeld,
    MarketOpened,
    NewsHeard,
    NewsPublished,
    PegEnded,
    PolicyAdopted,
    RegimeSet,
)
from protos.market_pb2 import Fill
from protos.orders_pb2 import RatesChanged


class Quotation(NamedTuple):
    """In steady money."""

    moment: Moment
    country: str
    regime: Regime
    value: Fraction
    price: Fraction
    reserves: Fraction | None


class Dealing(NamedTuple):
    moment: Moment
    kind: str  # order, bet, carry
    fill: Fill
    worth: Fraction  # of what was sold, in steady money


class Happening(NamedTuple):
    moment: Moment
    kind: str  # news, or the reason of a change of regime or policy
    country: str
    percent: int = 0
    heard: Moment | None = None
    hearers: tuple[str, ...] = ()


class MarketHistory:
    def __init__(self) -> None:
        self.quotations: list[Quotation] = []
        self.dealings: list[Dealing] = []
        self.happenings: list[Happening] = []
        self._heard: dict[int, tuple[Moment, NewsHeard]] = {}  # they are shown only once they are public

    def see(self, moment: Moment, event: Message, world: WorldState) -> None:
        """`world` is as the event has left it."""
        match event:
            case FixingHeld():
                for done in event.fills:
                    self._deal(moment, "bet" if done.order.borrowed else "order", done, world)
            case CashCarried():
                self._deal(moment, "carry", event.fill, world)
            case NewsHeard():
                self._heard[event.id] = moment, event
            case NewsPublished():
                when, heard = self._heard.pop(event.id)
                news = Happening(moment, "news", event.country, heard.change, when, tuple(heard.hearers))
                self.happenings.append(news)
            case PegEnded():
                self.happenings.append(Happening(moment, event.reason, event.country, -event.percent))
            case RegimeSet() | PolicyAdopted() if world.of(Market).currencies:
                self.happenings.append(Happening(moment, event.reason, event.country))
        if isinstance(event, MarketOpened | FixingHeld | RatesChanged | RegimeSet):
            self.quotations.extend(_quotations(moment, world))

    def _deal(self, moment: Moment, kind: str, done: Fill, world: WorldState) -> None:
        self.dealings.append(Dealing(moment, kind, done, done.paid * value(world, done.order.from_country)))


def _quotations(moment: Moment, world: WorldState) -> Iterator[Quotation]:
    market = world.of(Market)
    for country, currency in market.currencies.items():
        regime, worth = market.regimes[country], value(world, country)
        left = max(Fraction(), reserves(world, country)) if regime is Regime.PEG else None
        yield Quotation(moment, country, regime, worth, worth * currency.price / PAR, left)
