"""The room as the gateway knows it from the ledgers' observations, and whom each of them concerns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256

from imonopoly.gateway.room_state import affected_players
from imonopoly.gateway.room_state.net_worth import NetWorths
from imonopoly.gateway.room_state.news_feed import NewsFeed
from imonopoly.gateway.room_state.notices import NoticeStore
from imonopoly.gateway.room_state.observed_ledger import ObservedLedger
from imonopoly.gateway.room_state.offered_actions import OfferedActions
from imonopoly.gateway.room_state.subscribers import Subscribers
from imonopoly.room import has_lapsed
from ledger.changes import Changes
from ledger.core import COORDINATOR
from protos.cluster_pb2 import ObserveResponse
from protos.game_pb2 import Country
from protos.gateway_pb2 import Picture
from protos.market_pb2 import MarketAccount
from protos.views_pb2 import Action, BoardView, PlayerView, WorldView


class ObservedRoom:
    """It does no I/O. Taking a patch costs the same however many tables there are."""

    def __init__(self) -> None:
        self.countries: dict[str, Country] = {}
        self.encoded_countries = self.countries_digest = b""
        self.ledgers = {COORDINATOR: ObservedLedger()}  # in the order of the countries, as is an update
        self._places = {COORDINATOR: 0}  # of the ledgers
        self.changes = Changes()
        self.subscribers = Subscribers()
        self.news = NewsFeed()
        self.notices = NoticeStore()
        self.net_worths = NetWorths()
        self._watchers: dict[str, set[str]] = defaultdict(set)  # whose phones show each table
        self._offering: dict[str, list[str]] = {}  # by player: the ledgers that have ever offered anything
        self._offered: dict[str, list[OfferedActions]] = {}  # by player
        self._lapsed: list[int] | None = None

    def world(self) -> WorldView:
        return self.ledgers[COORDINATOR].world

    def board(self, country: str) -> BoardView | None:
        return observed.board if (observed := self.ledgers.get(country)) else None

    def actions(self, ledger: str, player: str, kind: str = "") -> Sequence[Action]:
        offered = self.ledgers[ledger].offered.get(player) if ledger in self.ledgers else None
        if not offered or (kind and kind not in offered.kinds):
            return []
        return [action for action in offered.actions if kind in ("", action.command.WhichOneof("kind"))]

    def market_account(self, player: str) -> MarketAccount:
        encoded = self.ledgers[COORDINATOR].market_accounts.get(player, b"")
        return next(iter(Picture.FromString(encoded).market_accounts), MarketAccount())

    def now_ms(self, ledger: str) -> int:
        return self.ledgers[ledger].clock().game_ms

    def player(self, id: str) -> PlayerView | None:
        observed = self.ledgers[COORDINATOR]
        return None if (place := observed.place_of(id)) is None else observed.world.players[place]

    def offered_to(self, player: str) -> list[OfferedActions]:
        """Gives the same list object until any of the actions changes."""
        if (offered := self._offered.get(player)) is None:
            anywhere = (self.ledgers[at].offered.get(player) for at in self._offering.get(player, ()))
            offered = self._offered[player] = list(filter(None, anywhere))
        return offered

    def table_of(self, id: str) -> str:
        return _table_of(player) if (player := self.player(id)) else ""

    def at_table(self, country: str) -> Iterable[str]:
        """Those who sit there or are bound for it, and those out of the game who sat there last."""
        return self._watchers.get(country, ())

    def concerning(self, id: str) -> set[str]:
        """The ledgers that a phone needs at first: where its player is, has been, or may do anything."""
        offering = (at for at in self._offering.get(id, ()) if id in self.ledgers[at].offered)
        halted = (at for at, observed in self.ledgers.items() if observed.is_halted)
        return {COORDINATOR, self.table_of(id), *self.net_worths.boards_of(id), *offering, *halted} - {""}

    def lapsed_offers(self) -> list[int]:
        if self._lapsed is None:
            self._lapsed = [offer.trade for offer in self.world().offers if has_lapsed(self, offer)]
        return self._lapsed

    def is_whole(self) -> bool:
        """Whether every ledger that the game has by now has been heard from."""
        return bool(self.countries) and (
            self.world().phase == "lobby" or all(map(self.board, self.countries))
        )

    def wake_everyone(self) -> None:
        self.subscribers.wake_everyone()
        self.changes.announce()

    def take(self, ledger: str, observation: ObserveResponse, *, restarted: bool = False) -> None:
        observed = self.ledgers[ledger]
        world, board, was_offered = observed.world, observed.board, observed.offered
        observed.take(observation, restarted)
        observed.changes.announce()  # first, so that a command is answered before others are told of it
        self._lapsed = None
        is_patch = observation.HasField("patch")
        patched = (*observation.patch.players, *observation.patch.traders)
        self._note_offers(ledger, patched if is_patch else was_offered | observed.offered)
        if observation.patch.only_answers:  # no other phone is woken, however many answer at once
            whom = observation.patch.players
            self.subscribers.tell({"", *whom, *map(self.table_of, whom)}, ledger)
            return
        if ledger != COORDINATOR:
            self._take_board(ledger, observation, board or BoardView(), was_offered)
        elif is_patch:
            self.net_worths.take_market(observation.market_accounts)
            self._take_world_patch(observation, world)
        else:
            self._take_countries(observation.countries)
            self._take_world(observation, world, was_offered)
        if told := self.notices.take(ledger, observation, observed.position, self.table_of):
            self.subscribers.tell({*told, *map(self.table_of, told)} - {""}, ledger)
        self.changes.announce()

    def _take_board(
        self,
        country: str,
        observation: ObserveResponse,
        before: BoardView,
        was_offered: dict[str, OfferedActions],
    ) -> None:
        observed = self.ledgers[country]
        if not (board := observed.board):
            return
        batch = self.news.take(country, observation, observed.position)
        self.net_worths.take_remitted(country, observation.remitted)
        if observation.HasField("patch"):
            # Whoever arrives or leaves is among the patch's players.
            whom: set[str] = set(observation.patch.players)
            self.net_worths.take_board(board, whom)
            whom.add(country)
            whom.update([seat.player for seat in board.seats])
        else:
            self.net_worths.take_board(board, None)
            whom = affected_players.of_board(before, board, was_offered, observed.offered)
        whom.update(self.at_table(country))
        if board.clock.halted == before.clock.halted:
            self.subscribers.tell(whom, country, batch)
        else:
            self.subscribers.tell_everyone(country, batch, whom)

    def _take_world(
        self, observation: ObserveResponse, before: WorldView, was_offered: dict[str, OfferedActions]
    ) -> None:
        world, observed = observation.world, self.ledgers[COORDINATOR]
        self.net_worths.take_world(world)
        self.net_worths.take_market(observation.market_accounts)
        self._watchers = defaultdict(set)
        for player in world.players:
            self._watchers[_table_of(player)].add(player.id)
        batch = self.news.take(COORDINATOR, observation, observed.position)
        whom = affected_players.of_world(before, world, was_offered, observed.offered)
        self.subscribers.tell_everyone(COORDINATOR, batch, whom)
        for board in self.ledgers.values():
            board.changes.announce()  # a bot there may have been handed a seat

    def _take_world_patch(self, observation: ObserveResponse, before: WorldView) -> None:
        observed, whom = self.ledgers[COORDINATOR], set[str]()
        for player in observation.world.players:
            earlier = before.players[observed.place_of(player.id) or 0]
            self._watchers[_table_of(earlier)].discard(player.id)
            self._watchers[_table_of(player)].add(player.id)
            whom.update((player.id, earlier.country, player.country))
        for nation in observation.world.nations:
            whom.update((nation.country, *self.at_table(nation.country)))
        batch = self.news.take(COORDINATOR, observation, observed.position)
        if observation.patch.fixing:
            self.subscribers.tell_everyone(COORDINATOR, batch, None)
        else:
            self.subscribers.tell(whom - {""}, COORDINATOR, batch)
            # Between fixings, orders build a run on a peg, and travellers and debtors move floating prices.
            if observation.world.HasField("market") and observation.world.market != before.market:
                self.subscribers.tell_everyone(COORDINATOR, None, ())

    def _take_countries(self, countries: Sequence[Country]) -> None:
        if not countries or list(countries) == list(self.countries.values()):
            return
        self.encoded_countries = Picture(countries=countries).SerializeToString()
        self.countries_digest = sha256(self.encoded_countries).digest()[:16]
        # They are parsed anew, or they would keep the whole observation in memory.
        self.countries = {one.id: one for one in Picture.FromString(self.encoded_countries).countries}
        known = self.ledgers
        self.ledgers = {
            name: known.get(name) or ObservedLedger() for name in (COORDINATOR, *self.countries)
        } | known
        self._places = {name: place for place, name in enumerate(self.ledgers)}

    def _note_offers(self, ledger: str, players: Iterable[str]) -> None:
        for player in players:
            self._offered.pop(player, None)
            if ledger not in (ledgers := self._offering.setdefault(player, [])):
                ledgers.append(ledger)
                ledgers.sort(key=self._places.__getitem__)


def _table_of(player: PlayerView) -> str:
    return player.country or player.last_table or player.home
