"""What one screen is sent: everything at first, and then what has changed."""

from collections.abc import Iterator, Sequence
from itertools import islice

from client.gateway.keys import Holder, Role
from client.gateway.remote_room import RemoteRoom
from client.routes import ANSWERS, kind_of
from ledger.core import COORDINATOR
from protos.game_pb2 import Country
from protos.gateway_pb2 import Picture, Viewer
from protos.views_pb2 import Action, WorldView

FIRST_NEWS = 60
_ALWAYS_SHOWN = ANSWERS | {"take_seat_back"}


class Screen:
    def __init__(self, room: RemoteRoom, holder: Holder, boards: Sequence[str], acting_for: str = "") -> None:
        self._acting_for = acting_for
        self._room = room
        self._holder = holder
        self._wanted = {COORDINATOR, *boards} if boards else None
        self._countries: dict[str, Country] | None = None
        self._sent: dict[str, int] = {}
        self._news_count: int | None = None

    def is_new_game(self) -> bool:
        return self._countries is not self._room.countries

    def picture(self, viewer: Viewer | None) -> Picture:
        room = self._room
        picture = Picture(viewer=viewer, countries=room.countries.values() if self.is_new_game() else ())
        self._countries = room.countries
        for ledger, observed in room.ledgers.items():
            if observed.revision == self._sent.get(ledger, 0) or (
                self._wanted and ledger not in self._wanted
            ):
                continue
            self._sent[ledger] = observed.revision
            view = picture.world if ledger == COORDINATOR else picture.boards.add()
            view.MergeFrom(observed.view)  # type: ignore[arg-type]
            view.clock.CopyFrom(observed.clock())
        if self._holder.is_shared:
            _withhold_unapproved(picture.world)
        picture.MergeFrom(room.in_every_picture())
        for action in self._actions():
            command = action.command
            if not (command.HasField("accept_offer") and command.accept_offer.trade in picture.lapsed_offers):
                picture.actions.append(action)
        self._add_news(picture)
        return picture

    def _add_news(self, picture: Picture) -> None:
        room = self._room
        if self._news_count is None:
            # Each ledger's past came in one piece, so the pieces are merged by time.
            picture.news.extend(sorted(room.news, key=lambda item: item.game_ms)[-FIRST_NEWS:])
        else:
            picture.news.extend(
                reversed(list(islice(reversed(room.news), room.news_count - self._news_count)))
            )
        self._news_count = room.news_count

    def _actions(self) -> Iterator[Action]:
        room, holder = self._room, self._holder
        players = room.world().players if holder.role is Role.TABLE else ()
        seated = {"", *(player.id for player in players if holder.id in ("", player.country))}
        for ledger, observed in room.ledgers.items():
            everyone, own = observed.latest.actions, observed.latest.facilitator_actions
            if holder.role is Role.PLAYER:
                yield from (action for action in room.actions(ledger, holder.id) if not _is_joining(action))
            elif holder.role is Role.GUEST:
                yield from filter(_is_joining, everyone)
            elif holder.role is Role.FACILITATOR:
                yield from own
                yield from filter(self._is_for_the_facilitator, everyone)
            elif holder.role is Role.TABLE:
                yield from (action for action in own if holder.may(room, action.command))
                for player, offered in observed.by_player.items():
                    if player in seated:
                        # Someone without a phone gives a new name here; one on the roster needs no taking.
                        yield from (action for action in offered if not (player and _is_joining(action)))
                    elif ledger == COORDINATOR:
                        yield from (action for action in offered if action.command.HasField("rejoin"))

    def _is_for_the_facilitator(self, action: Action) -> bool:
        if kind_of(action.command) in _ALWAYS_SHOWN:
            return True
        return (
            bool(self._acting_for) and action.command.player == self._acting_for and not _is_joining(action)
        )


def _is_joining(action: Action) -> bool:
    return action.command.HasField("join")


def _withhold_unapproved(world: WorldView) -> None:
    for player in world.players:
        if player.name_withheld:
            player.name = f"#{player.id.removeprefix('p')}"
    for nation in world.nations:
        if nation.anthem_withheld:
            nation.anthem_title = nation.anthem_lines = ""
