"""The market's books must agree with the boards', and each fill with its recorded price (X10)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from board_node.state import BoardState
from coordinator.features.market.fills import returned
from coordinator.features.market.state import PAR, Market, open_orders
from coordinator.state import WorldState
from ledger.money import MARKET, cost, read_rates
from protos.coordinator_events_pb2 import CashCarried, FixingHeld
from protos.game_pb2 import Rate
from protos.value_types import CountryId


class MarketAudit:
    def __init__(self) -> None:
        self._rates: dict[CountryId, Fraction] = {}

    def note_rates(self, rates: Iterable[Rate]) -> None:
        self._rates = read_rates(rates)

    def mispriced(self, event: FixingHeld | CashCarried) -> Iterator[str]:
        prices = {price.country: price.filled for price in event.prices}
        for done in event.fills if isinstance(event, FixingHeld) else [event.fill]:
            source, target = done.order.from_country, done.order.to_country
            if source not in self._rates or target not in self._rates:
                continue  # the audit of a game that was opened again has not seen its set-up
            at_value = self._rates[target] / self._rates[source]
            rate = at_value * Fraction(prices.get(source, PAR), prices.get(target, PAR))
            if done.paid != cost(done.bought, rate) or min(returned(done), done.fee, done.repaid) < 0:
                yield f"the order of {done.order.player} is not filled at the recorded price"

    def unbalanced(self, world: WorldState, boards: Mapping[str, BoardState]) -> Iterator[str]:
        """This holds only when nothing is in flight."""
        market, booked = world.of(Market), Counter[str]()
        for (_, currency), balance in market.banks.items():
            booked[currency] += balance
        for order in open_orders(world):
            booked[order.from_country] += order.amount
        for country, board in boards.items():
            if (held := board.cash(MARKET)) != booked[country]:
                yield f"the market has {held} in {country}, and its own books say {booked[country]}"
