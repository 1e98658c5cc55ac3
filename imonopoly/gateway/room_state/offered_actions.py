"""What one player may do at one ledger, kept as the part of an update that says so."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from protos.gateway_pb2 import Picture
from protos.views_pb2 import Action


class OfferedActions:
    """It holds only bytes: an action would keep its whole observation in memory."""

    def __init__(self, actions: Sequence[Action], barred: Sequence[Action]) -> None:
        self.encoded = Picture(actions=actions, barred=barred).SerializeToString()
        self.kinds = frozenset([action.command.WhichOneof("kind") or "" for action in actions])
        self._selections: dict[frozenset[str], bytes] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OfferedActions) and self.encoded == other.encoded

    @cached_property
    def actions(self) -> Sequence[Action]:
        return list(Picture.FromString(self.encoded).actions)

    def only(self, kinds: frozenset[str]) -> bytes:
        if self.kinds <= kinds:
            return self.encoded
        if kinds.isdisjoint(self.kinds):
            return b""
        if kinds not in self._selections:
            self._selections[kinds] = self.where(lambda action: action.command.WhichOneof("kind") in kinds)
        return self._selections[kinds]

    def where(self, is_wanted: Callable[[Action], object]) -> bytes:
        whole = Picture.FromString(self.encoded)
        actions, barred = filter(is_wanted, whole.actions), filter(is_wanted, whole.barred)
        return Picture(actions=actions, barred=barred).SerializeToString()


def by_player(actions: Iterable[Action], barred: Iterable[Action]) -> dict[str, OfferedActions]:
    grouped: dict[str, tuple[list[Action], list[Action]]] = defaultdict(lambda: ([], []))
    for action in actions:
        grouped[action.command.player][0].append(action)
    for action in barred:
        grouped[action.command.player][1].append(action)
    return {player: OfferedActions(*group) for player, group in grouped.items()}
