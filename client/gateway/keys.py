"""Keys, and what each allows. A key is an HMAC of role, id and generation, so none has to be stored."""

import base64
import hmac
from dataclasses import dataclass
from enum import StrEnum, auto

from client.room import Room, find_player
from client.routes import ROUTES, Giver, kind_of
from protos.commands_pb2 import Command

# No vowels, so that a code spells nothing, and no letters that are read as digits.
_CODE_LETTERS = "BCDFGHJKLMNPQRTVWXYZ"
_CODE_LENGTH = 5
_GENERATION = 0


class Role(StrEnum):
    FACILITATOR = auto()
    TABLE = auto()
    PROJECTOR = auto()
    PLAYER = auto()
    GUEST = auto()


@dataclass(frozen=True)
class Holder:
    role: Role
    id: str = ""  # the player, or the table's country; a table's key with none is for every table

    @property
    def actor(self) -> str:
        return {Role.PLAYER: self.id, Role.TABLE: f"table:{self.id}"}.get(self.role, self.role.value)

    @property
    def is_shared(self) -> bool:
        """Whether its screen is there for all to see."""
        return self.role in (Role.TABLE, Role.PROJECTOR, Role.GUEST)

    def may(self, room: Room, command: Command) -> bool:
        route = ROUTES.get(kind_of(command))
        if not route or self.role is Role.PROJECTOR:
            return False
        if self.role is Role.FACILITATOR or route.giver is Giver.GUEST:
            return True
        if route.giver is Giver.FACILITATOR:
            return False
        if self.role is Role.TABLE and not command.player:
            return route.giver is Giver.OFFICER and self.id in ("", command.country)
        # A bankrupt sits nowhere, and may ask to come back from any table.
        return self.acts_for(room, command.player) or (self.role is Role.TABLE and command.HasField("rejoin"))

    def acts_for(self, room: Room, id: str) -> bool:
        if self.role is Role.TABLE:
            player = find_player(room, id)
            return player is not None and self.id in ("", player.country)
        return self.role is Role.FACILITATOR or (self.role is Role.PLAYER and id == self.id)


class Keys:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self.cluster = self._mac("cluster").hex()
        self.room_code = "".join(
            _CODE_LETTERS[b % len(_CODE_LETTERS)] for b in self._mac("room")[:_CODE_LENGTH]
        )

    def issue(self, holder: Holder) -> str:
        claim = f"{holder.role}.{holder.id}.{_GENERATION}"
        return f"{claim}.{base64.urlsafe_b64encode(self._mac(claim)[:18]).decode()}"

    def holder_of(self, key: str) -> Holder | None:
        if hmac.compare_digest(key.strip().upper().encode(), self.room_code.encode()):
            return Holder(Role.GUEST)
        role, _, rest = key.partition(".")
        if role not in (Role.FACILITATOR, Role.TABLE, Role.PROJECTOR, Role.PLAYER):
            return None
        holder = Holder(Role(role), rest.partition(".")[0])
        return holder if hmac.compare_digest(key.encode(), self.issue(holder).encode()) else None

    def _mac(self, claim: str) -> bytes:
        return hmac.digest(self._secret, claim.encode(), "sha256")
