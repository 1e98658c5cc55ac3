"""What the host needs from uvicorn, some of it through methods that a new release may change."""

import asyncio
import signal
import socket
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from starlette.responses import PlainTextResponse
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.asyncio.client import connect
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from imonopoly.gateway.endpoints import websocket
from imonopoly.server.network import addresses, web_server
from ledger.changes import Changes
from protos.gateway_pb2 import RequestFrame
from tests.support.event_loop import in_event_loop
from tests.support.hosts import TIMEOUT
from tests.support.monitors import get


@asynccontextmanager
async def serving(application):
    """Gives the port."""
    with addresses.listen("127.0.0.1", 0) as listener:
        async with web_server.serving(application, listener):
            yield listener.getsockname()[1]


@pytest.mark.slow
@in_event_loop
async def test_a_phone_is_pinged_on_whole_seconds_for_as_long_as_it_answers_and_dropped_once_it_does_not(
    monkeypatch,
):
    monkeypatch.setattr(web_server, "PING_SECONDS", 1)
    monkeypatch.setattr(web_server, "PONG_SECONDS", 3)
    due, send_ping = [], WebSocketsSansIOProtocol.send_keepalive_ping

    def note_and_send_ping(protocol):
        due.append(protocol.ping_timer.when())
        send_ping(protocol)

    monkeypatch.setattr(WebSocketsSansIOProtocol, "send_keepalive_ping", note_and_send_ping)

    async def say_nothing(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await receive()

    def answer_twice(port):
        phone, heard = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/")), []
        phone.send_request(phone.connect())
        with socket.create_connection(("127.0.0.1", port), TIMEOUT) as raw:
            while Opcode.CLOSE not in heard:
                if len(heard) <= 2:
                    raw.sendall(b"".join(phone.data_to_send()))
                phone.receive_data(
                    raw.recv(4096) or pytest.fail("the connection ended with no closing frame")
                )
                heard += [event.opcode for event in phone.events_received() if isinstance(event, Frame)]
        return heard

    async with serving(say_nothing) as port:
        assert await asyncio.to_thread(answer_twice, port) == [Opcode.PING] * 3 + [Opcode.CLOSE]
    assert [seconds % 1 for seconds in due] == [0] * 3


@pytest.mark.slow
@in_event_loop
async def test_a_socket_is_read_no_further_while_its_messages_wait_and_none_of_them_is_lost():
    """Sixty-four megabytes are more than the system holds for a socket."""
    messages, taken = [bytes([number]) * (1 << 19) for number in range(128)], []
    may_take, has_taken_all = asyncio.Event(), asyncio.Event()

    async def take_late(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await may_take.wait()
        taken.extend([(await receive())["bytes"] for _ in messages])
        has_taken_all.set()

    async def send_all(phone):
        for message in messages:
            await phone.send(message)

    async with serving(take_late) as port, connect(f"ws://127.0.0.1:{port}/", proxy=None) as phone:
        _, held_up = await asyncio.wait([asyncio.create_task(send_all(phone))], timeout=2)
        may_take.set()
        await has_taken_all.wait()
    assert held_up
    assert taken == messages


@in_event_loop
async def test_a_screen_that_reads_nothing_is_dropped_before_its_updates_fill_the_memory(monkeypatch):
    """It fails with a uvicorn whose sends never wait, since then all 128 megabytes are taken."""
    monkeypatch.setattr(websocket, "STALLED_SECONDS", 0.3)
    made, ended = [], asyncio.Event()

    async def watch(request, caller, inbox):
        try:
            for megabyte in range(128):
                made.append(megabyte)
                yield bytes(1 << 20)
        finally:
            ended.set()

    gateway = SimpleNamespace(links=SimpleNamespace(public_url=""))
    dispatcher = SimpleNamespace(watch=watch, switches=Changes(), gateway_for=lambda key: gateway)

    async def application(scope, receive, send):
        await websocket.serve(dispatcher, WebSocket(scope, receive, send))

    async with serving(application) as port:
        phone = await connect(f"ws://127.0.0.1:{port}/", proxy=None)
        phone.transport.pause_reading()
        await phone.send(RequestFrame(watch={}).SerializeToString())
        await asyncio.wait_for(ended.wait(), web_server.PING_SECONDS)  # so no ping has dropped it
        phone.transport.abort()
    assert 0 < len(made) < 64


@in_event_loop
async def test_the_web_server_leaves_the_signals_to_the_host():
    def handlers():
        return [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]

    before = handlers()
    async with serving(PlainTextResponse("ok")) as port:
        assert await asyncio.to_thread(get, port, "/") == (200, "ok")
        assert handlers() == before
