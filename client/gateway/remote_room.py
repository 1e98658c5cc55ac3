"""The latest view and actions of every ledger, kept by observing each over gRPC."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import grpc

from client.gateway import concerns
from client.room import has_lapsed, net_worths
from ledger.cluster import Changes, Cluster, keep_trying
from ledger.core import COORDINATOR
from ledger.money import shown
from protos.cluster_pb2 import ObserveRequest, ObserveResponse
from protos.cluster_pb2_grpc import LedgerServiceStub
from protos.game_pb2 import Country
from protos.gateway_pb2 import Picture
from protos.views_pb2 import Action, BoardView, Clock, News, WorldView

NEWS_KEPT = 400


@dataclass
class Observed:
    """One ledger."""

    address: str
    channel: grpc.aio.Channel
    metadata: tuple[tuple[str, str], ...]
    latest: ObserveResponse = field(default_factory=ObserveResponse)
    received: float = 0.0
    told_up_to: int = 0
    revision: int = 0  # grows whenever screens need the view again
    by_player: dict[str, list[Action]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.stub = LedgerServiceStub(self.channel)

    @property
    def view(self) -> BoardView | WorldView:
        return self.latest.world if self.latest.HasField("world") else self.latest.board

    def clock(self) -> Clock:
        sent = self.view.clock
        since_ms = int((time.monotonic() - self.received) * 1000) if sent.running else 0
        return Clock(game_ms=sent.game_ms + since_ms, running=sent.running, halted=sent.halted)


class RemoteRoom:
    def __init__(self, cluster: Cluster, coordinator: str) -> None:
        self.countries: dict[str, Country] = {}
        self.changes = Changes()
        self.concerning: dict[str, Changes] = defaultdict(Changes)  # by player or country
        self.ledgers: dict[str, Observed] = {}
        self.news: deque[News] = deque(maxlen=NEWS_KEPT)
        self.news_count = 0
        self._shared: Picture | None = None
        self._cluster = cluster
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._observe(COORDINATOR, coordinator)

    def world(self) -> WorldView:
        return self.ledgers[COORDINATOR].latest.world

    def board(self, country: str) -> BoardView | None:
        observed = self.ledgers.get(country)
        return observed.latest.board if observed and observed.latest.HasField("board") else None

    def actions(self, ledger: str, player: str, kind: str = "") -> Sequence[Action]:
        offered = self.ledgers[ledger].by_player.get(player, ()) if ledger in self.ledgers else ()
        return [action for action in offered if kind in ("", action.command.WhichOneof("kind"))]

    def now_ms(self, ledger: str) -> int:
        return self.ledgers[ledger].clock().game_ms

    def in_every_picture(self) -> Picture:
        """Every screen is sent the same, so it is worked out once after a change."""
        if self._shared is None:
            self._shared = Picture(
                net_worth={player: shown(worth) for player, worth in net_worths(self).items()},
                lapsed_offers=[offer.trade for offer in self.world().offers if has_lapsed(self, offer)],
            )
        return self._shared

    def is_whole(self) -> bool:
        """Whether every ledger that the game has by now has been heard from."""
        return bool(self.countries) and (
            self.world().phase == "lobby" or all(map(self.board, self.countries))
        )

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _observe(self, ledger: str, address: str) -> None:
        observed = Observed(address, self._cluster.channel(address), self._cluster.metadata_for(ledger))
        if earlier := self.ledgers.get(ledger):
            self._tasks[ledger].cancel()
            observed.latest, observed.told_up_to = earlier.latest, earlier.told_up_to
            observed.received, observed.revision = earlier.received, earlier.revision
        self.ledgers[ledger] = observed
        # In the order of the countries, and so are a picture's boards and actions.
        known = self.ledgers
        self.ledgers = {name: known[name] for name in (COORDINATOR, *self.countries) if name in known} | known

        async def attempt() -> None:
            restarted = True  # perhaps, and then its clock has gone back to its last commit
            async for observation in observed.stub.Observe(
                ObserveRequest(), metadata=observed.metadata, wait_for_ready=True
            ):
                self._take(ledger, observation, restarted)
                restarted = False

        async def run() -> None:
            async with observed.channel:
                await keep_trying(attempt, self._cluster.log.bind(ledger=ledger), "observing")

        self._tasks[ledger] = asyncio.create_task(run())

    def _take(self, ledger: str, observation: ObserveResponse, restarted: bool) -> None:
        observed = self.ledgers[ledger]
        before, earlier, was_offered = observed.view, observed.latest, observed.by_player
        observed.latest, observed.received = observation, time.monotonic()
        if observed.view.position and (restarted or _mark(observed.view) != _mark(before)):
            observed.revision += 1
        self._shared = None
        observed.by_player = defaultdict(list)
        for action in observation.actions:
            observed.by_player[action.command.player].append(action)
        self._take_news(ledger, observed)
        if observation.countries and not (
            restarted and list(observation.countries) == list(self.countries.values())
        ):
            self.countries = {country.id: country for country in observation.countries}
        for country, address in observation.addresses.items():
            if country not in self.ledgers or self.ledgers[country].address != address:
                self._observe(country, address)
        if observation.HasField("world"):
            whom = concerns.of_world(earlier.world, observation.world, was_offered, observed.by_player)
        else:
            whom = concerns.of_board(earlier.board, observation.board, was_offered, observed.by_player)
        for name in self.concerning.keys() if whom is None else self.concerning.keys() & whom:
            self.concerning[name].announce()
        self.changes.announce()

    def _take_news(self, ledger: str, observed: Observed) -> None:
        erased_at = observed.latest.notes_erased_at
        for item in self.news if erased_at else ():
            if item.ledger == ledger and item.position < erased_at and "text" in item.sentence.facts:
                item.sentence.facts["text"] = ""
        fresh = [item for item in observed.latest.news if item.position > observed.told_up_to]
        observed.told_up_to = observed.view.position
        self.news.extend(fresh)
        self.news_count += len(fresh)


def _mark(view: BoardView | WorldView) -> tuple[int, bool, bool]:
    return view.position, view.clock.running, view.clock.halted
