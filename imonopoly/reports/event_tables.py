"""The tables that follow the merged replay, without the steps that were undone."""

from dataclasses import dataclass, field
from fractions import Fraction

from google.protobuf.message import Message

from board_node.rules.holdings import worth_by_player
from coordinator.features.market.loans import with_market
from imonopoly.reports.columns import Cell, Cells, seconds
from imonopoly.storage.record import Record, Replay
from ledger import dice_faces
from ledger.log import Commit
from ledger.money import net_worth, read_rates, rounded_down
from ledger.reasons import Cause, Journey, Payment
from protos.board_events_pb2 import Arrived, DiceThrown, Jailed, MoneyMoved, MoveBegun, MoveEnded, TokenMoved
from protos.coordinator_events_pb2 import (
    Announced,
    BallotClosed,
    BallotOpened,
    Bookmarked,
    CurrencyRevalued,
    VoteCast,
)
from protos.ledger_pb2 import ReasonGiven
from protos.orders_pb2 import RatesChanged
from protos.reports_pb2 import Departed, OrderPlaced, Withdrawn
from protos.value_types import CountryId

_BY_THE_THROW = (Cause.THROW, Cause.CARD, Cause.SQUARE, Cause.DOUBLES, Cause.TYCOON)
_NOTES = {Announced: "announcement", Bookmarked: "bookmark", ReasonGiven: "reason"}


@dataclass
class _Ballot:
    opening: Cells
    yes: list[str]
    no: list[str] = field(default_factory=list)
    outcome: str = "open"
    closed_seq: Cell = ""

    def row(self) -> Cells:
        return [*self.opening, self.outcome, self.closed_seq, " ".join(self.yes), " ".join(self.no)]


class EventTables:
    def __init__(self, record: Record) -> None:
        self.replay = Replay()  # as it was before the commit at hand
        self.transactions: list[Cells] = []
        self.moves: list[Cells] = []
        self.journeys: list[Cells] = []
        self.rate_changes: list[Cells] = []
        self.revaluations: list[Cells] = []
        self.notes: list[Cells] = []
        self._personal_data = record.personal_data
        self._rates: dict[CountryId, Fraction] = {}  # once this commit has changed them, as it may again
        self._ballots: list[_Ballot] = []
        self._open_ballots: dict[str, _Ballot] = {}  # by country
        self._last_throw: dict[str, Cells] = {}  # by player, since at some tables all move at once
        self._under_way: dict[tuple[str, int], Cells] = {}  # by player and journey
        for step in record.steps():
            before, self._rates = None, {}
            for entry in step.standing():
                self._note([entry.seq, seconds(step.commit.game_ms)], step.commit, entry.event, before)
                before = entry.event
            self.replay.apply(step.commit)

    @property
    def ballots(self) -> list[Cells]:
        return [ballot.row() for ballot in self._ballots]

    def _note(self, when: Cells, commit: Commit, event: Message, before: Message | None) -> None:
        country = commit.ledger
        match event:
            case MoneyMoved():
                square = event.square if event.HasField("square") else ""
                payment: Cells = [event.payer, event.payee, event.amount, event.reason, event.ref]
                self.transactions.append([*when, country, *payment, square])
            case MoveBegun() | MoveEnded():
                self._last_throw[event.player] = []  # a card that comes before any throw has no row
            case DiceThrown():
                token = self.replay.boards[country].tokens[event.player]
                dice = dice_faces.spelled(event.dice, "+")
                self.moves.append([*when, country, event.player, dice, token.square, int(token.in_jail)])
                self._last_throw[event.player] = self.moves[-1]
            case TokenMoved() | Jailed() if event.reason in _BY_THE_THROW:
                self._last_throw.get(event.player, [])[-2:] = [event.square, int(isinstance(event, Jailed))]
            case TokenMoved(reason=Cause.RAILROAD):
                route: Cells = [country, country, Journey.RAILROAD.value]
                self.journeys.append([*when, event.player, *route, 0, when[0], event.square])
            case Departed():
                route = [country, event.to_country, event.reason]
                self.journeys.append([*when, event.player, *route, _carried(commit, event.player), "", ""])
                self._under_way[event.player, event.journey + 1] = self.journeys[-1]
            case Arrived() if event.from_country:
                if journey := self._under_way.pop((event.player, event.journey), None):
                    journey[-2:] = [when[0], event.square]
            case BallotOpened():
                ballot = _Ballot([*when, event.country, event.ballot.proposer], list(event.ballot.yes))
                self._ballots.append(ballot)
                self._open_ballots[event.country] = ballot
            case VoteCast():
                ballot = self._open_ballots[event.country]
                if event.player in (other := ballot.no if event.yes else ballot.yes):
                    other.remove(event.player)
                (ballot.yes if event.yes else ballot.no).append(event.player)
            case BallotClosed():
                ballot = self._open_ballots.pop(event.country)
                ballot.outcome, ballot.closed_seq = event.reason, when[0]
            case RatesChanged():
                self._change_rates(when, event, before if isinstance(before, CurrencyRevalued) else None)
            case Announced() | Bookmarked() | ReasonGiven():
                text = self._personal_data[event.note].text if event.note in self._personal_data else ""
                self.notes.append([*when, _NOTES[type(event)], getattr(event, "country", ""), text])

    def _change_rates(self, when: Cells, event: RatesChanged, revalued: CurrencyRevalued | None) -> None:
        old, new = self._rates or self.replay.world.rates, read_rates(event.rates)
        self._rates = new
        why: Cells = ["", ""]
        if revalued:
            why = [revalued.country, -revalued.percent if revalued.reason == "down" else revalued.percent]
        self.rate_changes += [[*when, c, old[c], new[c], *why] for c in new if old[c] != new[c]]
        currency = revalued.country if revalued else event.currency_of
        held = {country: worth_by_player(board) for country, board in self.replay.boards.items()}
        counted = with_market(self.replay.world, held)
        for player in self.replay.world.playing() if held else ():
            worths = [rounded_down(net_worth(player.id, counted, rates)) for rates in (old, new)]
            self.revaluations.append([*when, currency, old[currency], new[currency], player.id, *worths])


def _carried(commit: Commit, player: str) -> int:
    sent = (event.remittance for event in commit.events if isinstance(event, Withdrawn))
    orders = (event for event in commit.events if isinstance(event, OrderPlaced) and event.carried)
    changed = sum(money.paid for money in sent if money.player == player and money.reason == Payment.CARRY)
    return changed + sum(order.amount for order in orders if order.player == player)
