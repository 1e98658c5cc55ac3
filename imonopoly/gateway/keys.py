"""Keys, and what each allows. A key is an HMAC of role, id and generation, so none has to be stored."""

import base64
import hmac
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from imonopoly.gateway import assistants
from imonopoly.gateway.room_state.visibility import Visibility
from imonopoly.room import Room, find_player

# No vowels, so that a code spells nothing, and no letters that are read as digits.
_CODE_LETTERS = "BCDFGHJKLMNPQRTVWXYZ"
_CODE_LENGTH = 5
_CLAIM = re.compile(r"(facilitator|assistant|table|projector|player)\.([^.]*)\.([0-9]{1,19})\.")


class Role(StrEnum):
    FACILITATOR = auto()
    ASSISTANT = auto()
    TABLE = auto()
    PROJECTOR = auto()
    PLAYER = auto()
    GUEST = auto()


@dataclass(frozen=True)
class Identity:
    role: Role
    id: str = ""  # the player, the assistant or the table's country; a table's key with none is for all
    generation: int = 0  # see PlayerView.key_generation and WorldView.key_generations
    waits: bool = False  # a player whom the facilitator has yet to admit. It is no part of the key
    issued_by: str = ""  # the assistant who has given out this key to a seat. It goes with their link
    confined: bool = False  # a facilitator who has not started the host, and so reaches no other game
    closed_game: str = ""  # the name of the key's game, if the host has another open

    @property
    def actor(self) -> str:
        if self.role in (Role.TABLE, Role.ASSISTANT):
            return f"{self.role}:{self.id}"
        return self.id if self.role is Role.PLAYER else self.role.value

    @property
    def is_shared(self) -> bool:
        """Whether its screen is there for all to see."""
        return self.role in (Role.TABLE, Role.PROJECTOR, Role.GUEST)

    @property
    def is_screen(self) -> bool:
        """Whether its key is one that ReplaceKey replaces."""
        return self.role in (Role.FACILITATOR, Role.TABLE, Role.PROJECTOR)

    @property
    def is_stranger(self) -> bool:
        return self.role is Role.GUEST or self.waits

    @property
    def visibility(self) -> Visibility:
        if self.role is Role.FACILITATOR:
            return Visibility.WHOLE
        return Visibility.APPROVED if self.is_shared else Visibility.SHORT_NAMES

    @property
    def has_console(self) -> bool:
        return self.role in (Role.FACILITATOR, Role.ASSISTANT)

    @property
    def acts_for_others(self) -> bool:
        return self.has_console or self.role is Role.TABLE

    def runs_table(self, room: Room, country: str) -> bool:
        if self.role is Role.ASSISTANT:
            return assistants.runs_table(room, self.id, country)
        return self.role is Role.FACILITATOR

    def acts_for(self, room: Room, id: str) -> bool:
        if self.role is Role.ASSISTANT:
            return assistants.looks_after(room, self.id, id)
        if self.role is Role.TABLE:
            player = find_player(room, id)
            return player is not None and self.id in ("", player.country)
        return self.role is Role.FACILITATOR or (self.role is Role.PLAYER and id == self.id)


class Keys:
    def __init__(self, secret: bytes) -> None:
        self.room: Room | None = None  # which knows the keys that have been replaced
        self.on_console_replaced: Callable[[int], None] = lambda generation: None  # by the host's owner
        self._secret = secret
        self._verified: dict[str, Identity] = {}  # only keys that were issued get here
        self.cluster = self._mac("cluster").hex()
        self.room_code = "".join(
            _CODE_LETTERS[b % len(_CODE_LETTERS)] for b in self._mac("room")[:_CODE_LENGTH]
        )

    @property
    def printed_code(self) -> str:
        return self.room_code

    def issue(self, identity: Identity) -> str:
        issuer = identity.issued_by and f"~{identity.issued_by}"
        claim = f"{identity.role}.{identity.id}{issuer}.{identity.generation}"
        return f"{claim}.{base64.urlsafe_b64encode(self._mac(claim)[:18]).decode()}"

    def generations(self) -> Mapping[str, int]:
        return self.room.world().key_generations if self.room else {}

    def current(self, identity: Identity) -> Identity:
        """A screen in the generation whose key opens it now."""
        if not identity.is_screen:
            return identity
        return replace(identity, generation=self.generations().get(f"{identity.role}.{identity.id}", 0))

    def standing(self, identity: Identity, room: Room) -> Identity | None:
        """None if the key has been revoked. It may be newer than the view, and then it holds."""
        if identity.role is Role.ASSISTANT:
            return None if assistants.tables_of(room, identity.id) is None else identity
        if identity.issued_by and assistants.tables_of(room, identity.issued_by) is None:
            return None
        if identity.role is not Role.PLAYER:
            return identity if identity.generation >= self.current(identity).generation else None
        world, player = room.world(), find_player(room, identity.id)
        if not player:
            is_struck_off = int(identity.id.removeprefix("p")) <= world.enrolled
            return None if is_struck_off else replace(identity, waits=True)
        if player.removed or identity.generation < player.key_generation:
            return None
        is_unseen = world.closed and identity.generation > world.position
        waits = player.status == "waiting" or player.unadmitted or is_unseen
        return replace(identity, waits=True) if waits else identity

    @staticmethod
    def looks_signed(key: str) -> bool:
        return bool(_CLAIM.match(key))

    def identify(self, key: str) -> Identity | None:
        if identity := self._verified.get(key):
            return identity
        if hmac.compare_digest(key.strip().upper().encode(), self.room_code.encode()):
            return Identity(Role.GUEST)
        if not (claim := _CLAIM.match(key)):
            return None
        id, _, issuer = claim[2].partition("~")
        identity = Identity(Role(claim[1]), id, int(claim[3]), issued_by=issuer)
        if not hmac.compare_digest(key.encode(), self.issue(identity).encode()):
            return None
        self._verified[key] = identity
        return identity

    def _mac(self, claim: str) -> bytes:
        return hmac.digest(self._secret, claim.encode(), "sha256")
