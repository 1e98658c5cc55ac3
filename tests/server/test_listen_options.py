"""A host as a service: HTTPS, a proxy's headers, and its monitor."""

import asyncio
import ssl
from contextlib import closing
from datetime import UTC, datetime, timedelta
from http.client import HTTPSConnection

import grpc
import pytest
from starlette.responses import PlainTextResponse

from imonopoly.server.network import addresses, web_server
from imonopoly.server.parts.new_credentials import certificates
from protos.gateway_pb2 import WatchRequest
from protos.gateway_pb2_grpc import GatewayServiceStub
from tests.support.event_loop import in_event_loop
from tests.support.games import TWO_TABLES, stored, why
from tests.support.gateway_api import GatewayApi
from tests.support.hosts import TIMEOUT, Host
from tests.support.monitors import eventually, get, metric
from tests.support.ports import free_ports


def test_a_host_serves_https_and_tells_only_its_monitor_what_it_counts(tmp_path):
    now = datetime.now(UTC)
    for name, content in certificates(now - timedelta(1), now + timedelta(1), "localhost").items():
        (tmp_path / name).write_bytes(content)
    port, grpc_port, monitor = free_ports(3)
    https = ("--https-cert", tmp_path / "tls.crt", "--https-key", tmp_path / "tls.key")
    ports = ("--public-url", f"https://localhost:{port}", "--grpc-port", grpc_port, "--monitor-port", monitor)
    trusting = grpc.ssl_channel_credentials((tmp_path / "ca.crt").read_bytes())
    options = [("grpc.default_authority", "localhost"), ("grpc.enable_http_proxy", 0)]

    def page(path):
        context = ssl.create_default_context(cafile=tmp_path / "ca.crt")
        with closing(HTTPSConnection("localhost", port, timeout=TIMEOUT, context=context)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status

    with (
        Host(stored(tmp_path / "game", TWO_TABLES), *https, *ports, port=port) as host,
        grpc.secure_channel(host.grpc_address, trusting, options) as channel,
    ):
        assert host.url == f"https://localhost:{port}"
        assert [page(path) for path in ("/", "/healthz", "/metrics")] == [200, 200, 404]
        assert get(monitor, "/healthz") == get(monitor, "/readyz") == (200, "ok\n")

        api = GatewayApi(GatewayServiceStub(channel), host)
        assert api.order(resume={}) == ""
        api.until_tables_run()
        throw = api.action(api.facilitator, "throw_dice")
        assert [bool(why(api.submit(api.facilitator, throw).answer)) for _ in range(2)] == [False, True]
        table = {"ledger": throw.country}
        assert metric(monitor, "imonopoly_commands_total", **table, outcome="accepted") == 1
        assert metric(monitor, "imonopoly_commands_total", **table, outcome="refused") == 1
        assert metric(monitor, "imonopoly_commit_seconds_bucket", **table, le="+Inf") == 1
        assert metric(monitor, "imonopoly_commit_seconds_sum", **table) > 0
        assert metric(monitor, "imonopoly_follower_lag_seconds_count", **table) == 2  # the pause, and its end
        stream = {"source": "coordinator", "follower": throw.country}
        sent = metric(monitor, "imonopoly_sent_position", **stream)
        assert metric(monitor, "imonopoly_followed_position", **stream) == sent > 0

        watch = api.stub.Watch(WatchRequest(key=api.code))
        next(watch)
        assert metric(monitor, "imonopoly_connections", role="guest") == 1
        watch.cancel()
        eventually(lambda: metric(monitor, "imonopoly_connections") == 0, host)
    assert host.process.returncode == 0


@pytest.mark.parametrize(
    ("proxies", "believed"),
    [((), "127.0.0.1"), (("10.0.0.0/8",), "127.0.0.1"), (("127.0.0.1/32",), "192.0.2.7")],
)
@in_event_loop
async def test_a_forwarded_address_is_believed_only_from_a_named_proxy(monkeypatch, proxies, believed):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")  # uvicorn's own setting

    async def tell_address(scope, receive, send):
        await PlainTextResponse(scope["client"][0])(scope, receive, send)

    forwarded = {"X-Forwarded-For": "198.51.100.1, 192.0.2.7"}  # the first is the client's own word
    with addresses.listen("127.0.0.1", 0) as listener:
        async with web_server.serving(tell_address, listener, proxies=proxies):
            assert await asyncio.to_thread(get, listener.getsockname()[1], "/", forwarded) == (200, believed)
