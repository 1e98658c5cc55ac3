"""One ledger as the gateway knows it: its last whole observation, with the later patches applied."""

import time
from collections.abc import Sequence
from math import inf

from imonopoly.gateway.room_state import offered_actions, protobuf_parts
from imonopoly.gateway.room_state.offered_actions import OfferedActions
from imonopoly.gateway.room_state.visibility import Visibility, as_seen
from imonopoly.gateway.room_state.world_patches import WorldPatches
from ledger.changes import Changes
from ledger.copies import copy
from protos.cluster_pb2 import ObserveResponse, Patch
from protos.gateway_pb2 import LivePolls, Picture
from protos.views_pb2 import Action, BoardView, Clock, ConsoleView, WorldView

# A reading of the clock that is younger than this is not taken again.
FRESH_SECONDS = 0.005
_NOT_YET = b"", -inf


class ObservedLedger:
    def __init__(self) -> None:
        self.world = WorldView()  # the coordinator's
        self.board: BoardView | None = None
        self.console = ConsoleView()
        self.has_bots = False
        self.offered: dict[str, OfferedActions] = {}  # by player
        self.facilitator_actions: Sequence[Action] = ()
        self.position = 0
        self.revision = 0  # grows whenever screens need the view again
        self.revision_for_all = 0  # those after it only count answers, and go to whom they concern
        self.live_polls = LivePolls()
        self.market_accounts: dict[str, bytes] = {}  # by player, each as a part of an update
        self.whole_observations = 0
        self.changes = Changes()
        self._received = 0.0
        self._mark = 0, False, False
        self._places: dict[str, int] = {}  # in the world's list of players
        self._encoded: dict[Visibility, bytes] = {}
        self._world_patches = WorldPatches()
        self._encoded_patches: dict[tuple[Visibility, int], bytes | None] = {}  # by the revision before
        self._stamp = _NOT_YET  # the clock alone, as a view
        # The same views with a clock, and when that was read.
        self._stamped: dict[Visibility, tuple[bytes, float]] = {}

    @property
    def view(self) -> BoardView | WorldView:
        return self.board or self.world

    @property
    def is_halted(self) -> bool:
        return self._mark[2]

    def clock(self) -> Clock:
        sent = self.view.clock
        since_ms = int((time.monotonic() - self._received) * 1000) if sent.running else 0
        return Clock(game_ms=sent.game_ms + since_ms, running=sent.running, halted=sent.halted)

    def take(self, observation: ObserveResponse, restarted: bool) -> None:
        """After a restart its clock may have gone back to its last commit."""
        fresh = offered_actions.by_player(observation.actions, observation.barred)
        if is_patch := observation.HasField("patch"):
            for player in observation.patch.players:
                if player not in fresh:
                    self.offered.pop(player, None)
            if observation.patch.traders:
                self._replace_traders_actions(observation.patch, fresh)
            self.offered.update(fresh)
        else:
            self.offered, self.console = fresh, observation.console
            self.market_accounts = {}
            self.whole_observations += 1
        for account in observation.market_accounts:
            self.market_accounts[account.player] = Picture(market_accounts=[account]).SerializeToString()
        if not is_patch or observation.patch.facilitator:
            self.facilitator_actions = observation.facilitator_actions
        if not observation.HasField("world"):
            self.board = observation.board if observation.HasField("board") else None
        elif is_patch:
            self._patch_world(observation.world)
        else:
            self._replace_world(observation.world)
        view = self.view
        clock, self.position = view.clock, view.position
        mark, self._mark = self._mark, (self.position, clock.running, clock.halted)
        if self.position and (restarted or mark != self._mark):
            self.revision += 1
            if not observation.patch.only_answers or mark[1:] != self._mark[1:]:
                self.revision_for_all = self.revision
        if observation.HasField("live_polls") and observation.live_polls != self.live_polls:
            self.live_polls = copy(observation.live_polls)
        self._received, self._encoded, self._stamped = time.monotonic(), {}, {}
        self._encoded_patches, self._stamp = {}, _NOT_YET

    def encoded(self, visibility: Visibility) -> bytes:
        """Gives the view as a part of an update, with its clock as of now."""
        visibility, now = Visibility.WHOLE if self.board else visibility, time.monotonic()
        stamped, stamped_at = self._stamped.get(visibility, _NOT_YET)
        if now - stamped_at < FRESH_SECONDS:
            return stamped
        if (view := self._encoded.get(visibility)) is None:
            shown = self.board or as_seen(self.world, visibility)
            view = self._encoded[visibility] = shown.SerializeToString()
        view += self._clock_since_received(now)
        stamped = protobuf_parts.field(protobuf_parts.BOARD if self.board else protobuf_parts.WORLD, view)
        self._stamped[visibility] = stamped, now
        return stamped

    def encoded_patch(self, visibility: Visibility, revision: int) -> bytes | None:
        """What has changed in the world since a revision, as a part of an update. None if it cannot tell."""
        if (key := (visibility, revision)) not in self._encoded_patches:
            patch = self._world_patches.since(revision, self.world)
            self._encoded_patches[key] = as_seen(patch, visibility).SerializeToString() if patch else None
        if (view := self._encoded_patches[key]) is None:
            return None
        return protobuf_parts.field(
            protobuf_parts.WORLD_PATCH, view + self._clock_since_received(time.monotonic())
        )

    def _clock_since_received(self, now: float) -> bytes:
        if now - self._received < FRESH_SECONDS:
            return b""
        if now - self._stamp[1] >= FRESH_SECONDS:
            self._stamp = type(self.view)(clock=self.clock()).SerializeToString(), now
        return self._stamp[0]

    def place_of(self, player: str) -> int | None:
        return self._places.get(player)

    def _replace_traders_actions(self, patch: Patch, fresh: dict[str, OfferedActions]) -> None:
        """Takes from `fresh` what it has merged."""
        kinds = frozenset(patch.traders_kinds)
        for player in patch.traders:
            if before := self.offered.get(player):
                if after := before.replacing(kinds, fresh.pop(player, None)):
                    self.offered[player] = after
                else:
                    del self.offered[player]

    def _replace_world(self, world: WorldView) -> None:
        self._world_patches.note_whole(self.world, world, self.revision + 1)
        self.world = world
        self.has_bots = any(player.bot or player.stand_in for player in world.players)
        self._places = {player.id: place for place, player in enumerate(world.players)}

    def _patch_world(self, patch: WorldView) -> None:
        """Patches a copy, since whoever holds a view may assume that it never changes."""
        before, world = self.world, copy(self.world)
        world.position, world.moves = patch.position, patch.moves
        world.clock.CopyFrom(patch.clock)
        if patch.HasField("market"):
            world.market.CopyFrom(patch.market)
        countries = [nation.country for nation in world.nations] if patch.nations else []
        players = [(self._places[player.id], player) for player in patch.players]
        nations = [(countries.index(nation.country), nation) for nation in patch.nations]
        for place, player in players:
            world.players[place].CopyFrom(player)
        for place, nation in nations:
            world.nations[place].CopyFrom(nation)
        self._world_patches.note(before, players, nations, patch, self.revision + 1)
        self.world = world
