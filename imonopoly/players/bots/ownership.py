"""Who owns what on one board, and what follows from that. It is recomputed only when the deeds change."""

from collections import defaultdict
from collections.abc import Sequence

from protos.game_pb2 import Edition
from protos.value_types import PlayerId
from protos.views_pb2 import BoardView, DeedView


class Ownership:
    def __init__(self, edition: Edition) -> None:
        self.squares = list(edition.squares)
        groups = defaultdict(list)
        for number, square in enumerate(self.squares):
            groups[square.group].append(number)
        self.groups = [groups[square.group] for square in self.squares]  # by square
        self.streets = {number for number, square in enumerate(self.squares) if square.kind == "street"}
        self._colours = [group for group in groups.values() if group[0] in self.streets]
        self._seen: Sequence[DeedView] = ()
        self._worth = 0, 0  # and the board's position when it was counted
        self.deeds: dict[int, DeedView] = {}
        self.owners: dict[int, PlayerId] = {}
        self.holdings: defaultdict[str, list[int]] = defaultdict(list)  # by owner
        self.whole: set[int] = set()  # streets whose group has one owner
        self.last_streets: defaultdict[str, list[int]] = defaultdict(list)  # by whom each would complete

    def of(self, deeds: Sequence[DeedView]) -> "Ownership":
        if deeds is not self._seen:
            self._seen = deeds
            self.deeds = {deed.square: deed for deed in deeds}
            if (owners := {number: deed.owner for number, deed in self.deeds.items()}) != self.owners:
                self._recompute(owners)
        return self

    def worth(self, board: BoardView) -> int:
        """Of all the deeds that players hold."""
        if board.position != self._worth[1]:
            self._worth = sum(deed.worth for deed in board.deeds), board.position
        return self._worth[0]

    def _recompute(self, owners: dict[int, PlayerId]) -> None:
        self.owners, self.holdings, self.last_streets = owners, defaultdict(list), defaultdict(list)
        self.whole = set()
        for number, owner in owners.items():
            self.holdings[owner].append(number)
        for group in self._colours:
            held = [owners[number] for number in group if number in owners]
            if len(held) < len(group):
                continue
            if held.count(held[0]) == len(group):
                self.whole.update(group)
                continue
            for player in dict.fromkeys(held):
                if held.count(player) == len(group) - 1:
                    self.last_streets[player] += [number for number in group if owners[number] != player]
