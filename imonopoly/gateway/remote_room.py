"""The room, kept up to date by observing each ledger through its service."""

import asyncio
from dataclasses import dataclass

import grpc

from imonopoly.gateway.room_state.observed_room import ObservedRoom
from ledger.cluster import Cluster, keep_trying
from ledger.core import COORDINATOR
from protos.cluster_pb2 import ObserveRequest
from protos.cluster_pb2_grpc import LedgerServiceStub


@dataclass
class Line:
    """To one ledger."""

    address: str
    channel: grpc.aio.Channel
    metadata: tuple[tuple[str, str], ...]

    def __post_init__(self) -> None:
        self.stub = LedgerServiceStub(self.channel)


class RemoteRoom(ObservedRoom):
    def __init__(self, cluster: Cluster, coordinator: str) -> None:
        super().__init__()
        self.lines: dict[str, Line] = {}
        self._cluster = cluster
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._observe(COORDINATOR, coordinator)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _observe(self, ledger: str, address: str) -> None:
        line = Line(address, self._cluster.channel(address), self._cluster.metadata_for(ledger))
        if ledger in self.lines:
            self._tasks[ledger].cancel()
        self.lines[ledger] = line

        async def attempt() -> None:
            restarted = True  # perhaps
            async for observation in line.stub.Observe(
                ObserveRequest(patches=True), metadata=line.metadata, wait_for_ready=True
            ):
                self.take(ledger, observation, restarted=restarted)
                restarted = False
                for country, at in observation.addresses.items() if ledger == COORDINATOR else ():
                    if country not in self.lines or self.lines[country].address != at:
                        self._observe(country, at)

        async def run() -> None:
            async with line.channel:
                await keep_trying(attempt, self._cluster.log.bind(ledger=ledger), "observing")

        self._tasks[ledger] = asyncio.create_task(run())
