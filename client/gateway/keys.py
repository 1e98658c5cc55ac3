"""Keys, and what each allows. A key is an HMAC of role, id and generation, so none has to be stored."""

import base64
import hmac
import re
from dataclasses import dataclass
from enum import StrEnum, auto

from client.room import Room, find_player
from client.routes import ROUTES, Giver, kind_of
from protos.commands_pb2 import Command

# No vowels, so that a code spells nothing, and no letters that are read as digits.
_CODE_LETTERS = "BCDFGHJKLMNPQRTVWXYZ"
_CODE_LENGTH = 5
_CLAIM = re.compile(r"(facilitator|table|projector|player)\.([^.]*)\.([0-9]{1,19})\.")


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
    generation: int = 0  # a player's; see PlayerView.key_generation

    @property
    def actor(self) -> str:
        return {Role.PLAYER: self.id, Role.TABLE: f"table:{self.id}"}.get(self.role, self.role.value)

    @property
    def is_shared(self) -> bool:
        """Whether its screen is there for all to see."""
        return self.role in (Role.TABLE, Role.PROJECTOR, Role.GUEST)

    @property
    def acts_for_others(self) -> bool:
        return self.role in (Role.TABLE, Role.FACILITATOR)

    def may(self, room: Room, command: Command) -> bool:
        route = ROUTES.get(kind_of(command))
        if not route or self.role is Role.PROJECTOR:
            return False
        if self.role is Role.FACILITATOR or route.giver is Giver.GUEST:
            return True
        if route.giver is Giver.FACILITATOR:
            return False
        if self.role is Role.TABLE and not command.player:
            return route.giver in (Giver.OFFICER, Giver.TABLE) and self.id in ("", command.country)
        if route.giver is Giver.TABLE:
            return False
        # A bankrupt sits nowhere, and may ask to come back from any table.
        return self.acts_for(room, command.player) or (self.role is Role.TABLE and command.HasField("rejoin"))

    def is_revoked(self, room: Room) -> bool:
        """A key may be newer than the view, and then it holds."""
        if self.role is not Role.PLAYER:
            return False
        if player := find_player(room, self.id):
            return player.removed or self.generation < player.key_generation
        return int(self.id.removeprefix("p")) <= room.world().enrolled  # struck off

    def acts_for(self, room: Room, id: str) -> bool:
        if self.role is Role.TABLE:
            player = find_player(room, id)
            return player is not None and self.id in ("", player.country)
        return self.role is Role.FACILITATOR or (self.role is Role.PLAYER and id == self.id)


class Keys:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self._verified: dict[str, Holder] = {}  # only keys that were issued get here
        self.cluster = self._mac("cluster").hex()
        self.room_code = "".join(
            _CODE_LETTERS[b % len(_CODE_LETTERS)] for b in self._mac("room")[:_CODE_LENGTH]
        )

    def issue(self, holder: Holder) -> str:
        claim = f"{holder.role}.{holder.id}.{holder.generation}"
        return f"{claim}.{base64.urlsafe_b64encode(self._mac(claim)[:18]).decode()}"

    @staticmethod
    def looks_signed(key: str) -> bool:
        return bool(_CLAIM.match(key))

    def holder_of(self, key: str) -> Holder | None:
        if holder := self._verified.get(key):
            return holder
        if hmac.compare_digest(key.strip().upper().encode(), self.room_code.encode()):
            return Holder(Role.GUEST)
        if not (claim := _CLAIM.match(key)):
            return None
        holder = Holder(Role(claim[1]), claim[2], int(claim[3]))
        if not hmac.compare_digest(key.encode(), self.issue(holder).encode()):
            return None
        self._verified[key] = holder
        return holder

    def _mac(self, claim: str) -> bytes:
        return hmac.digest(self._secret, claim.encode(), "sha256")
