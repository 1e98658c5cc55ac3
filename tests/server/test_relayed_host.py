"""`host` with a mock relay: its links, its command line, and what it takes the tunnel's traffic for."""

import os
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from protos.game_pb2 import Sentence
from protos.gateway_pb2 import RequestFrame
from tests.support.gateway_api import answer_on, api_of, socket_to
from tests.support.hosts import QUIET, TIMEOUT, Host, Program, imonopoly
from tests.support.lobbies import ask, fetch, host_in, status_of
from tests.support.mock_relay import URL, MockRelay
from tests.support.ports import free_ports

FORGED = [
    {},
    {"X-Forwarded-Proto": "https"},
    {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "https", "Host": "127.0.0.1"},
    {"Forwarded": "for=127.0.0.1;proto=https", "X-Real-IP": "127.0.0.1"},
]
# A guesser is turned away after three tries, and stays so.
FEW_TRIES = """
from imonopoly.gateway import limits
limits.WRONG_TRIES = limits.Allowance(at_once=3, a_second=0.001)
"""


@pytest.fixture
def user(tmp_path):
    return {"XDG_DATA_HOME": str(tmp_path / "user")}


@pytest.fixture
def server():
    with MockRelay() as relay:
        yield relay


def request(to, path, headers, body=None):
    with closing(HTTPConnection("127.0.0.1", to.port, TIMEOUT)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        return response.status, response.read()


def open_relay(host, address):
    ask(host, "OpenRelay", address=address)
    while (relay := ask(host, "DescribeRelay")).state == "connecting":
        time.sleep(0.02)
    return relay


def test_the_tunnel_is_never_taken_for_the_laptop_and_is_off_after_a_restart(tmp_path, server, user):
    options = ("--bots", 2, "--trusted-proxies", "127.0.0.1")
    with host_in(tmp_path, "game", *options, before=FEW_TRIES, env=user) as host, api_of(host) as api:
        assert ask(host, "DescribeRelay").state == "off"
        assert not (tmp_path / "user/imonopoly/relay").exists()
        assert status_of(host, "OpenRelay", address="relay.test") == 400
        assert open_relay(host, server.trusted_address).state == "open"

        viewer = api.picture(api.facilitator).viewer
        seat = api.issue_key("p1").url
        links = [viewer.join_url, viewer.projector_url, seat, *viewer.table_urls.values()]
        assert {link.rsplit("/", 1)[0].removesuffix("/join") for link in links} == {URL}
        assert viewer.all_tables_url.startswith(host.url)
        assert ask(host, "CheckNetwork").moved_from == ""  # the old address goes on working

        assert fetch(host, "/private")[0] == 204
        for forged in FORGED:
            assert request(server, "/private", forged)[0] == 403
            bearer = forged | {"Authorization": f"Bearer {host.facilitator_key}"}
            _, refusal = request(server, "/desk/LobbyService/ListGames", bearer, b"")
            assert Sentence.FromString(refusal).key == "refusal.not_private"
        with socket_to(server, origin=URL, additional_headers=FORGED[1]) as phone:
            for key, refusal in [(host.facilitator_key, "refusal.not_private"), (host.room_code, "")]:
                phone.send(RequestFrame(watch={"key": key}).SerializeToString())
                assert answer_on(phone).watch.refusal.key == refusal
        assert ask(host, "CheckNetwork").devices == 1

        guesses = [request(server, "/qr/WRONG.svg", {"X-Forwarded-For": f"192.0.2.{n}"})[0] for n in range(4)]
        assert guesses == [404, 404, 404, 429]
        assert fetch(host, f"/qr/{host.room_code}.svg")[0] == 200

    visits = len(server.visits)
    with host_in(tmp_path, "game", env=user) as again:
        relay = ask(again, "DescribeRelay")
        assert (relay.state, relay.address, len(server.visits)) == ("off", server.address, visits)
        assert (again.url.startswith("http://127.0.0.1:"), ask(again, "CheckNetwork").moved_from) == (
            True,
            URL,
        )
        open_relay(again, relay.address)
        assert ask(again, "CheckNetwork").moved_from == ""


def test_a_host_with_a_public_url_has_no_relay(tmp_path):
    public = ("--public-url", "http://room.test:1")
    refused = imonopoly("host", tmp_path / "game", *QUIET, *public, "--relay", "ssh://a@127.0.0.1:1")
    assert (refused.returncode, "leave --public-url out" in refused.stderr) == (2, True)
    [port] = free_ports(1)
    with Host(tmp_path / "game", "--public-url", f"http://a.test:{port}", port=port) as host:
        assert status_of(host, "DescribeRelay") == 404


def test_an_unknown_host_key_with_nobody_to_ask_is_refused_with_what_to_type(tmp_path, server, user):
    options = ("--port", 0, "--relay", server.address)
    refused = imonopoly("host", tmp_path / "game", *QUIET, *options, env=user, stdin=subprocess.DEVNULL)
    assert refused.returncode == 2
    assert f'--relay "{server.trusted_address}"' in refused.stderr
    assert not (tmp_path / "game").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_at_a_terminal_the_host_key_is_confirmed_and_the_console_stays_on_loopback(tmp_path, server, user):
    keyboard, terminal = os.openpty()
    host = Program("host", tmp_path / "game", *QUIET, "--port", 0, "--relay", server.address, env=user)
    host.stdin = terminal
    with host:
        host.wait_for(server.fingerprint)
        os.write(keyboard, b"y\n")
        assert host.wait_for("Join: ").startswith(f"{URL}/join/")
        assert host.wait_for("Console: ").startswith("http://127.0.0.1:")
        assert fetch(server, "/healthz") == (200, b"ok\n")
    os.close(keyboard)
    os.close(terminal)
    assert host.process.returncode == 0
