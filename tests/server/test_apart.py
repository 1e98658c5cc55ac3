"""`host --apart`, with real processes that are killed."""

import json
import os
import signal
import sys
from itertools import product

import grpc
import psutil
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from imonopoly import verify
from imonopoly.storage.locations import location_of, open_game
from imonopoly.storage.stored_game import InUse
from protos import cluster_pb2
from protos.archive_pb2 import EXPORT_FORM_TABLES
from protos.commands_pb2 import Command
from protos.gateway_pb2 import SetUpRequest
from tests.support.games import TWO_TABLES, stored, why
from tests.support.gateway_api import api_of, channel
from tests.support.hosts import QUIET, TIMEOUT, Host, WebServer
from tests.support.lobbies import Refused, ask, host_in
from tests.support.monitors import eventually
from tests.support.postgres import PASSWORD


def children(host):
    """The processes that it has started, by ledger."""
    found = {}
    for child in psutil.Process(host.process.pid).children():
        match child.cmdline()[3:] if child.status() != psutil.STATUS_ZOMBIE else []:
            case ["imonopoly", "coordinator", *_]:
                found["coordinator"] = child
            case ["imonopoly", "node", _, country, *_]:
                found[country] = child
    return found


def have_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(has_ended, processes))


def log_of(host):
    return [json.loads(line) for line in (host.folder / "host.log").read_text(encoding="utf-8").splitlines()]


def position_of(picture, ledger):
    views = {"coordinator": picture.world} | {board.country: board for board in picture.boards}
    return views[ledger].position


def test_bots_play_to_the_end_although_a_board_and_the_coordinator_are_killed(tmp_path):
    game = ("--preset", "plain", "--countries", "us,de", "--bots", 6, "--set", "start_cash=50000")
    options = ("--apart", *game, "--bot-delay", 0.01, "--start", "--exit-when-over")
    # A variable that is meant for the host must not become an option of its children.
    with Host(tmp_path, *options, env={"IMONOPOLY_MONITOR_PORT": "0", "IMONOPOLY_SHARD": "0/2"}) as host:
        with api_of(host) as api:
            for ledger, name in (("de", "The board of de"), ("coordinator", "The coordinator")):
                before = children(host)
                assert set(before) == {"coordinator", "us", "de"}
                before[ledger].kill()
                assert host.wait_for(f"{name} has stopped").endswith("and is being started again.")
                goal = position_of(api.picture(api.code), ledger) + 20
                api.picture(api.code, lambda picture, of=ledger, goal=goal: position_of(picture, of) > goal)
                after = children(host)
                assert {name for name in before if after[name] != before[name]} == {ledger}
            assert api.order(ring_bell={}) == ""
        host.wait_for("Winner: ")
        assert host.process.wait(TIMEOUT) == 0
    assert have_ended(after.values())
    assert verify(tmp_path).problems == ()
    assert [line for line in log_of(host) if line["level"] == "error"] == []
    assert {line["ledger"] for line in log_of(host) if line["event"] == "decided"} == set(after)


@pytest.mark.parametrize("ending", [Host.stop, Host.kill])
def test_no_process_outlives_the_host_and_the_game_comes_back_paused(tmp_path, ending):
    with Host(stored(tmp_path, TWO_TABLES + "wait 600\nA throw 4 6"), "--apart", "--start") as host:
        started = children(host)
        with (
            pytest.raises(InUse, match="another host already has this game open"),
            open_game(tmp_path).locked(),
        ):
            pass
        ending(host)
    assert len(started) == 3
    if ending is Host.stop:
        assert (host.process.returncode, have_ended(started.values())) == (0, True)
        assert [line["command"] for line in log_of(host) if line["event"] == "decided"][-1] == "pause"
    eventually(lambda: have_ended(started.values()))
    with Host(tmp_path, "--apart") as again, api_of(again) as api:
        again.wait_for("The game is paused.")
        picture = api.picture(host.room_code)
        clocks = [view.clock for view in (picture.world, *picture.boards)]
        assert [(clock.running, clock.game_ms >= 600_000) for clock in clocks] == [(False, True)] * 3
    assert verify(tmp_path).problems == ()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal to a process group")
def test_ctrl_c_reaches_only_the_host_which_pauses_the_game_before_it_stops_the_others(tmp_path):
    game = stored(tmp_path / "game", TWO_TABLES)
    with host_in(tmp_path, game, "--apart", "--start", before="import os; os.setsid()") as host:
        with api_of(host) as api:
            api.until_tables_run()
        os.killpg(host.process.pid, signal.SIGINT)
        assert host.process.wait(TIMEOUT) == 0
    paused = {line["ledger"] for line in log_of(host)[-12:] if line.get("topic", "").endswith("Paused")}
    assert paused == {"us", "de"}


