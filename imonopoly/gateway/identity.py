"""Who is calling: the role and the seat or table that a key stands for."""

from dataclasses import dataclass
from enum import StrEnum, auto

from imonopoly.gateway import assistants
from imonopoly.gateway.room_state.visibility import Visibility
from imonopoly.room import Room, find_player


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
