"""Whom a coordinator lets in, what it gives them, and what the others are told."""

import asyncio

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from imonopoly.bad_input import BadInput
from imonopoly.server.parts.coordinator_access import CoordinatorAccess
from imonopoly.server.parts.credentials import Certificates, gateways_key
from imonopoly.server.parts.new_credentials import write_credentials
from imonopoly.storage.locations import open_game
from ledger.transport.grpc_transport import open_channel
from ledger.transport.tls import PARTS_NAME
from protos.parts_pb2 import AwaitStartRequest
from protos.parts_pb2_grpc import PartsServiceStub
from tests.support.event_loop import in_event_loop
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, Program, WebServer
from tests.support.parts import Part
from tests.support.ports import free_ports

KEY = "the-cluster-key-of-the-tests"
GAME = ("--preset", "plain", "--countries", "us,de", "--bots", 4, "--start")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("welcome")
    for name in ("ours", "theirs"):
        write_credentials(folder / name, days=1)
    return folder


@pytest.fixture(scope="module")
def coordinator(folder):
    options = ("--port", 0, "--cluster-key", KEY, "--tls", folder / "ours", *GAME)
    with Part("Coordinator: ", "coordinator", folder / "game", *options) as part:
        yield part


def welcome(address, key, certificates, *, keeps_boards=False):
    async def ask():
        access = CoordinatorAccess(address, key, certificates and Certificates(certificates))
        async with asyncio.timeout(TIMEOUT):
            await access.check_tls()
            return await access.welcome(keeps_boards=keeps_boards)

    return asyncio.run(ask())


def test_only_a_node_is_given_the_dice_seed(coordinator, folder):
    secrets = open_game(folder / "game").secrets()
    assert welcome(coordinator.address, KEY, folder / "ours", keeps_boards=True).seed == secrets.seed
    for key in (KEY, gateways_key(KEY)):
        given = welcome(coordinator.address, key, folder / "ours")
        assert (given.keys, given.seed) == (secrets.keys, b"")


@pytest.mark.parametrize(
    ("key", "certificates", "said"),
    [
        ("the-key-of-another-cluster", "ours", "that is not its cluster key"),
        (gateways_key(KEY), "ours", "that is the gateways' key, and a node needs the cluster key"),
        (KEY, "theirs", "the certificate of the coordinator at .* was not signed by .*theirs"),
        (KEY, None, "uses TLS, so this part needs --tls too"),
    ],
)
def test_a_node_that_is_not_let_in_is_told_why(coordinator, folder, key, certificates, said):
    with pytest.raises(BadInput, match=said):
        welcome(coordinator.address, key, certificates and folder / certificates, keeps_boards=True)


@in_event_loop
async def test_a_health_check_needs_a_certificate_and_any_other_call_the_games_key(coordinator, folder):
    tls = Certificates(folder / "ours").tls
    async with open_channel(coordinator.address, tls) as channel:
        health = await HealthStub(channel).Check(HealthCheckRequest(), wait_for_ready=True)
        code = await PartsServiceStub(channel).AwaitStart(AwaitStartRequest()).code()
    assert (health.status, code) == (HealthCheckResponse.SERVING, grpc.StatusCode.UNAUTHENTICATED)
    options = [("grpc.default_authority", PARTS_NAME), ("grpc.enable_http_proxy", 0)]
    anonymous = grpc.secure_channel(coordinator.address, grpc.ssl_channel_credentials(tls.authority), options)
    with anonymous, pytest.raises(grpc.RpcError, match="UNAVAILABLE"):
        HealthStub(anonymous).Check(HealthCheckRequest(), timeout=TIMEOUT)


def test_parts_with_only_a_key_play_in_folders_of_their_own_and_never_join_another_game(tmp_path, folder):
    address = f"127.0.0.1:{(port := free_ports(1)[0])}"
    env = {"IMONOPOLY_COORDINATOR": address, "IMONOPOLY_CLUSTER_KEY": KEY}
    gateway = WebServer("gateway", "--bind", "127.0.0.1", "--port", 0, "--bot-delay", 0.2, env=env)

    def coordinator_of(name):
        return Part(
            "Coordinator: ", "coordinator", tmp_path / name, "--port", port, "--cluster-key", KEY, *GAME
        )

    def last_words(program):
        assert program.process.wait(TIMEOUT) == 2
        program.stop()
        return program.lines[-1]

    with (
        Program("node", tmp_path / "node", env=env) as node,
        coordinator_of("first") as first,
        gateway,
        api_of(gateway) as api,
    ):
        api.picture(api.code, lambda picture: sum(bool(board.deeds) for board in picture.boards) == 2)
        assert open_game(tmp_path / "node").secrets() == open_game(tmp_path / "first").secrets()
        with pytest.raises(BadInput, match="does not use TLS"):
            welcome(address, KEY, folder / "ours")
        with Program("node", tmp_path / "twin", "de", env=env) as twin:
            assert last_words(twin).endswith(" keeps de")
        assert node.process.poll() is None

        first.stop()
        with coordinator_of("second"):
            assert "has another game" in last_words(gateway)
            assert "turns this node away: the caller has another game" in last_words(node)
