"""What one screen is sent: everything at first, and then what has changed, or on a phone what concerns it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from imonopoly.gateway.command_permissions import is_offered
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.room_state import protobuf_parts, visibility
from imonopoly.gateway.room_state.observed_room import ObservedRoom
from imonopoly.gateway.room_state.offered_actions import OfferedActions
from imonopoly.gateway.room_state.subscribers import Inbox
from ledger.commands import AWAITED, COMMANDS
from ledger.core import COORDINATOR
from protos.game_pb2 import Country
from protos.gateway_pb2 import LivePolls, Picture, Viewer
from protos.views_pb2 import Action, PlayerView

_JOINING = frozenset({"join"})
_WHILE_OUT = frozenset({"rejoin", "answer_poll"})  # of the game
_ONLOOKERS = (Role.PROJECTOR, Role.GUEST)
_ANY = frozenset(COMMANDS)
_OWN = _ANY - _JOINING
_DELEGATED = frozenset(kind for kind in _OWN if not COMMANDS[kind].in_person)  # to an assistant, or by one
_ALWAYS_SHOWN = AWAITED | {"take_seat_back"}
# To answer these, a player must see other tables.
_ABOUT_OTHER_TABLES = frozenset({"travel", "vote", "change_vote", "accept_offer", "reject_offer"})


class _OwnActions(NamedTuple):
    offered: list[OfferedActions]
    encoded: bytes
    are_about_other_tables: bool


def for_a_stranger(room: ObservedRoom, identity: Identity, viewer: Viewer | None) -> bytes:
    """All that a closed room shows to whoever has not been admitted."""
    offered = room.ledgers[COORDINATOR].offered if identity.role is Role.GUEST else {}
    joins = {player: some.only(_JOINING) for player, some in offered.items() if "join" in some.kinds}
    world = visibility.for_a_stranger(room.world(), identity.id, set(joins))
    return Picture(viewer=viewer, world=world).SerializeToString() + b"".join(joins.values())


class Screen:
    def __init__(
        self,
        room: ObservedRoom,
        identity: Identity,
        inbox: Inbox,
        boards: Sequence[str] = (),
        acting_for: str = "",
        *,
        patches: bool = False,
        countries_digest: bytes = b"",
    ) -> None:
        self._takes_patches = patches
        self._countries_digest = countries_digest  # of those that the screen has
        self._looks_at: frozenset[str] = frozenset()
        self.shows_all = True  # whether its last update was of every ledger
        self._acting_for = acting_for
        self._room = room
        self._identity = identity
        self._inbox = inbox
        self._is_player, self._visibility = identity.role is Role.PLAYER, identity.visibility
        self._wanted = {COORDINATOR, *boards} if boards else None
        self._countries: dict[str, Country] | None = None
        self._news_count: int | None = None  # None before the first update
        self._was_narrow = False
        self._noticed: list[tuple[str, int]] = []
        self._live_polls: LivePolls | None = None
        self._market_accounts = self._market_accounts_shown = b""
        self._own: _OwnActions | None = None
        self._facilitator_actions_sent: dict[str, tuple[Sequence[Action], bytes]] = {}  # by ledger

    @property
    def is_narrow(self) -> bool:
        return self._is_player and self._inbox.narrow

    def next_update(self, viewer: Viewer | None) -> bytes:
        room, inbox, narrow = self._room, self._inbox, self.is_narrow
        parts = [Picture(viewer=viewer).SerializeToString()] if viewer else []
        if is_new := self._countries is not room.countries:
            self._add_countries(parts)
        newly_seen = self._look_at(inbox.looks_at) if inbox.looks_at != self._looks_at else ()
        if self._is_player:
            own = self._own_actions()
            parts.append(own.encoded)
            self.shows_all = own.are_about_other_tables or not narrow
        else:
            parts += self._actions()
        if is_new and self._takes_patches and not self.shows_all:
            inbox.ledgers |= room.concerning(self._identity.id)
            self._add_views(parts, [ledger for ledger in room.ledgers if ledger in inbox.ledgers])
            parts.append(Picture(lapsed_offers=room.lapsed_offers()).SerializeToString())
        elif self.shows_all or is_new:
            self._add_views(parts, room.ledgers)
            parts.append(Picture(lapsed_offers=room.lapsed_offers()).SerializeToString())
        else:
            if COORDINATOR in inbox.ledgers and (table := room.table_of(self._identity.id)):
                inbox.ledgers.add(table)  # it may be another by now
            self._add_views(parts, inbox.ledgers)
        parts.append(room.net_worths.of(self._identity.id) if narrow else room.net_worths.of_everyone())
        self._add_news(parts, narrow, newly_seen)
        self._add_notices(parts)
        self._add_live_polls(parts)
        self._add_market_accounts(parts)
        inbox.ledgers.clear()
        inbox.news_batches.clear()
        return b"".join(parts)

    def _add_countries(self, parts: list[bytes]) -> None:
        room = self._room
        if self._countries_digest != room.countries_digest or not self._takes_patches:
            parts.append(room.encoded_countries)
        if self._takes_patches:
            parts.append(Picture(countries_digest=room.countries_digest).SerializeToString())
        self._countries, self._countries_digest = room.countries, room.countries_digest

    def _look_at(self, wanted: frozenset[str]) -> frozenset[str]:
        """Gives the boards that it has not been following."""
        before, self._looks_at = self._looks_at, wanted
        boards = wanted.intersection(self._room.countries if self._is_player else ())
        self._room.subscribers.look_at(self._inbox, boards)
        if new := boards - before:
            self._inbox.ledgers |= {COORDINATOR, *new}
        return new

    def _add_views(self, parts: list[bytes], ledgers: Iterable[str]) -> None:
        shown, wanted = self._inbox.shown, self._wanted
        for ledger in ledgers:
            observed = self._room.ledgers[ledger]
            is_concerned = ledger in self._inbox.ledgers and self._identity.role not in _ONLOOKERS
            needed = observed.revision if is_concerned else observed.revision_for_all
            if needed > (had := shown.get(ledger, 0)) and (not wanted or ledger in wanted):
                shown[ledger] = observed.revision
                may_patch = self._takes_patches and ledger == COORDINATOR
                patch = observed.encoded_patch(self._visibility, had) if may_patch else None
                parts.append(patch or observed.encoded(self._visibility))
                if ledger == COORDINATOR and (self._is_player or self._identity.role is Role.ASSISTANT):
                    own = self._identity.id if self._is_player else None
                    if rest := visibility.private_standings(observed.world, own):
                        parts.append(Picture(world=rest).SerializeToString())

    def _add_news(self, parts: list[bytes], narrow: bool, newly_seen: Collection[str]) -> None:
        news = self._room.news
        if self._news_count is None:
            parts.append(Picture(news=news.latest()).SerializeToString())
        elif narrow or self._was_narrow:
            parts += [batch.encoded for batch in self._inbox.news_batches]
            if not narrow:
                parts.append(Picture(missed_news=news.latest()).SerializeToString())
            elif newly_seen:
                missed = (item for item in news.latest() if item.ledger in newly_seen)
                parts.append(Picture(missed_news=missed).SerializeToString())
        else:
            parts += (batch.encoded for batch in news.since(self._news_count))
        self._news_count, self._was_narrow = news.count, narrow

    def _add_notices(self, parts: list[bytes]) -> None:
        identity, store = self._identity, self._room.notices
        if self._is_player:
            names = [identity.id]
        elif identity.role is Role.TABLE:
            names = [identity.id, *sorted(player.id for player in self._near_table() if not player.bot)]
        else:
            return
        versions = [(name, store.versions[name]) for name in names if name in store.versions]
        if versions != self._noticed:
            self._noticed = versions
            kept = (notice.SerializeToString() for notice in store.of(names, brief=self._is_player))
            notices = b"".join([protobuf_parts.field(protobuf_parts.NOTICE, each) for each in kept])
            parts.append(protobuf_parts.field(protobuf_parts.NOTICES, notices))

    def _add_live_polls(self, parts: list[bytes]) -> None:
        role, live = self._identity.role, self._room.ledgers[COORDINATOR].live_polls
        if role in (Role.PROJECTOR, Role.FACILITATOR) and live is not self._live_polls:
            self._live_polls = live
            parts.append(Picture(live_polls=live).SerializeToString())

    def _add_market_accounts(self, parts: list[bytes]) -> None:
        """They hold telegrams. A table's screen is shared, so it gets those of people who play on it."""
        if not (accounts := self._room.ledgers[COORDINATOR].market_accounts):
            return
        if self._is_player:
            encoded = accounts.get(self._identity.id, b"")
        elif self._identity.role is Role.TABLE:
            names = sorted(player.id for player in self._near_table() if player.phoneless)
            encoded = b"".join(accounts.get(name, b"") for name in names)
        else:
            return
        if encoded != self._market_accounts:
            self._market_accounts = encoded
            shown = encoded if self._is_player else _with_news_of(self._identity.id, encoded)
            # An update that differs in nothing that is shown would tell that somebody has heard news.
            if shown != self._market_accounts_shown:
                self._market_accounts_shown = shown
                parts.append(shown)

    def _own_actions(self) -> _OwnActions:
        offered, own = self._room.offered_to(self._identity.id), self._own
        # An acceptance concerns other tables, and lapses when a deed there changes.
        if not own or own.offered is not offered or own.are_about_other_tables:
            kinds = _DELEGATED if self._identity.issued_by else _OWN
            encoded = b"".join([self._only(some, kinds) for some in offered])
            about_others = any(some.kinds & _ABOUT_OTHER_TABLES for some in offered)
            own = self._own = _OwnActions(offered, encoded, about_others)
        return own

    def _actions(self) -> Iterator[bytes]:
        room, identity = self._room, self._identity
        if identity.role is Role.GUEST:
            yield from (offered.only(_JOINING) for offered in room.ledgers[COORDINATOR].offered.values())
        elif identity.has_console:
            is_owner = identity.role is Role.FACILITATOR
            for ledger, observed in room.ledgers.items():
                yield self._facilitator_actions(ledger)
                for player, offered in observed.offered.items():
                    if player and player == self._acting_for and identity.acts_for(room, player):
                        yield self._only(offered, _OWN if is_owner else _DELEGATED)
                    elif is_owner or identity.acts_for(room, player):
                        yield self._only(offered, _ALWAYS_SHOWN)
        elif identity.role is Role.TABLE:
            yield from self._table_actions()

    def _near_table(self) -> Iterable[PlayerView]:
        room, country = self._room, self._identity.id
        return filter(None, map(room.player, room.at_table(country))) if country else room.world().players

    def _table_actions(self) -> Iterator[bytes]:
        room, country = self._room, self._identity.id
        seated = {player.id for player in self._near_table() if country in ("", player.country)}
        for ledger in room.ledgers:
            if country in ("", ledger) or ledger == COORDINATOR:
                yield self._facilitator_actions(ledger)
        for player, offered in room.ledgers[COORDINATOR].offered.items():
            if not player:
                yield offered.only(_ANY)  # someone without a phone gives a new name here
            elif (
                offered.kinds & _WHILE_OUT and player not in seated and country in ("", room.table_of(player))
            ):
                yield offered.only(_WHILE_OUT)
        for player in sorted(seated):
            for offered in room.offered_to(player):
                yield self._only(offered, _OWN)  # a table plays a listed name without joining as it

    def _facilitator_actions(self, ledger: str) -> bytes:
        """Those of the facilitator's actions that this key may give."""
        room, identity = self._room, self._identity
        actions = room.ledgers[ledger].facilitator_actions
        sent = self._facilitator_actions_sent
        if ledger not in sent or sent[ledger][0] is not actions:
            allowed = (action for action in actions if is_offered(identity, room, action.command))
            sent[ledger] = actions, Picture(actions=allowed).SerializeToString()
        return sent[ledger][1]

    def _only(self, offered: OfferedActions, kinds: frozenset[str]) -> bytes:
        if "accept_offer" not in offered.kinds or not (lapsed := self._room.lapsed_offers()):
            return offered.only(kinds)
        return offered.where(
            lambda action: (
                action.command.WhichOneof("kind") in kinds and action.command.accept_offer.trade not in lapsed
            )
        )


def _with_news_of(country: str, accounts: bytes) -> bytes:
    """Whoever has heard another table's news may tell it here, but the screen must not do it for them."""
    picture = Picture.FromString(accounts)
    for account in picture.market_accounts:
        heard_here = [telegram for telegram in account.telegrams if telegram.country == country]
        del account.telegrams[:]
        account.telegrams.extend(heard_here)
    return picture.SerializeToString(deterministic=True)
