"""The addresses of the screens, and what each viewer is told of them."""

from dataclasses import dataclass

from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.room import Room
from protos.gateway_pb2 import Viewer
from protos.value_types import CountryId, PlayerId

PAGES = {
    Role.FACILITATOR: "console",
    Role.ASSISTANT: "console",
    Role.TABLE: "table",
    Role.PROJECTOR: "projector",
    Role.PLAYER: "play",
}


@dataclass(frozen=True)
class Links:
    keys: Keys
    public_url: str  # by which the room reaches the host
    own_url: str  # by which its own browser does, even with no network

    @property
    def join(self) -> str:
        return f"{self.public_url}/join/{self.keys.room_code}"

    def to(self, identity: Identity, *, own: bool = False) -> str:
        key = self.keys.issue(self.keys.current(identity))
        return f"{self.own_url if own else self.public_url}/{PAGES[identity.role]}#{key}"

    def viewer(self, identity: Identity, room: Room) -> Viewer:
        viewer = Viewer(role=identity.role, room_code=self.keys.room_code, join_url=self.join)
        if identity.role is Role.PLAYER:
            viewer.player = PlayerId(identity.id)
        elif identity.role is Role.TABLE:
            viewer.country = CountryId(identity.id)
        elif identity.role is Role.ASSISTANT:
            viewer.assistant = identity.id
        elif identity.role is Role.FACILITATOR:
            for country in room.countries:
                viewer.table_urls[country] = self.to(Identity(Role.TABLE, country))
            for assistant in room.world().assistants:
                viewer.assistant_urls[assistant.id] = self.to(Identity(Role.ASSISTANT, assistant.id))
            viewer.printed_code = self.keys.printed_code
            viewer.projector_url = self.to(Identity(Role.PROJECTOR))
            viewer.all_tables_url = self.to(Identity(Role.TABLE), own=True)
        return viewer
