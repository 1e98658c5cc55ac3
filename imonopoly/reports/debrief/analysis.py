"""One pass over a game's merged log, without the steps that were undone."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from google.protobuf.message import Message

from coordinator.state import Phase, Status, WorldState
from imonopoly.reports.debrief.balance_of_payments import BalancesOfPayments, Flow
from imonopoly.reports.debrief.currency_values import CurrencyValues
from imonopoly.reports.debrief.journals import Books, Moment
from imonopoly.reports.debrief.market_history import MarketHistory
from imonopoly.reports.debrief.postings import Posting, PostingMaker, Transaction
from imonopoly.reports.debrief.shocks import Shock
from imonopoly.reports.debrief.statements import Statement, line_of, statement
from imonopoly.reports.debrief.wealth_samples import Sample, foreign_share
from imonopoly.storage.record import MISFITS, Record, Step, core_of
from ledger.core import COORDINATOR, SCRIPT
from ledger.hash_chain import Damaged
from ledger.log import Commit
from ledger.reasons import Payment
from protos.board_events_pb2 import Arrived, MoveBegun
from protos.coordinator_events_pb2 import CurrencyRevalued, GameStarted
from protos.orders_pb2 import Admitted, Nationalized, RatesChanged
from protos.value_types import PlayerId

# About this many samples are spread evenly over the events, and at most as many again are taken at shocks.
SAMPLES = 200

_Entries = dict[Transaction, tuple[int, list[Posting]]]  # each with its first seq


class Trip(NamedTuple):
    seq: int
    player: str
    from_country: str
    to_country: str


class Analysis:
    def __init__(self, record: Record) -> None:
        self.world: WorldState = core_of(COORDINATOR).new_state()
        self.books = Books()
        self.samples: list[Sample] = []
        self.foreign_shares: list[dict[str, Fraction]] = []  # by country, for each sample
        self.shocks: list[Shock] = []
        self.rents: defaultdict[tuple[str, str], Flow] = defaultdict(Flow)  # by payer's and owner's home
        self.income: defaultdict[str, Flow] = defaultdict(Flow)  # of all players, by kind
        self.payments = BalancesOfPayments()
        self.trips: list[Trip] = []
        self.at_first_move: dict[PlayerId, int] = {}  # net worths in base units, after any starting position
        self.market = MarketHistory()
        self._posting_maker = PostingMaker()
        self.boards = self._posting_maker.boards
        self._now = Moment(0, 0)  # the end of the last commit
        self._nationalizing: dict[tuple[str, int], int] = {}  # an index of `shocks`, by country and order
        self._read(record)

    def statement(self, player: PlayerId) -> Statement:
        return statement(self.books.players[player], self.books.valuation)

    def _read(self, record: Record) -> None:
        stride = record.length // SAMPLES
        for step in record.steps():
            try:
                self._take(step)
            except MISFITS as misfit:
                problem = f"event {step.commit.first} does not fit what came before"
                raise Damaged(step.commit.ledger, problem) from misfit
            if not self.samples or self._now.seq > self.samples[-1].moment.seq + stride:
                self._keep_sample()
        self._keep_sample()

    def _take(self, step: Step) -> None:
        commit, ledger = step.commit, step.commit.ledger
        # Each ledger has its own clock, and they may differ by a moment.
        game_ms = max(self._now.game_ms, commit.game_ms)
        dealing = self._nationalizing.pop((ledger, commit.cause_position), None)
        before = None if dealing is None else self._sample_beside_shock()
        entries: _Entries = {}
        for seq, position, event, _ in step.standing():
            if isinstance(event, RatesChanged):  # a fixing that breaks a peg is at the old value
                self._enter_all(entries, ledger, game_ms)
                entries.clear()
            for posting in self._posting_maker.postings(ledger, event):
                entries.setdefault(posting.transaction, (seq, []))[1].append(posting)
            if ledger == COORDINATOR:
                self._see_world(commit, position, Moment(seq, game_ms), event)
            elif isinstance(event, Arrived):
                self.books.open(event.player)
            elif isinstance(event, MoveBegun) and not self.at_first_move and commit.actor != SCRIPT:
                self.at_first_move = dict(self.books.base_units)
        self._enter_all(entries, ledger, game_ms)
        self._now = Moment(step.seq, game_ms)
        if any(transaction.kind == Payment.START for transaction in entries) and len(commit.events) == 1:
            # Without an arrival, it is a starting position's, so the game has not begun until now.
            del self.samples[:], self.foreign_shares[:]
        if before and dealing is not None:
            after = self._sample_beside_shock()
            self.shocks[dealing] = replace(self.shocks[dealing], before=before, after=after)

    def _see_world(self, commit: Commit, position: int, moment: Moment, event: Message) -> None:
        self.world.position = position
        core_of(COORDINATOR).apply[type(event)](self.world, event)
        self.market.see(moment, event, self.world)
        match event:
            case GameStarted():
                self.books.valuation = CurrencyValues(dict(self.world.rates))
            case Admitted() if event.from_country not in ("", event.country):
                self.trips.append(Trip(moment.seq, event.player, event.from_country, event.country))
            case Nationalized():
                # It stays so if the board has no deed to hand over, or the log ends before it does.
                self._nationalizing[event.country, position] = len(self.shocks)
                unchanged = self._sample(moment)
                self.shocks.append(Shock(event.country, moment.seq, unchanged, unchanged))
            case RatesChanged() if self.world.phase is not Phase.LOBBY:
                revalued = commit.events[max(0, position - commit.first - 1)]
                currency = revalued.country if isinstance(revalued, CurrencyRevalued) else event.currency_of
                self._change_rates(moment, currency)

    def _change_rates(self, moment: Moment, currency: str) -> None:
        books = self.books
        if self.world.rates != books.valuation.rates:
            before = self._sample_beside_shock()
            books.revalue(moment, books.valuation.changed(dict(self.world.rates), currency), currency)
            self.shocks.append(Shock(currency, moment.seq, before, self._sample_beside_shock(moment)))

    def _enter_all(self, entries: _Entries, ledger: str, game_ms: int) -> None:
        for transaction, (seq, postings) in entries.items():
            self._enter(Moment(seq, game_ms), ledger, transaction, postings)

    def _enter(self, moment: Moment, ledger: str, transaction: Transaction, postings: list[Posting]) -> None:
        valuation, home = self.books.valuation, self.world.players[transaction.player].home
        gain = self.books.enter(moment, ledger, transaction, postings)
        if gain > 0 and transaction.kind != Payment.START:
            self.income[line_of(transaction.kind)].add(gain, valuation, moment.seq)
        if gain > 0 and transaction.kind == Payment.RENT and transaction.other:
            self.rents[self.world.players[transaction.other].home, home].add(gain, valuation, moment.seq)
        for posting in postings:
            if posting.country != home:
                self.payments.enter(moment.seq, home, posting, valuation)

    def _sample(self, moment: Moment | None = None) -> Sample:
        base_units = dict(self.books.base_units)
        homes = {player: self.world.players[player].home for player in base_units}
        gone = frozenset(id for id in base_units if self.world.players[id].status is Status.RESIGNED)
        return Sample(moment or self._now, self.books.valuation, base_units, homes, gone)

    def _sample_beside_shock(self, moment: Moment | None = None) -> Sample:
        """The sample is kept, so that a chart's line drops at once and not between two regular samples."""
        if len(self.shocks) <= SAMPLES // 2:
            self._keep_sample(moment)
        return self._sample(moment)

    def _keep_sample(self, moment: Moment | None = None) -> None:
        """Samples are kept only once every table has opened."""
        boards, moment = self._posting_maker.boards, moment or self._now
        is_new = not self.samples or moment.seq > self.samples[-1].moment.seq
        if boards and len(boards) == len(self.world.nations) and is_new:
            sample = self._sample(moment)
            self.samples.append(sample)
            nations = self.world.nations
            self.foreign_shares.append({c: foreign_share(boards[c], sample.homes) for c in nations})
