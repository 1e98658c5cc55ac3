"""Which of the world's long lists have changed since each revision, so that a screen is sent only those."""

from collections.abc import Iterable
from itertools import takewhile

from ledger.copies import copy
from protos.views_pb2 import NationView, PlayerView, WorldView

_PLAYER, _NATION, _MARKET = range(3)


class WorldPatches:
    def __init__(self) -> None:
        self._whole_at = 0  # a screen that has an earlier revision needs the whole world
        self._changed: dict[tuple[int, int], int] = {}  # revisions, by list and place; the latest comes last

    def note_whole(self, before: WorldView, after: WorldView, revision: int) -> None:
        if _only_grows(before, after):
            self.note(before, enumerate(after.players), enumerate(after.nations), after, revision)
        else:
            self._whole_at, self._changed = revision, {}

    def note(
        self,
        before: WorldView,
        players: Iterable[tuple[int, PlayerView]],
        nations: Iterable[tuple[int, NationView]],
        after: WorldView,
        revision: int,
    ) -> None:
        """Takes the players and nations that may have changed, each with its place."""
        known = len(before.players)
        changed = [(_PLAYER, at) for at, player in players if at >= known or player != before.players[at]]
        changed += [(_NATION, at) for at, nation in nations if nation != before.nations[at]]
        if after.HasField("market") and after.market != before.market:
            changed.append((_MARKET, 0))
        for key in changed:
            self._changed.pop(key, None)
            self._changed[key] = revision

    def since(self, revision: int, world: WorldView) -> WorldView | None:
        """None if no patch will do, as with standings, of which each screen has its own part."""
        if not revision or revision < self._whole_at or world.HasField("standings"):
            return None
        changed = sorted(takewhile(lambda key: self._changed[key] > revision, reversed(self._changed)))
        patch = copy(world)
        del patch.players[:], patch.nations[:]
        patch.players.extend(world.players[at] for part, at in changed if part == _PLAYER)
        patch.nations.extend(world.nations[at] for part, at in changed if part == _NATION)
        if (_MARKET, 0) not in changed:
            patch.ClearField("market")
        return patch


def _only_grows(before: WorldView, after: WorldView) -> bool:
    """A patch cannot take anything away, or put it in another order."""
    players = [player.id for player in before.players]
    return (
        (before.game, before.HasField("market")) == (after.game, after.HasField("market"))
        and [nation.country for nation in before.nations] == [nation.country for nation in after.nations]
        and players == [player.id for player in after.players[: len(players)]]
    )
