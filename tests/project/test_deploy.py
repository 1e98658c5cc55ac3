"""What deploy/ would run in containers, run here as an operator and a class would use it."""

import shutil
import ssl
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from types import SimpleNamespace

import pytest

from imonopoly import join
from imonopoly.players.typed_client.connection import GatewayConnection
from imonopoly.players.typed_client.joining import Address
from imonopoly.server.parts.new_credentials import write_credentials
from protos import archive_pb2
from protos.commands_pb2 import Command
from protos.gateway_pb2 import RequestFrame
from tests.support.deployments import Process, in_compose, in_kubernetes, running
from tests.support.games import why
from tests.support.gateway_api import key_in
from tests.support.hosts import TIMEOUT
from tests.support.lobbies import ask, status_of
from tests.support.monitors import events, eventually, metric
from tests.support.ports import free_ports
from tests.support.postgres import PASSWORD

pytestmark = pytest.mark.unforked

needs_caddy = pytest.mark.skipif(
    not shutil.which("caddy"), reason="it needs Caddy, as in: sudo apt install caddy"
)


@pytest.fixture
def credentials(tmp_path):
    write_credentials(folder := tmp_path / "credentials", days=1)
    lines = (folder / "database.env").read_text().split()
    (folder / "database.env").write_text("".join(f"{line.partition('=')[0]}={PASSWORD}\n" for line in lines))
    return folder


def links(process):
    return dict(line.split(": ") for line in process.execute("imonopoly", "links"))


def invitation(process):
    (link,) = process.execute("imonopoly", "invite", "school", "Economics")
    with console(link) as teacher:
        return {"Console": link, "Join": teacher.room.viewer.join_url}


def console(url):
    address = Address.read(url, "console")
    return closing(GatewayConnection(address.socket, address.key))


def set_up(facilitator, countries, bots):
    wish = {"key": facilitator.key, "preset": "plain", "countries": countries, "bots": bots}
    refusal = facilitator.ask(RequestFrame(set_up=wish)).set_up.refusal
    return refusal.facts.get("problem", refusal.key)


def sees(facilitator, condition):
    return condition(facilitator.wait(condition, 2 * TIMEOUT))


def assert_stopped_cleanly_with_no_key_in_a_log(every, addresses):
    keys = addresses["Join"].rpartition("/")[2], addresses["Console"].partition("#")[2], PASSWORD
    for name, process in every.items():
        if isinstance(process, Process):
            assert (process.process.returncode, events(process) != []) == (0, True), name
            assert [line for line in process.lines if any(key in line for key in keys)] == []


@needs_caddy
@pytest.mark.parametrize(
    ("file", "addresses_of"),
    [
        ("compose.yaml", lambda every: invitation(every["server"])),
        ("compose.parts.yaml", lambda every: links(every["gateway-1"])),
    ],
    ids=["school", "parts"],
)
def test_compose_serves_a_class_behind_https(
    tmp_path, credentials, postgres, monkeypatch, file, addresses_of
):
    domain = f"127.0.0.1:{free_ports(1)[0]}"
    with (
        running(in_compose(file, credentials, DOMAIN=domain), tmp_path, postgres) as every,
        ExitStack() as stack,
    ):
        monkeypatch.setenv("SSL_CERT_FILE", str(every["proxy"].authority))
        addresses = addresses_of(every)
        assert addresses["Join"].startswith(f"https://{domain}/join/")
        web = stack.enter_context(closing(HTTPSConnection(domain, context=ssl.create_default_context())))
        web.request("GET", "/metrics")
        assert web.getresponse().status == 404

        facilitator = stack.enter_context(console(addresses["Console"]))
        assert facilitator.room.viewer.join_url == addresses["Join"]  # which the QR codes show
        assert set_up(facilitator, ["fr", "it", "de", "nl"], bots=0) == ""
        ann, _ = (stack.enter_context(join(addresses["Join"], name, country="nl")) for name in ("Ann", "Bo"))
        assert why(facilitator.submit(Command(start={}))) == ""
        assert sees(facilitator, lambda room: all(map(room.board, ["fr", "it", "de", "nl"])))
        assert why(facilitator.submit(Command(ring_bell={}))) == ""
        assert eventually(lambda: ann.rank) == 1
    assert_stopped_cleanly_with_no_key_in_a_log(every, addresses)


def test_kubernetes_runs_a_game_on_gateways_that_are_all_alike(tmp_path, credentials, postgres):
    with running(in_kubernetes(credentials), tmp_path, postgres) as every, ExitStack() as stack:
        gateways = [every["gateway-0"], every["gateway-1"]]
        addresses = links(gateways[0])
        assert addresses["Console"].startswith("https://game.example.org/console#")

        def at(gateway, page):
            return addresses[page].replace(
                "https://game.example.org", f"http://127.0.0.1:{gateway.ports[8080]}"
            )

        with_bots = eventually(
            lambda: [each for each in gateways if "running the bots" in events(each)], *gateways
        )
        [first], [second] = with_bots, [each for each in gateways if each not in with_bots]
        facilitator = stack.enter_context(console(at(second, "Console")))
        assert set_up(facilitator, ["us", "atlantis"], bots=2).startswith('unknown country "atlantis"')
        assert set_up(facilitator, ["us", "de"], bots=4) == ""

        with join(at(first, "Join"), "Ann") as ann:
            assert sees(
                facilitator, lambda room: room.world().players[4:] and not room.picture.console.absences
            )
            assert metric(first.monitor, "imonopoly_connections", role="player") == 1
            assert metric(second.monitor, "imonopoly_connections", role="player") == 0
        assert sees(
            facilitator, lambda room: [each.player for each in room.picture.console.absences] == [ann.player]
        )

        assert "running the bots" not in events(second)
        first.kill()
        assert why(facilitator.submit(Command(start={}))) == ""
        nodes = every["node-0"], every["node-1"]
        eventually(lambda: any("decided" in events(node) for node in nodes), second, *nodes)
        assert "running the bots" in events(second)
        assert why(facilitator.submit(Command(pause={}))) == ""

        desk = SimpleNamespace(port=second.ports[8080], facilitator_key=facilitator.key)
        hers = key_in(ann.link)
        assert ask(desk, "GetStatement", player=ann.player, key=hers).statement.player == ann.player
        assert status_of(desk, "GetStatement", player="p1", key=hers) == 403
        assert ask(desk, "ReadRecording").packed
        assert ask(desk, "ExportGame", form=archive_pb2.EXPORT_FORM_TABLES).content.startswith(b"PK")
        assert status_of(desk, "ForkGame", seq=1) == 404
        assert ask(desk, "EraseGame") == archive_pb2.EraseGameResponse()
        assert sees(facilitator, lambda room: "Ann" not in [player.name for player in room.world().players])
        assert "PGPASSWORD" not in second.env
    del every[first.container.name]
    assert_stopped_cleanly_with_no_key_in_a_log(every, addresses)
