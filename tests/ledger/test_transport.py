"""What a caller can rely on, whichever transport leads to the ledger."""

import asyncio
from contextlib import aclosing, asynccontextmanager, closing, suppress
from itertools import count

import pytest
import structlog
from structlog.testing import CapturingLogger

from board_node.service import BoardNode
from coordinator.service import CoordinatorNode
from imonopoly.gateway.ledger_connections import LedgerConnections
from ledger.transport import methods
from ledger.transport.grpc_transport import GrpcTransport
from ledger.transport.interface import Handlers, LedgerUnreachable, Method, Rejected, Rejection, Stream
from ledger.transport.local import LocalTransport
from ledger.transport.methods import DECIDE, FOLLOW, HALT
from protos import cluster_pb2
from protos.cluster_pb2 import DecideRequest, DecideResponse, FollowRequest, FollowResponse, HaltRequest
from protos.commands_pb2 import Command
from tests.support.event_loop import in_event_loop
from tests.support.games import why
from tests.support.ports import free_ports


class Network:
    """A transport, and a ledger `us` on it that does what the request's actor or follower says."""

    def __init__(self, transport):
        self.transport = transport
        self.log = structlog.wrap_logger(logged := CapturingLogger(), processors=[])
        self.logged = logged.calls
        self.port = free_ports(1)[0]
        self.began, self.ended = asyncio.Event(), asyncio.Event()
        self.handlers = Handlers("us", self.log)
        self.handlers.add(DECIDE, self._decide)
        self.handlers.add_stream(FOLLOW, self._follow)

    @asynccontextmanager
    async def serving(self, handlers=None):
        """`us` comes back at the same address each time."""
        if isinstance(self.transport, LocalTransport):
            with self.transport.serving(handlers or self.handlers) as address:
                yield address
        else:
            port = 0 if handlers else self.port
            async with self.transport.serving(handlers or self.handlers, "127.0.0.1", port) as address:
                yield address

    def connected(self, ledger="us"):
        return aclosing(self.transport.connect(ledger, f"127.0.0.1:{self.port}"))

    async def _decide(self, request):
        await self._act(request.actor)
        return DecideResponse(answer={"player": request.actor})

    async def _follow(self, request):
        try:
            for position in range(request.after + 1, 4):
                yield FollowResponse(position=position)
            await self._act(request.follower)
        finally:
            self.ended.set()

    async def _act(self, how):
        self.began.set()
        if how == "hang":
            await asyncio.Future()
        if how == "fail":
            raise KeyError("a secret")
        if how in Rejection.__members__:
            raise Rejected("us", Rejection[how], "not you")


@pytest.fixture(params=["local", "grpc"])
def network(request):
    return Network(LocalTransport() if request.param == "local" else GrpcTransport("key"))


async def call(connection, how, **options):
    return (await connection.call(DECIDE, DecideRequest(actor=how), **options)).answer.player


async def stream(connection, how, after=0):
    return [
        each.position async for each in connection.stream(FOLLOW, FollowRequest(follower=how, after=after))
    ]


either_kind = pytest.mark.parametrize("use", [call, stream])


@in_event_loop
async def test_a_call_gets_its_answer_and_a_stream_all_its_responses_in_order(network):
    async with network.serving(), network.connected() as connection:
        assert await call(connection, "p1") == "p1"
        assert await stream(connection, "de", after=1) == [2, 3]


@either_kind
@in_event_loop
async def test_a_connection_fails_while_its_ledger_is_down_and_works_whenever_it_is_up(network, use):
    async with network.connected() as connection:
        for _ in range(2):
            with pytest.raises(LedgerUnreachable) as failed:
                await use(connection, "p1")
            assert failed.value.sentence().key == "refusal.unreachable"
            assert failed.value.facts == {"ledger": "us"}
            ready = asyncio.create_task(connection.ready())
            assert not (await asyncio.wait([ready], timeout=0.05))[0]
            async with network.serving():
                await ready
                assert await use(connection, "p1")


@either_kind
@in_event_loop
async def test_whatever_is_under_way_fails_when_its_ledger_stops(network, use):
    async with network.connected() as connection:
        async with network.serving():
            waiting = asyncio.create_task(use(connection, "hang"))
            await network.began.wait()
        with pytest.raises(LedgerUnreachable):
            await waiting


@in_event_loop
async def test_a_call_that_takes_too_long_fails(network):
    async with network.serving(), network.connected() as connection:
        with pytest.raises(LedgerUnreachable):
            await call(connection, "hang", seconds=0.05)


@either_kind
@in_event_loop
async def test_a_bug_in_a_handler_is_logged_there_and_the_caller_learns_no_detail(network, use):
    async with network.serving(), network.connected() as connection:
        with pytest.raises(LedgerUnreachable) as failed:
            await use(connection, "fail")
    assert (type(failed.value), "secret" in failed.value.cause) == (LedgerUnreachable, False)
    assert [line.kwargs["event"] for line in network.logged] == ["call failed"]


