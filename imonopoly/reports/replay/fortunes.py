"""Everyone's net worth as the screens showed it, and who was in the lead."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from coordinator.state import WorldState
from ledger.money import net_worth, shown
from protos.replay_pb2 import Fortune
from protos.views_pb2 import BoardView

# A lead that lasts for less of the game than this is a flicker, such as money in flight makes.
LASTING = Fraction(1, 30)


class Lead(NamedTuple):
    seq: int
    player: str
    worth: int


class Fortunes:
    def __init__(self) -> None:
        self.by_player: dict[str, Fortune] = {}
        self._held: dict[str, dict[str, int]] = {}  # by board and player
        self._rates: dict[str, Fraction] = {}
        self._worths: dict[str, int] = {}  # in steady money
        self._leads: list[Lead] = []

    def see_board(self, seq: int, view: BoardView, world: WorldState) -> None:
        before = self._held.get(view.country, {})
        held = self._held[view.country] = {account.player: account.worth for account in view.accounts}
        if held != before:
            self._weigh(seq, sorted({player for player, _ in held.items() ^ before.items()}), world)

    def see_world(self, seq: int, world: WorldState) -> None:
        if world.rates != self._rates:
            self._rates = dict(world.rates)
            self._weigh(seq, list(self._worths), world)

    def lasting_leads(self, last_seq: int) -> Iterator[Lead]:
        """The lead with which the game ends counts, however late it was taken."""
        leader = ""
        for lead, following in pairwise([*self._leads, None]):
            assert lead
            if lead.player != leader and (not following or following.seq - lead.seq >= LASTING * last_seq):
                leader = lead.player
                yield lead

    def _weigh(self, seq: int, players: Iterable[str], world: WorldState) -> None:
        for player in players:
            exact, known = net_worth(player, self._held, self._rates), self.by_player.get(player)
            worth, steady = shown(exact), shown(exact * world.unit)
            if (worth, steady) != ((known.worths[-1], known.steady_worths[-1]) if known else (0, 0)):
                self._worths[player] = steady
                fortune = self.by_player.setdefault(player, Fortune(player=player))
                fortune.seqs.append(seq)
                fortune.worths.append(worth)
                fortune.steady_worths.append(steady)
        if len(self._held) == len(world.nations):
            self._note_lead(seq)

    def _note_lead(self, seq: int) -> None:
        """Nobody takes the lead by drawing level."""
        worths = list(self._worths.values())
        if not worths or worths.count(most := max(worths)) > 1:
            return
        leader = list(self._worths)[worths.index(most)]
        if not self._leads or self._leads[-1].player != leader:
            self._leads.append(Lead(seq, leader, most))