def test_a_board_that_keeps_dying_is_named_with_the_cause_while_the_other_plays_on(tmp_path):
    with Host(stored(tmp_path, TWO_TABLES), "--apart", "--start") as host, api_of(host) as api:
        (ledger := tmp_path / "de.sqlite").rename(away := tmp_path / "away")
        children(host)["de"].kill()
        assert "de.sqlite is missing" in host.wait_for("The board of de keeps stopping")
        assert api.order(country="us", player="p1", set_cash={}) == ""
        correction = Command(country="de", player="p3", set_cash={})
        assert why(api.submit(api.facilitator, correction).answer) == "unreachable"
        away.rename(ledger)
        eventually(lambda: why(api.submit(api.facilitator, correction).answer) == "", host)
    assert verify(tmp_path).problems == ()


def test_the_whole_lobby_works_and_so_do_replay_export_statements_and_erasing(tmp_path):
    stored(tmp_path / "games/monday", TWO_TABLES)
    with host_in(tmp_path, tmp_path / "game", "--apart") as host, api_of(host) as api:
        assert set(children(host)) == {"coordinator"}
        set_up = SetUpRequest(key=api.facilitator, preset="plain", countries=["us", "de"])
        assert why(api.stub.SetUp(set_up)) == ""
        ask(host, "EnrolList", id="list", roster={"lines": [{"name": "Ada", "country": "de"}]})
        ask(host, "MatchBox", country="de", names={1: "Am Markt"})
        assert "Am Markt" in ask(host, "SaveSetUp").toml
        api.join("Bo", "us")
        ask(host, "SetPosition", content=b"deed Ada de 1")
        ask(host, "Rehearse", head_count=4)
        assert api.picture(api.facilitator).world.game.startswith("rehearsal-")
        ask(host, "EndRehearsal")

        assert api.order(start={"waive_passports": True}) == ""
        picture = api.picture(api.facilitator, lambda picture: len(picture.boards) == 2)
        owned = [
            (board.country, deed.square) for board in picture.boards for deed in board.deeds if deed.owner
        ]
        assert (picture.world.paused, owned) == (True, [("de", 1)])
        with pytest.raises(Refused, match="already_started"):
            ask(host, "MatchBox", country="de", names={1: "Too late"})
        ask(host, "ReadRecording")
        ask(host, "ExportGame", form=EXPORT_FORM_TABLES)
        ask(host, "GetStatement", player="p1")
        ask(host, "EraseGame")
        assert "Ada" not in [player.name for player in api.picture(api.facilitator).world.players]

        first = children(host)
        ask(host, "OpenGame", name="monday")
        assert api.picture(api.facilitator).world.game == "script"
        assert (len(first), have_ended(first.values()), len(children(host))) == (3, True, 3)
    assert verify(tmp_path / "game").problems == ()


def test_no_command_line_or_log_holds_the_password_of_the_database(postgres):
    url = stored(location_of(postgres.new_url()), TWO_TABLES)
    command = ("host", "--apart", "--start", *QUIET, "--port", 0)
    env = {"IMONOPOLY_STORE": f"{url}&password={PASSWORD}", "PGPASSWORD": "wrong"}
    with WebServer(*command, env=env) as host, api_of(host) as api:
        assert api.order(country="de", player="p3", set_cash={}) == ""
        shown = [" ".join(child.cmdline()) for child in children(host).values()]
    assert (len(shown), host.process.returncode) == (3, 0)
    assert not [line for line in (*shown, *host.lines) if PASSWORD in line]
    assert verify(url).problems == ()


def test_each_ledger_is_a_healthy_server_on_loopback_that_takes_only_the_cluster_key(tmp_path):
    with Host(stored(tmp_path, TWO_TABLES), "--apart") as host:
        addresses = {line["ledger"]: line["address"] for line in log_of(host) if line["event"] == "serving"}
        assert [address.partition(":")[0] for address in set(addresses.values())] == ["127.0.0.1"] * 3
        services = cluster_pb2.DESCRIPTOR.services_by_name.values()
        paths = [f"/{service.full_name}/{method.name}" for service in services for method in service.methods]
        for address in addresses.values():
            with channel(address) as opened:
                health = HealthStub(opened).Check(HealthCheckRequest(), timeout=TIMEOUT)
                assert health.status == HealthCheckResponse.SERVING
                for path, key in product(paths, ("", host.facilitator_key)):
                    with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
                        next(opened.unary_stream(path)(b"", TIMEOUT, [("imonopoly-cluster-key", key)]))


def test_without_the_option_a_host_listens_only_for_browsers_and_on_the_gateways_grpc_port(tmp_path):
    with Host(stored(tmp_path, TWO_TABLES)) as host:
        sockets = psutil.Process(host.process.pid).net_connections()
        ports = {socket.laddr.port for socket in sockets if socket.status == psutil.CONN_LISTEN}
        assert (ports, children(host)) == ({host.port, int(host.grpc_address.rpartition(":")[2])}, {})