@either_kind
@in_event_loop
async def test_a_rejection_arrives_with_its_kind_and_cause(network, use):
    async with network.serving(), network.connected() as connection:
        for rejection in Rejection:
            with pytest.raises(Rejected) as rejected:
                await use(connection, rejection.name)
            assert (rejected.value.rejection, rejected.value.cause) == (rejection, "not you")
        with pytest.raises(Rejected) as rejected:
            await connection.call(HALT, HaltRequest())
        assert rejected.value.rejection is Rejection.UNIMPLEMENTED


@in_event_loop
async def test_a_caller_that_closes_a_stream_or_is_cancelled_ends_it_at_the_ledger(network):
    async with network.serving(), network.connected() as connection:
        async with aclosing(connection.stream(FOLLOW, FollowRequest(follower="hang"))) as responses:
            await anext(responses)
        await network.ended.wait()
        network.began.clear(), network.ended.clear()
        waiting = asyncio.create_task(stream(connection, "hang"))
        await network.began.wait()
        waiting.cancel()
        await asyncio.gather(network.ended.wait(), asyncio.wait([waiting]))
        assert waiting.cancelled()


@in_event_loop
async def test_one_ledger_never_answers_for_another(network):
    async with network.serving(), network.connected("de") as connection:
        with pytest.raises(LedgerUnreachable):
            await call(connection, "p1")
    assert not network.began.is_set()


@in_event_loop
async def test_a_board_registers_follows_the_coordinator_and_is_observed(network, stored_ledgers):
    ledgers = stored_ledgers("game plain us\nplayer A us\nplayer B us\nstart\n")
    transport, ids = network.transport, count()
    coordinator = CoordinatorNode(ledgers["coordinator"], transport, network.log)
    async with network.serving(coordinator.handlers) as address:
        board = BoardNode(ledgers["us"], transport.connect("coordinator", address), network.log)
        async with (
            network.serving(board.handlers) as board_address,
            aclosing(LedgerConnections(transport, address, network.log)) as connections,
        ):
            coordinator.start(address), board.start(board_address)
            room = connections.room
            for kind, running in (("pause", False), ("resume", True)):
                asked = DecideRequest(actor="facilitator", command=Command(id=f"t{next(ids)}", **{kind: {}}))
                assert why(await connections.decide("coordinator", asked)) == ""
                await room.changes.until(
                    lambda on=running: room.is_whole() and room.board("us").clock.running == on
                )
            assert len(room.board("us").seats) == 2
            await board.stop()
            await coordinator.stop()


@either_kind
@in_event_loop
async def test_over_grpc_a_wrong_key_is_rejected_and_closing_fails_a_call_without_cancelling_its_task(use):
    network = Network(GrpcTransport("key"))
    async with network.serving() as address:
        for key in ("", "another"):
            async with aclosing(GrpcTransport(key).connect("us", address)) as stranger:
                with pytest.raises(Rejected) as rejected:
                    await use(stranger, "p1")
                assert rejected.value.rejection is Rejection.UNAUTHENTICATED
        async with network.connected() as connection:
            waiting = asyncio.create_task(use(connection, "hang"))
            await network.began.wait()
        for closed in (waiting, use(connection, "p1")):
            with pytest.raises(LedgerUnreachable):
                await closed


def test_the_typed_methods_are_those_of_the_proto():
    typed = {
        (each.service, each.name, each.request.DESCRIPTOR, each.response.DESCRIPTOR, isinstance(each, Stream))
        for each in vars(methods).values()
        if isinstance(each, Method)
    }
    assert typed == {
        (service.name, each.name, each.input_type, each.output_type, each.server_streaming)
        for service in cluster_pb2.DESCRIPTOR.services_by_name.values()
        for each in service.methods
    }


@pytest.mark.slow
@in_event_loop
async def test_a_ledger_whose_handshake_takes_a_second_and_a_half_is_reached():
    network = Network(GrpcTransport("key"))

    async def pass_on(reader, writer):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                writer.write(data)

    async def relay_late(from_caller, to_caller):
        await asyncio.sleep(1.5)
        from_ledger, to_ledger = await asyncio.open_connection("127.0.0.1", network.port)
        await asyncio.gather(pass_on(from_caller, to_ledger), pass_on(from_ledger, to_caller))

    async with network.serving(), await asyncio.start_server(relay_late, "127.0.0.1") as relay:
        address = f"127.0.0.1:{relay.sockets[0].getsockname()[1]}"
        async with aclosing(network.transport.connect("us", address)) as connection:
            assert await call(connection, "p1") == "p1"


@pytest.mark.slow
@in_event_loop
async def test_a_ledger_that_hangs_up_is_tried_again_without_waiting_for_the_handshakes_limit():
    """If each try waited for that limit of five seconds, the fifth would come after twenty."""
    tries = asyncio.Queue()

    def hang_up(_, writer):
        tries.put_nowait(None)
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1") as server:
        address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with aclosing(GrpcTransport("key").connect("us", address)) as connection:
            ready = asyncio.create_task(connection.ready())
            await asyncio.wait_for(asyncio.gather(*(tries.get() for _ in range(5))), 15)
            assert not ready.done()
            ready.cancel()
