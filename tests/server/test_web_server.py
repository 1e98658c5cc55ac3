"""What the host needs from uvicorn, some of it through methods that a new release may change."""

import asyncio
import signal
import socket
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
from tests.support.hosts import TIMEOUT
from tests.support.monitors import get


@pytest.mark.slow
def test_a_phone_is_pinged_on_whole_seconds_for_as_long_as_it_answers_and_dropped_once_it_does_not(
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

    async def listen():
        with addresses.listen("127.0.0.1", 0) as listener:
            async with web_server.serving(say_nothing, listener):
                return await asyncio.to_thread(answer_twice, listener.getsockname()[1])

    assert asyncio.run(listen()) == [Opcode.PING] * 3 + [Opcode.CLOSE]
    assert [seconds % 1 for seconds in due] == [0] * 3


@pytest.mark.slow
def test_a_socket_is_read_no_further_while_its_messages_wait_and_none_of_them_is_lost():
    """Sixty-four megabytes are more than the system holds for a socket."""
    messages, taken = [bytes([number]) * (1 << 19) for number in range(128)], []

    async def flood():
        may_take, has_taken_all = asyncio.Event(), asyncio.Event()

        async def take_late(scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            await may_take.wait()
            taken.extend([(await receive())["bytes"] for _ in messages])
            has_taken_all.set()

        with addresses.listen("127.0.0.1", 0) as listener:
            url = f"ws://127.0.0.1:{listener.getsockname()[1]}/"
            async with web_server.serving(take_late, listener), connect(url, proxy=None) as phone:

                async def send_all():
                    for message in messages:
                        await phone.send(message)

                _, held_up = await asyncio.wait([asyncio.create_task(send_all())], timeout=2)
                may_take.set()
                await asyncio.wait_for(has_taken_all.wait(), TIMEOUT)
        return held_up

    assert asyncio.run(flood())
    assert taken == messages


def test_a_screen_that_reads_nothing_is_dropped_before_its_updates_fill_the_memory(monkeypatch):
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

    async def stall():
        with addresses.listen("127.0.0.1", 0) as listener:
            async with web_server.serving(application, listener):
                phone = await connect(f"ws://127.0.0.1:{listener.getsockname()[1]}/", proxy=None)
                phone.transport.pause_reading()
                await phone.send(RequestFrame(watch={}).SerializeToString())
                await asyncio.wait_for(ended.wait(), web_server.PING_SECONDS)  # so no ping has dropped it
                phone.transport.abort()

    asyncio.run(stall())
    assert 0 < len(made) < 64


def test_the_web_server_leaves_the_signals_to_the_host():
    def handlers():
        return [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]

    async def before_and_while_serving():
        before = handlers()
        with addresses.listen("127.0.0.1", 0) as listener:
            async with web_server.serving(PlainTextResponse("ok"), listener):
                assert await asyncio.to_thread(get, listener.getsockname()[1], "/") == (200, "ok")
                return before, handlers()

    before, during = asyncio.run(before_and_while_serving())
    assert before == during
