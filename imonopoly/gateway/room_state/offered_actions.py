"""What one player may do at one ledger, kept as the part of an update that says so."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from imonopoly.gateway.room_state import protobuf_parts
from protos.gateway_pb2 import Picture
from protos.views_pb2 import Action


class OfferedActions:
    """It holds only bytes: an action would keep its whole observation in memory."""

    def __init__(self, parts: Sequence[tuple[str, bytes]], kinds: frozenset[str]) -> None:
        """`parts` has each action with its kind, and the barred ones too. `kinds` leaves those out."""
        self.encoded = b"".join([encoded for _, encoded in parts])
        self.kinds = kinds
        self._parts = parts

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
        return b"".join([encoded for kind, encoded in self._parts if kind in kinds])

    def replacing(self, kinds: frozenset[str], fresh: "OfferedActions | None") -> "OfferedActions | None":
        """With `fresh` in place of its actions of these kinds. None if that leaves nothing."""
        parts, left = [part for part in self._parts if part[0] not in kinds], self.kinds - kinds
        if fresh:
            return OfferedActions([*parts, *fresh._parts], left | fresh.kinds)
        return OfferedActions(parts, left) if parts else None

    def where(self, is_wanted: Callable[[Action], object]) -> bytes:
        whole = Picture.FromString(self.encoded)
        actions, barred = filter(is_wanted, whole.actions), filter(is_wanted, whole.barred)
        return Picture(actions=actions, barred=barred).SerializeToString()


def by_player(actions: Iterable[Action], barred: Iterable[Action]) -> dict[str, OfferedActions]:
    parts, kinds = defaultdict[str, list[tuple[str, bytes]]](list), defaultdict[str, set[str]](set)
    for tag, some in ((protobuf_parts.ACTION, actions), (protobuf_parts.BARRED, barred)):
        for action in some:
            command = action.command
            player, kind = command.player, command.WhichOneof("kind") or ""
            parts[player].append((kind, protobuf_parts.field(tag, action.SerializeToString())))
            if tag is protobuf_parts.ACTION:
                kinds[player].add(kind)
    return {player: OfferedActions(own, frozenset(kinds[player])) for player, own in parts.items()}
