"""Restarts, broken connections and rivals: nothing is lost, nothing happens twice, and one writer stays."""

import json
import signal
import threading
from contextlib import ExitStack, closing

import pytest

from imonopoly import BadInput, verify
from imonopoly.gateway.keys import Keys
from imonopoly.storage.locations import location_of, open_game
from imonopoly.storage.reading import read_game
from imonopoly.storage.record import core_of
from imonopoly.storage.stored_game import InUse
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.store import StoreLost
from ledger.transport.grpc_transport import GrpcTransport
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest
from protos.cluster_pb2_grpc import LedgerServiceStub
from protos.commands_pb2 import Command
from protos.gateway_pb2 import SubmitRequest
from tests.support.database_relay import Break, relay_to
from tests.support.games import TWO_TABLES, stored, why
from tests.support.gateway_api import api_of, channel
from tests.support.hosts import QUIET, TIMEOUT, Host, Program, imonopoly
from tests.support.monitors import events, eventually
from tests.support.parts import Part, parts
from tests.support.ports import free_ports
from tests.support.postgres import PASSWORD
from tests.support.stores import sql

COMMIT = b"COMMIT"
ONE_TABLE = "game plain us\nplayer A us\nplayer B us\nstart\n"


@pytest.fixture
def url(postgres):
    return stored(location_of(postgres.new_url()), TWO_TABLES)


@pytest.fixture
def relay(postgres):
    with relay_to(postgres) as relay:
        yield relay


@pytest.fixture
def writer():
    """Each with a connection of its own, as another process has."""
    with ExitStack() as logs:

        def writer(url, name):
            log = logs.enter_context(closing(open_game(url).open_log(name, writable=True)))
            return Ledger(name, core_of(name), log, ManualTime(), b"")

        yield writer


def do(ledger, id, **kind):
    command = Command(id=id, player="p1", country="us", **kind)
    return why(ledger.decide(DecideRequest(actor="facilitator", command=command)))


def command_ids(url, ledger):
    ids = (commit.command_id for commit in read_game(url).logs[ledger])
    return [id for id in ids if id.isalpha()]


def end_connections(url):
    ours = "pg_stat_activity WHERE application_name = 'imonopoly'"
    sql(url, "", f"SELECT pg_terminate_backend(pid, 10000) FROM {ours}")


def with_password(url):
    return f"{url}&password={PASSWORD}"


@pytest.mark.parametrize("how", Break, ids=lambda how: how.name)
def test_a_commit_that_gets_no_answer_is_stored_once_with_its_personal_data(url, relay, writer, how):
    world = writer(relay.to(url), COORDINATOR)
    relay.break_at(COMMIT, how)
    assert do(world, "one", rename={"name": "Other"}) == ""
    assert do(world, "two", set_bookmark={}) == ""
    assert (relay.breaks, command_ids(url, COORDINATOR)) == (1, ["one", "two"])
    assert (read_game(url).personal_data["p1"].name, verify(url).problems) == ("Other", ())


@pytest.mark.parametrize("how", Break, ids=lambda how: how.name)
def test_a_reaction_that_gets_no_answer_is_stored_once_with_its_position(url, relay, writer, how):
    us, world = writer(url, "us"), writer(relay.to(url), COORDINATOR)
    assert do(us, "one", exchange={"to_country": "de", "amount": 100}) == ""
    (withdrawal,) = us.border_events(COORDINATOR, world.followed("us"))
    relay.break_at(COMMIT, how)
    world.follow(withdrawal)
    relay.break_at(COMMIT, how)
    world.log.restore((), {}, {"de": 1})  # as a reaction without events does
    assert [c.cause_position for c in world.log.commits() if c.cause_ledger] == [withdrawal.position]
    assert (world.log.followed("us"), world.log.followed("de")) == (withdrawal.position, 1)
    assert relay.breaks == 2


