"""Everyone's net worth at every moment, from the debrief's own books, and who was in the lead."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from coordinator.state import WorldState
from imonopoly.reports.debrief.currency_values import CurrencyValues
from imonopoly.reports.debrief.journals import Book
from imonopoly.reports.debrief.postings import Posting, PostingMaker
from imonopoly.storage.record import Step, core_of
from ledger.core import COORDINATOR
from ledger.loading import load
from ledger.log import Commit
from ledger.money import rounded_down
from protos.ledger_pb2 import Undone
from protos.replay_pb2 import Fortune

# A lead that lasts for less of the game than this is no highlight.
LASTING = Fraction(1, 30)


class Lead(NamedTuple):
    seq: int
    player: str
    worth: int


class NetWorthHistory:
    """A replay plays a step that was undone, so here it counts until its undo."""

    def __init__(self, logs: Mapping[str, Sequence[Commit]]) -> None:
        self.by_player: dict[str, Fortune] = {}
        self._logs = logs
        self._posting_maker = PostingMaker()
        self._books: defaultdict[str, Book] = defaultdict(Book)
        self._valuation = CurrencyValues({})
        self._base_units: Counter[str] = Counter()
        self._to_be_undone: dict[tuple[str, int], list[Posting]] = {}  # by ledger and commit
        self._worths: dict[str, int] = {}  # in steady money
        self._leads: list[Lead] = []

    def see(self, step: Step, world: WorldState) -> None:
        """`world` is as the step has left it."""
        changed: dict[str, None] = {}
        if step.commit.ledger == COORDINATOR and world.rates != self._valuation.rates:
            self._valuation = CurrencyValues(dict(world.rates), world.unit)
            changed = dict.fromkeys(self._books)
            self._base_units = Counter(
                {id: book.base_units(self._valuation) for id, book in self._books.items()}
            )
        for posting in self._postings(step):
            self._books[player := posting.transaction.player].post(posting)
            self._base_units[player] += posting.amount * self._valuation.base_units[posting.country]
            changed[player] = None
        if changed:
            self._record_worths(step.seq, changed)
            if len(self._posting_maker.boards) == len(world.nations):
                self._note_lead(step.seq)

    def lasting_leads(self, last_seq: int) -> Iterator[Lead]:
        """The lead with which the game ends counts, however late it was taken."""
        leader = ""
        for lead, following in pairwise([*self._leads, None]):
            assert lead
            if lead.player != leader and (not following or following.seq - lead.seq >= LASTING * last_seq):
                leader = lead.player
                yield lead

    def _postings(self, step: Step) -> list[Posting]:
        commit, first = step.commit, step.commit.events[0]
        postings = self._reversals(commit, first.commits) if isinstance(first, Undone) else []
        postings_of = self._posting_maker.postings
        own = [posting for event in commit.events for posting in postings_of(commit.ledger, event)]
        if any(entry.undone for entry in step.entries):
            self._to_be_undone[commit.ledger, commit.first] = own
        return postings + own

    def _reversals(self, undoing: Commit, undone: Sequence[int]) -> list[Posting]:
        ledger = undoing.ledger
        earlier = [commit for commit in self._logs[ledger] if commit.first < undoing.first]
        self._posting_maker.boards[ledger] = load(core_of(ledger), earlier, also_undone=undone)
        made = (posting for first in undone for posting in self._to_be_undone.pop((ledger, first), ()))
        return [posting._replace(amount=-posting.amount) for posting in made]

    def _record_worths(self, seq: int, players: Iterable[str]) -> None:
        for player in players:
            base_units, known = self._base_units[player], self.by_player.get(player)
            worth = rounded_down(self._valuation.current(base_units))
            steady = rounded_down(self._valuation.steady(base_units))
            if (worth, steady) != ((known.worths[-1], known.steady_worths[-1]) if known else (0, 0)):
                self._worths[player] = steady
                series = known or self.by_player.setdefault(player, Fortune(player=player))
                series.seqs.append(seq)
                series.worths.append(worth)
                series.steady_worths.append(steady)

    def _note_lead(self, seq: int) -> None:
        """Nobody takes the lead by drawing level."""
        worths = list(self._worths.values())
        if not worths or worths.count(most := max(worths)) > 1:
            return
        leader = list(self._worths)[worths.index(most)]
        if not self._leads or self._leads[-1].player != leader:
            self._leads.append(Lead(seq, leader, most))
