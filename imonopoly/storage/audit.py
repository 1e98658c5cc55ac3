"""What always holds, checked commit by commit. docs/develop/architecture.md numbers the nine statements."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from google.protobuf.message import Message

from board_node.state import BoardState
from coordinator.state import WorldState
from imonopoly.storage import liveness, standings_check
from imonopoly.storage.market_audit import MarketAudit
from imonopoly.storage.record import Replay
from ledger.core import COORDINATOR
from ledger.events import EVERY_BOARD, outgoing
from ledger.log import Commit
from ledger.money import BANK, ESCROW, EXCHANGE, MARKET, cost, read_price
from ledger.reasons import Payment
from protos import board_events_pb2 as board
from protos import coordinator_events_pb2 as world
from protos import orders_pb2 as orders
from protos import reports_pb2 as reports
from protos.value_types import PlayerId

WHOLE_LOGS = 7  # the statement without which a game cannot even be replayed
MARKET_BOOKS = 9


class Audit:
    def __init__(self) -> None:
        self.problems: list[str] = []
        self._at: Commit | None = None  # None at the end of the logs
        self._border_events: dict[tuple[str, int], str] = {}  # the addressee, by source and position
        self._reacted: dict[tuple[str, str], int] = {}  # by follower and source
        self._in_flight: dict[str, orders.Remittance] = {}
        self._exchanged: Counter[str] = Counter()
        self._admitted: dict[tuple[str, int], str] = {}  # not yet arrived, by player and journey
        self._departed: set[tuple[PlayerId, int]] = set()  # not yet admitted
        self._trades: dict[int, bool] = {}  # whether settled
        self._unreleased: set[tuple[int, str]] = set()
        self._draw_prices: dict[
            tuple[str, int], Fraction
        ] = {}  # by the board asked, and the order's position
        self._market = MarketAudit()

    def see_replayed(self, commit: Commit, replay: Replay) -> None:
        """Applies a stored commit to the replay, and checks it."""
        self.trace(commit)
        replay.apply(commit)
        if commit.ledger == COORDINATOR:
            self.see_world(commit)
        else:
            self.see_board(commit, replay.boards[commit.ledger])

    def see_world(self, commit: Commit) -> None:
        if _WATCHED_IN_THE_WORLD.isdisjoint(map(type, commit.events)):
            return
        for position, event in enumerate(commit.events, commit.first):
            match event:
                case orders.DrawAsked() if price := read_price(event.price):
                    self._draw_prices[event.country, position] = price
                case orders.RatesChanged() | world.GameSetUp():
                    self._market.note_rates(event.rates)
                case world.FixingHeld() | world.CashCarried():
                    for problem in self._market.mispriced(event):
                        self.fail(MARKET_BOOKS, problem)
                case orders.TableOpened():
                    self._admitted.update({(player, 1): event.country for player in event.players})
                case orders.Admitted():
                    self._admitted[event.player, event.journey] = event.country
                    left = (event.player, event.journey - 1)
                    if event.from_country and left not in self._departed:
                        self.fail(3, f"{event.player} is admitted without having departed")
                    self._departed.discard(left)
                case world.TradeEnded():
                    self._trades[event.trade] = event.reason == "settled"
                case orders.TradeDecided() if event.settled:
                    self._unreleased.add((event.trade, event.country))

    def see_board(self, commit: Commit, state: BoardState) -> None:
        """`state` is the board's after the commit."""
        if not (kinds := _WATCHED.intersection(map(type, commit.events))):
            return
        for event in commit.events:
            if type(event) in kinds:
                self._see_board_event(event, state)
        self._check_money(state)
        if state.gone and not kinds <= _ONLY_MONEY:
            self._check_leavers(state)

    def conclude(
        self, state: WorldState, boards: Mapping[str, BoardState], followed: Mapping[tuple[str, str], int]
    ) -> None:
        self.check_followed(followed)
        for board_state in boards.values():
            self._check_books(board_state)
        for player in state.playing() if boards else ():
            tokens = (table.tokens.get(player.id) for table in boards.values())
            seats = sum(token.journey == player.journey for token in tokens if token)
            token = (player.id, player.journey)
            if (found := seats + (token in self._admitted) + (token in self._departed)) != 1:
                self.fail(3, f"{player.id} is in {found} places")
        if reason := standings_check.why_miscounted(state, boards):
            self.fail(8, reason)
        if self._is_caught_up(state, followed):
            self._check_nothing_in_flight(state, boards)
            for problem in self._market.unbalanced(state, boards):
                self.fail(MARKET_BOOKS, problem)
            if reason := liveness.why_stuck(state, boards):
                self.fail(6, reason)

    def see_end(self, state: WorldState, boards: Mapping[str, BoardState]) -> None:
        """All that the last state alone can show, of a game whose ledgers are caught up."""
        for board_state in boards.values():
            self._check_balances(board_state)
            self._check_leavers(board_state)
        self.conclude(state, boards, {})

    def _see_board_event(self, event: Message, state: BoardState) -> None:
        country = state.country
        match event:
            case board.MoneyMoved():
                if event.amount <= 0 or event.payer == event.payee:
                    self.fail(1, f"{event.amount} goes from {event.payer} to {event.payee}")
            case reports.Withdrawn():
                sent = self._in_flight[event.remittance.ref] = event.remittance
                self._exchanged[country] += sent.paid
                rate = state.rates[sent.to_country] / state.rates[country]
                if sent.reason == Payment.DRAW and self._at:
                    rate = self._draw_prices.get((country, self._at.cause_position), rate)
                recorded = Fraction(sent.rate_numerator, sent.rate_denominator)
                if recorded != rate or sent.paid != cost(sent.bought, rate):
                    self.fail(2, f"withdrawal {sent.ref} is not at the board's rate")
            case board.Deposited():
                got = event.remittance
                self._exchanged[country] -= got.bought
                if self._in_flight.pop(got.ref, None) != got or got.to_country != country:
                    self.fail(2, f"deposit {got.ref} meets no withdrawal")
            case board.Arrived():
                if self._admitted.pop((event.player, event.journey), None) != country:
                    self.fail(3, f"{event.player} arrives without having been admitted")
            case reports.Departed():
                self._departed.add((event.player, event.journey))
            case board.HoldReleased():
                self._unreleased.discard((event.trade, country))
                if self._trades.get(event.trade) != event.settled:
                    self.fail(5, f"trade {event.trade} ends here otherwise than the coordinator decided")

    def _check_money(self, state: BoardState) -> None:
        self._check_balances(state)
        if state.balances.get(EXCHANGE, 0) != self._exchanged.get(state.country, 0):
            self.fail(2, "the exchange account differs from what was withdrawn and deposited")

    def _check_balances(self, state: BoardState) -> None:
        balances = state.balances
        for party, balance in balances.items():
            if balance < 0 and party not in (BANK, EXCHANGE, MARKET):
                self.fail(1, f"{party} has {balance}")
            if balance and party in state.gone:
                self.fail(4, f"{party} has left the game but still holds something")
        if state.holds or balances.get(ESCROW):
            legs = state.holds.values()
            held = sum(cash.amount for leg in legs for cash in (*leg.give.cash, *leg.get.cash))
            if state.cash(ESCROW) != held:
                self.fail(5, f"escrow has {state.cash(ESCROW)}, and trades hold {held}")

    def _check_leavers(self, state: BoardState) -> None:
        holders = {deed.owner for deed in state.deeds.values()}
        holders |= {kept.holder for kept in state.kept.values()}
        for player in state.gone:
            if player in holders or player in state.tokens:
                self.fail(4, f"{player} has left the game but still holds something")

    def _check_books(self, state: BoardState) -> None:
        if total := sum(state.balances.values()):
            self.fail(1, f"the balances of {state.country} sum to {total}")
        cards = Counter((card.deck, card.id) for deck in state.decks.values() for card in deck)
        cards.update(state.kept.keys())
        for (deck, id), printed in Counter((card.deck, card.id) for card in state.edition.cards).items():
            if cards[deck, id] != printed:
                self.fail(4, f"{state.country} has {cards[deck, id]} of the card {id}, not {printed}")

    def _check_nothing_in_flight(self, state: WorldState, boards: Mapping[str, BoardState]) -> None:
        for ref in self._in_flight:
            self.fail(2, f"withdrawal {ref} was never deposited")
        playing = {(player.id, player.journey) for player in state.playing()}
        for player, _ in self._admitted.keys() | (self._departed & playing):
            self.fail(3, f"{player} never arrived")
        for country, table in boards.items():
            for player in table.tokens:
                if state.players[player].country != country:
                    self.fail(3, f"{player} sits in {country}, where the coordinator does not have them")
        for trade, country in self._unreleased | {(trade, c) for c, b in boards.items() for trade in b.holds}:
            self.fail(5, f"trade {trade} is not finished in {country}")

    def trace(self, commit: Commit) -> bool:
        """This must be called first for every commit. It says whether any event goes to another ledger."""
        ledger, source, position = commit.ledger, commit.cause_ledger, commit.cause_position
        self._at = commit
        if source:
            if self._border_events.get((source, position)) not in (ledger, EVERY_BOARD):
                self.fail(WHOLE_LOGS, f"its cause, event {position} of {source}, is not in the logs")
            if position <= self._reacted.get((ledger, source), 0):
                self.fail(WHOLE_LOGS, f"event {position} of {source} takes effect twice or out of order")
            self._reacted[ledger, source] = position
        for border_event in (border_events := outgoing(commit)):
            self._border_events[ledger, border_event.position] = border_event.addressee
        return bool(border_events)

    def check_followed(self, followed: Mapping[tuple[str, str], int]) -> None:
        self._at = None
        for (follower, source), position in followed.items():
            if position and (source, position) not in self._border_events:
                problem = f"{follower} has followed {source} to event {position}, which is not in its log"
                self.fail(WHOLE_LOGS, problem)

    def _is_caught_up(self, state: WorldState, followed: Mapping[tuple[str, str], int]) -> bool:
        return all(
            position <= followed.get((follower, source), 0)
            for (source, position), to in self._border_events.items()
            for follower in (state.nations if to == EVERY_BOARD else (to,))
            if follower == COORDINATOR or follower in state.nations
        )

    def fail(self, invariant: int, what: str) -> None:
        where = f"{self._at.ledger}, event {self._at.first}" if self._at else "at the end of the logs"
        self.problems.append(f"{where}: {what} (invariant {invariant})")


_WATCHED = {
    *(board.MoneyMoved, reports.Withdrawn, board.Deposited, board.Arrived, reports.Departed),
    *(board.HoldReleased, reports.TradeHeld, board.EstateNoted, board.DeedTransferred, board.CardTransferred),
    board.CardDrawn,
}
_ONLY_MONEY = {board.MoneyMoved}
_WATCHED_IN_THE_WORLD = {
    *(orders.TableOpened, orders.Admitted, world.TradeEnded, orders.TradeDecided),
    *(orders.DrawAsked, orders.RatesChanged, world.GameSetUp, world.FixingHeld, world.CashCarried),
}