@pytest.mark.parametrize("how", [Break.AFTER, Break.UNNOTICED], ids=lambda how: how.name)
def test_a_server_that_crashes_in_the_middle_of_a_commit_loses_nothing(postgres, url, relay, writer, how):
    us = writer(relay.to(url), "us")
    assert do(us, "one", set_cash={"amount": 1}) == ""
    back = threading.Timer(0.2, postgres.start)
    relay.break_at(COMMIT, how, then=lambda: (postgres.stop(crash=True), back.start()))
    assert do(us, "two", set_cash={"amount": 2}) == ""
    back.join()
    assert do(us, "three", undo={}) == ""
    assert (relay.breaks, command_ids(url, "us"), us.state.cash("p1")) == (1, ["one", "two", "three"], 1)


@pytest.mark.parametrize("table", ["papers", "stored_events"])
def test_a_write_that_the_server_refuses_is_not_waited_for(url, writer, table):
    world = writer(url, COORDINATOR)
    sql(url, "", f"ALTER TABLE {table} ADD CONSTRAINT no_room CHECK (false) NOT VALID")
    assert do(world, "one", rename={"name": "Other"}) == "not_stored"
    sql(url, "", f"ALTER TABLE {table} DROP CONSTRAINT no_room")
    assert (command_ids(url, COORDINATOR), read_game(url).personal_data["p1"].name) == ([], "A")
    assert do(world, "one", rename={"name": "Other"}) == ""


def test_a_reader_goes_on_over_a_new_connection(url, relay):
    relay.break_at(b"BETWEEN", Break.BEFORE)
    assert (read_game(relay.to(url)), relay.breaks) == (read_game(url), 1)


def test_a_second_writer_is_refused_also_after_the_first_has_been_cut_off(url, writer, monkeypatch):
    monkeypatch.setattr("ledger.postgres.session.LOCK_WAIT_SECONDS", 0.3)
    first = writer(url, "us")
    end_connections(url)
    first.log._session.check_connection()
    with pytest.raises(InUse, match="the ledger of us is being served already"):
        writer(url, "us")
    assert do(writer(url, "de"), "other", set_cash={"amount": 1}) == ""
    assert do(first, "one", set_cash={"amount": 1}) == ""


@pytest.mark.parametrize("rival_stays", [True, False])
def test_a_writer_that_was_replaced_while_it_was_cut_off_writes_no_more(
    url, writer, monkeypatch, rival_stays
):
    monkeypatch.setattr("ledger.postgres.session.LOCK_WAIT_SECONDS", 0.3)
    first = writer(url, "us")
    end_connections(url)
    rival = writer(url, "us")
    if not rival_stays:
        assert do(rival, "rival", set_cash={"amount": 2}) == ""
        rival.log.close()
    with pytest.raises(StoreLost, match="another"):
        do(first, "one", set_cash={"amount": 1})
    with pytest.raises(StoreLost, match="another"):
        first.log.restore((), {}, {COORDINATOR: 999})
    assert (command_ids(url, "us"), verify(url).problems) == ([] if rival_stays else ["rival"], ())


def test_a_writer_does_not_build_on_a_commit_that_the_database_has_lost(url, writer):
    us = writer(url, "us")
    before = us.state.position
    assert do(us, "one", set_cash={"amount": 1}) == ""
    end_connections(url)
    sql(url, "us", f"DELETE FROM stored_events WHERE originator_id = 'us' AND originator_version > {before}")
    with pytest.raises(StoreLost, match="gone back to an earlier state"):
        do(us, "two", set_cash={"amount": 2})
    assert verify(url).problems == ()


def test_a_hosted_game_plays_through_a_crash_of_its_database_by_itself(postgres):
    url = postgres.new_url()
    options = ("--preset", "plain", "--countries", "us,de", "--bots", 4, "--set", "rounds=12", "--seed", 1)
    with Host(url, *options, "--start", "--bot-delay", 0.02) as host, api_of(host) as api:
        seen = api.picture(api.code, lambda p: sum(board.position > 30 for board in p.boards) == 2)
        postgres.stop(crash=True)
        host.wait_for('{"')  # its log has only what is amiss
        postgres.start()
        host.wait_for("Winner: ")
        assert host.stop() == 0
    assert verify(url).problems == ()
    assert all(read_game(url).logs[board.country][-1].last > board.position for board in seen.boards)
    assert "waiting for postgresql://" in (said := "\n".join(host.lines))
    assert PASSWORD not in said


