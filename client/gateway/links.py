"""The addresses of the screens, and what each viewer is told of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from client.gateway.keys import Holder, Keys, Role
from protos.gateway_pb2 import Viewer

PAGES = {Role.FACILITATOR: "console", Role.TABLE: "table", Role.PROJECTOR: "projector", Role.PLAYER: "play"}


@dataclass(frozen=True)
class Links:
    keys: Keys
    public_url: str  # by which the room reaches the host
    own_url: str  # by which its own browser does, even with no network

    @property
    def join(self) -> str:
        return f"{self.public_url}/join/{self.keys.room_code}"

    def to(self, holder: Holder, *, own: bool = False) -> str:
        return f"{self.own_url if own else self.public_url}/{PAGES[holder.role]}#{self.keys.issue(holder)}"

    def viewer(self, holder: Holder, countries: Iterable[str]) -> Viewer:
        viewer = Viewer(role=holder.role, room_code=self.keys.room_code, join_url=self.join)
        if holder.role is Role.PLAYER:
            viewer.player = holder.id
        elif holder.role is Role.TABLE:
            viewer.country = holder.id
        elif holder.role is Role.FACILITATOR:
            viewer.table_urls.update({country: self.to(Holder(Role.TABLE, country)) for country in countries})
            viewer.projector_url = self.to(Holder(Role.PROJECTOR))
            viewer.all_tables_url = self.to(Holder(Role.TABLE), own=True)
        return viewer
