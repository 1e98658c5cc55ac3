"""`imonopoly node`: the boards of one or several countries."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import grpc

from board_node.core import BoardCore
from board_node.service import BoardNode
from coordinator.state import Phase
from imonopoly.bad_input import BadInput
from imonopoly.history.folder import GameFolder, ledger_locked
from imonopoly.parts.process import Part, Say, part_in
from ledger.clock import SystemTime
from ledger.cluster import RETRY_SECONDS
from ledger.core import COORDINATOR
from ledger.sealing import Damaged
from ledger.store import StoredLog
from ledger.writer import Ledger
from protos.cluster_pb2 import ObserveRequest
from protos.cluster_pb2_grpc import LedgerServiceStub


async def serve(
    path: Path, countries: Sequence[str], *, coordinator: str, bind: str, port: int, known_as: str, say: Say
) -> None:
    """With a port named, the countries take that one and those after it."""
    async with part_in(path, say) as part:
        if not all(_has_begun(part.folder, country) for country in countries):
            say(f"Waiting for the game to start at {coordinator}.")
            playing = await _countries_at_the_start(part, coordinator)
            if strangers := [country for country in countries if country not in playing]:
                raise BadInput(f'no country "{strangers[0]}" in this game; it has {", ".join(playing)}')
        nodes = []
        for offset, country in enumerate(countries):
            part.stack.enter_context(ledger_locked(path, country))
            part.stack.callback((store := _store(part.folder, country)).close)
            ledger = Ledger(country, BoardCore(), store, SystemTime(), part.folder.secrets().seed)
            nodes.append(node := BoardNode(ledger, part.cluster, coordinator))
            part.stack.push_async_callback(node.stop)
            say(f"Node {country}: {await node.serve(bind, port and port + offset, known_as)}")
        done, _ = await asyncio.wait(
            [node.turned_away for node in nodes], return_when=asyncio.FIRST_COMPLETED
        )
        raise BadInput(f"the coordinator at {coordinator} turns this node away: {done.pop().result()}")


def _has_begun(folder: GameFolder, country: str) -> bool:
    """Such a board needs nobody to tell it the game, and plays on even if the coordinator is down."""
    try:
        with closing(folder.open_log(country, writable=False)) as store:
            return next(store.commits(), None) is not None
    except Damaged:
        return False  # if it should have, opening it says so


def _store(folder: GameFolder, country: str) -> StoredLog:
    """Beside the coordinator's ledger, a missing file is a lost one. Elsewhere it is made here."""
    if folder.ledger_path(COORDINATOR).exists():
        return folder.open_log(country, writable=True)
    return folder.create_log(country)


async def _countries_at_the_start(part: Part, coordinator: str) -> list[str]:
    async with part.cluster.channel(coordinator) as channel:
        while True:
            try:
                async for seen in LedgerServiceStub(channel).Observe(
                    ObserveRequest(), metadata=part.cluster.metadata_for(COORDINATOR), wait_for_ready=True
                ):
                    if seen.world.phase != Phase.LOBBY:
                        return [nation.country for nation in seen.world.nations]
            except grpc.aio.AioRpcError as error:
                if error.code() is grpc.StatusCode.UNAUTHENTICATED:
                    raise BadInput(
                        f"the coordinator at {coordinator} has another game than {part.folder.path}"
                    ) from None
            await asyncio.sleep(RETRY_SECONDS)