def test_one_host_has_a_game_and_one_that_is_replaced_stops(postgres, url, relay):
    with Host(with_password(relay.to(url))) as host, ExitStack() as rival:
        second = imonopoly("host", with_password(url), *QUIET, "--port", 0)
        assert (second.returncode, "already has this game open" in second.stderr) == (2, True)
        relay.break_at(b"", Break.BEFORE, then=lambda: rival.enter_context(open_game(url).locked()))
        assert host.wait_for("imonopoly: ").endswith("another process took over while this one was cut off")
        assert host.process.wait(TIMEOUT) == 2
    assert "Traceback" not in "\n".join(host.lines)


def test_a_host_that_waits_for_its_database_can_be_stopped(postgres, url):
    with Host(with_password(url), "--start") as host, api_of(host) as api:
        postgres.stop()
        with pytest.raises(BadInput, match="does not answer"):
            verify(url)
        request = SubmitRequest(key=api.facilitator, command=Command(id="late", set_bookmark={}))
        waiting = api.stub.Submit.future(request, timeout=TIMEOUT)
        host.wait_for('{"')
        assert host.stop() == 0
        assert waiting.exception() or why(waiting.result().answer)
    assert [line for line in host.lines if line.startswith("Traceback")] == []
    postgres.start()
    assert verify(url).problems == ()


def test_a_part_that_waits_for_its_database_stops_with_no_traceback(postgres, url):
    [port] = free_ports(1)
    metadata = GrpcTransport(Keys(open_game(url).secrets().keys).cluster).metadata("coordinator")
    request = DecideRequest(actor="facilitator", command=Command(id="late", pause={}))
    with (
        Program("coordinator", with_password(url), "--port", port, "--json-logs") as part,
        channel(f"127.0.0.1:{port}") as opened,
    ):
        eventually(lambda: "serving" in events(part), part)
        postgres.stop()
        call = LedgerServiceStub(opened).Decide.future(request, metadata=metadata, wait_for_ready=True)
        eventually(lambda: any("does not answer" in event for event in events(part)), part)
        call.cancel()  # as a gateway does after ten seconds
        assert part.stop() == 0
    assert [line for line in part.lines if "exception" in json.loads(line)] == []
    assert events(part)[-2:] == ["not decided", "Stopped."]


def test_a_node_that_falls_silent_is_replaced_and_stops_when_it_wakes(postgres):
    url = stored(location_of(postgres.new_url()), ONE_TABLE)
    store = with_password(url)
    with parts(store, ["us"]) as running, api_of(running["gateway"]) as api, ExitStack() as stack:
        silent, throw = running["us"], api.action(api.facilitator, "throw_dice")
        throw.MergeFrom(Command(id="throw", throw_dice={"dice": [4, 6]}))
        silent.process.send_signal(signal.SIGSTOP)
        stack.callback(silent.process.send_signal, signal.SIGCONT)
        caught = api.stub.Submit.future(SubmitRequest(key=api.facilitator, command=throw), timeout=TIMEOUT)
        end_connections(url)  # as the server does after 20 seconds
        stack.enter_context(Part("Node us: ", "node", store, "--coordinator", running["coordinator"].address))
        assert why(caught.result().answer) == "unreachable"
        eventually(lambda: why(api.submit(api.facilitator, throw).answer) == "", *running.values())
        silent.process.send_signal(signal.SIGCONT)
        assert silent.wait_for("imonopoly: ").endswith("another process took over while this one was cut off")
        assert silent.process.wait(TIMEOUT) == 2
    assert command_ids(url, "us") == ["throw"]
    assert verify(url).problems == ()
