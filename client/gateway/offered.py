"""What one player may do at one ledger, kept as the part of a picture that says so."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from protos.gateway_pb2 import Picture
from protos.views_pb2 import Action


class Offered:
    """It holds only bytes: an action would keep the whole observation that it came in."""

    def __init__(self, actions: Sequence[Action], kinds: Iterable[str | None]) -> None:
        self.encoded = Picture(actions=actions).SerializeToString()
        self.kinds = frozenset(kind or "" for kind in kinds)
        self._selections: dict[frozenset[str], bytes] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Offered) and self.encoded == other.encoded

    @cached_property
    def actions(self) -> Sequence[Action]:
        return list(Picture.FromString(self.encoded).actions)

    def only(self, kinds: frozenset[str]) -> bytes:
        if self.kinds <= kinds:
            return self.encoded
        if not (kinds := kinds & self.kinds):
            return b""
        if kinds not in self._selections:
            self._selections[kinds] = self.where(lambda action: action.command.WhichOneof("kind") in kinds)
        return self._selections[kinds]

    def where(self, is_wanted: Callable[[Action], object]) -> bytes:
        return Picture(actions=filter(is_wanted, self.actions)).SerializeToString()


def by_player(actions: Iterable[Action]) -> dict[str, Offered]:
    grouped: dict[str, tuple[list[Action], set[str | None]]] = {}
    for action in actions:
        command = action.command
        if not (group := grouped.get(player := command.player)):
            group = grouped[player] = [], set()
        group[0].append(action)
        group[1].add(command.WhichOneof("kind"))
    return {player: Offered(*group) for player, group in grouped.items()}
