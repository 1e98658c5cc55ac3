"""The moments that mattered. Nothing that was undone is among them."""

import heapq
from collections.abc import Iterable, Mapping
from fractions import Fraction

from google.protobuf.message import Message

from coordinator.state import WorldState
from imonopoly.reports.replay.net_worth import Lead
from imonopoly.storage.record import Step
from ledger import event_sentences
from ledger.core import COORDINATOR
from ledger.money import rounded_down
from ledger.reasons import Payment
from protos import coordinator_events_pb2 as events
from protos.board_events_pb2 import MoneyMoved
from protos.debrief_pb2 import Shock
from protos.game_pb2 import Bundle, Sentence
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import Nationalized, PlayerLeft, RatesChanged
from protos.replay_pb2 import Highlight
from protos.value_types import CountryId
from protos.views_pb2 import Offer

LARGEST = 3  # how many rents, and how many trades, become highlights


class HighlightFinder:
    """It must be shown each step after that step has been applied to `world`."""

    def __init__(
        self, world: WorldState, personal_data: Mapping[str, Paper], shocks: Iterable[Shock]
    ) -> None:
        self._world = world
        self._personal_data = personal_data
        self._shocks = {shock.decided_seq: shock.seq for shock in shocks}
        self._found: list[Highlight] = []
        self._offers: dict[int, Offer] = {}
        self._rents: list[tuple[Fraction, int, str, MoneyMoved]] = []
        self._trades: list[tuple[Fraction, int, Offer]] = []

    def see(self, step: Step) -> None:
        ledger = step.commit.ledger
        for seq, position, event, _ in step.standing():
            match event:
                case MoneyMoved(reason=Payment.RENT):
                    self._rents.append((self._steady(CountryId(ledger), event.amount), seq, ledger, event))
                case _ if ledger == COORDINATOR:
                    self._see_world(step, seq, position, event)

    def highlights(self, leads: Iterable[Lead]) -> list[Highlight]:
        found = list(self._found)
        for _, seq, country, rent in heapq.nlargest(LARGEST, self._rents, key=lambda rent: rent[0]):
            found.append(self._told(seq, "rent", rent, country, ledger=country))
        for worth, seq, offer in heapq.nlargest(LARGEST, self._trades, key=lambda trade: trade[0]):
            parties = {"proposer": offer.proposer, "partner": offer.partner}
            found.append(self._priced(seq, "trade", rounded_down(worth), **parties))
        found += (self._priced(seq, "lead", worth, player=player) for seq, player, worth in leads)
        return sorted(found, key=lambda highlight: highlight.seq)

    def _see_world(self, step: Step, seq: int, position: int, event: Message) -> None:
        took_effect = self._shocks.get(seq, seq)  # a board deals its deeds a little after it is told to
        match event:
            case events.Bookmarked():
                self._found.append(self._told(seq, "bookmark", event))
                self._found[-1].bookmark = position
            case Nationalized():
                self._found.append(self._told(took_effect, "nationalization", event, event.country))
            case RatesChanged():
                # A devaluation says it better than the rates that follow from it.
                before = step.commit.events[max(0, position - step.commit.first - 1)]
                has_cause = isinstance(
                    before, events.CurrencyRevalued | events.PegEnded | events.NewsPublished
                )
                self._found.append(self._told(took_effect, "revaluation", before if has_cause else event))
            case PlayerLeft(reason="bankrupt"):
                self._found.append(self._told(seq, "bankruptcy", event))
            case events.OfferMade():
                self._offers[event.offer.trade] = event.offer
            case events.TradeEnded():
                offer = self._offers.pop(event.trade)
                if event.reason == "settled":
                    self._trades.append((max(self._worth(offer.give), self._worth(offer.get)), seq, offer))

    def _worth(self, bundle: Bundle) -> Fraction:
        """Deeds count at their printed price."""
        nations = self._world.nations
        sums = [(cash.country, cash.amount) for cash in bundle.cash]
        for deed in bundle.deeds:
            sums.append((deed.country, nations[deed.country].country.edition.squares[deed.square].price))
        return sum((self._steady(country, amount) for country, amount in sums), Fraction())

    def _steady(self, country: CountryId, amount: int) -> Fraction:
        return amount * self._world.unit / self._world.rates[country]

    def _told(
        self, seq: int, kind: str, event: Message, country: str = "", ledger: str = COORDINATOR
    ) -> Highlight:
        sentence = event_sentences.sentence(ledger, event, self._personal_data)
        return Highlight(seq=seq, kind=kind, sentence=sentence, country=country)

    def _priced(self, seq: int, kind: str, worth: int, **players: str) -> Highlight:
        facts = {"country": next(iter(self._world.nations)), "worth": str(worth), **players}
        return Highlight(seq=seq, kind=kind, sentence=Sentence(key=f"ui.replay.told.{kind}", facts=facts))
