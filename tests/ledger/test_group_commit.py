"""A served ledger writes off the event loop, and nobody learns of a commit until it is stored."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager, closing

import pytest
import structlog
from structlog.testing import CapturingLogger

from board_node.service import BoardNode
from imonopoly import verify
from imonopoly.server.sleep_detection import AwakeTime
from imonopoly.storage.locations import location_of, open_game
from imonopoly.storage.reading import read_game
from imonopoly.storage.record import core_of
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.log import StoreFailed
from ledger.stored_ledger import StoredLedger
from ledger.transport.local import LocalTransport
from protos.cluster_pb2 import DecideRequest, FollowRequest, ObserveRequest
from protos.commands_pb2 import Command
from tests.support.database_relay import Break, relay_to
from tests.support.event_loop import in_event_loop
from tests.support.games import TWO_TABLES, stored, why
from tests.support.hosts import TIMEOUT
from tests.support.stores import refusing_events, sql

EXCHANGE = {"exchange": {"to_country": "de", "amount": 100}}


class HeldDisk:
    """Each write waits until the test lets it through."""

    def __init__(self, log):
        self.writes = 0
        self._permits, transact = threading.Semaphore(0), log._transact

        def held(write):
            assert self._permits.acquire(timeout=TIMEOUT)
            self.writes += 1
            transact(write)

        log._transact = held

    def let_through(self, writes=1):
        self._permits.release(writes)


@asynccontextmanager
async def served(ledger):
    log = structlog.wrap_logger(CapturingLogger(), processors=[])
    node = BoardNode(ledger, LocalTransport().connect(COORDINATOR, ""), log)
    try:
        yield node
    finally:
        await node.stop()


def request(id, country="us", player="p1", **kind):
    return DecideRequest(actor="facilitator", command=Command(id=id, player=player, country=country, **kind))


def gift(id, amount, **whose):
    return request(id, set_cash={"amount": amount, "relative": True}, **whose)


async def let_the_loop_run():
    for _ in range(20):
        await asyncio.sleep(0)


def ids_in(location, ledger):
    return [commit.command_id for commit in read_game(location).logs[ledger] if commit.command_id.isalpha()]


@pytest.fixture(autouse=True)
def regardless_of_speed(monkeypatch):
    monkeypatch.setattr("ledger.serving.group_commit.LONGEST_DECIDING_SECONDS", TIMEOUT)
    monkeypatch.setattr("ledger.serving.group_commit.is_pass_full", lambda: False)
    # On a slow machine an observer would rest through the moment between two held writes.
    monkeypatch.setattr("ledger.serving.observation_streams.LONGEST_REST_SECONDS", 0)


@in_event_loop
async def test_a_slow_write_holds_up_only_its_own_table(stored_ledgers):
    ledgers = stored_ledgers(TWO_TABLES)
    disk = HeldDisk(ledgers["us"].log)
    async with served(ledgers["us"]) as us, served(ledgers["de"]) as de:
        slow = us.decide(gift("slow", 1))
        assert why(await de.decide(gift("quick", 1, country="de", player="p3"))) == ""
        assert not slow.done()
        disk.let_through()
        assert why(await slow) == ""


@in_event_loop
async def test_what_comes_during_a_write_shares_the_next_and_each_write_is_shown(stored_ledgers, location):
    ledger = stored_ledgers(TWO_TABLES, location)["us"]
    disk = HeldDisk(ledger.log)
    async with served(ledger) as us, aclosing(us.observations.send(ObserveRequest())) as observations:
        await anext(observations)
        answers = [us.decide(gift(id, 1)) for id in ("one", "two", "three", "two")] + [
            us.decide(request("four", undo={}))
        ]
        shown = asyncio.ensure_future(anext(observations))
        disk.let_through()
        assert (await shown).board.position == (await answers[0]).position
        assert not any(answer.done() for answer in answers[1:])
        disk.let_through()
        assert [why(await answer) for answer in answers] == [""] * 5
        assert answers[1].result() == answers[3].result()
    assert (disk.writes, ledger.state.cash("p1")) == (2, 1502)
    assert (ids_in(location, "us"), verify(location).problems) == (["one", "two", "three", "four"], ())


@pytest.mark.parametrize("fails", [False, True])
@in_event_loop
async def test_no_screen_or_follower_learns_of_a_commit_before_it_is_stored(stored_ledgers, tmp_path, fails):
    ledger = stored_ledgers(TWO_TABLES)["us"]
    disk, before = HeldDisk(ledger.log), ledger.state.position
    if fails:
        refusal = "CREATE TRIGGER full BEFORE INSERT ON stored_events BEGIN SELECT RAISE(ABORT, 'full'); END"
        sql(tmp_path / "game", "us", refusal)
    async with served(ledger) as us:
        answer = us.decide(request("one", **EXCHANGE))
        shown = asyncio.ensure_future(anext(us.observations.send(ObserveRequest())))
        sent = asyncio.ensure_future(anext(us.border.send(FollowRequest(follower=COORDINATOR, after=before))))
        await let_the_loop_run()
        assert not any(each.done() for each in (answer, shown, sent))
        disk.let_through()
        assert why(await answer) == ("not_stored" if fails else "")
        assert (await shown).board.position == (before if fails else answer.result().position)
        await let_the_loop_run()
        assert sent.done() is not fails
        sent.cancel()


@in_event_loop
async def test_a_group_that_is_not_stored_changes_nothing_and_can_be_sent_again(stored_ledgers, location):
    ledger = stored_ledgers(TWO_TABLES + "deed A us 39", location)["us"]
    async with served(ledger) as us:
        first = await us.decide(gift("one", 1))
        group = [
            request("two", mortgage={"square": 39}, reason="typed"),
            request("three", mortgage={"square": 39}),  # refused only because of the one before
            request("four", **EXCHANGE),
            gift("one", 1),
        ]
        sent = ledger.last_sent(COORDINATOR)
        with refusing_events(location, "us"):
            answers = await asyncio.gather(*map(us.decide, group))
        assert [why(answer) for answer in answers[:3]] == ["not_stored"] * 3
        assert answers[3] == first
        assert (ledger.state.position, ledger.state.cash("p1"), us.halted) == (first.position, 1501, True)
        assert (ledger.last_sent(COORDINATOR), ledger.recent[-1].last) == (sent, first.position)
        answers = await asyncio.gather(*map(us.decide, group))
        assert [why(answer) for answer in answers] == ["", "already_mortgaged", "", ""]
    assert (ids_in(location, "us"), verify(location).problems) == (["one", "two", "four"], ())


@in_event_loop
async def test_stopping_waits_for_the_write_under_way_and_decides_no_more(stored_ledgers, tmp_path):
    ledger = stored_ledgers(TWO_TABLES)["us"]
    disk = HeldDisk(ledger.log)
    async with served(ledger) as us:
        us.decide(gift("one", 1)).cancel()
        late, stopping = us.decide(gift("two", 1)), asyncio.create_task(us.stop())
        await let_the_loop_run()
        assert not stopping.done()
        disk.let_through()
        await asyncio.wait([late, stopping])
        assert str(late.exception()) == "it is stopping"
    assert ids_in(tmp_path / "game", "us") == ["one"]


@in_event_loop
async def test_no_game_time_passes_while_a_write_is_overdue(stored_ledgers, monkeypatch):
    monkeypatch.setattr("imonopoly.server.sleep_detection.LONGEST_WRITE_SECONDS", 0.001)
    ledger, clock = stored_ledgers(TWO_TABLES)["us"], AwakeTime()
    disk = HeldDisk(ledger.log)
    async with served(ledger) as us:
        answer = us.decide(gift("one", 1))
        await asyncio.sleep(0.02)
        assert clock.steady_ms() == 0
        disk.let_through()
        await answer
        await asyncio.sleep(0.02)
        assert clock.steady_ms() > 0


def commit_side_by_side(url, before_writing=lambda: None):
    """Both boards have a write waiting by the time that the connection is free. Gives their failures."""
    game = open_game(url)
    with (
        closing(game.open_log("us", writable=True)) as us,
        closing(game.open_log("de", writable=True)) as de,
        ThreadPoolExecutor(2) as threads,
    ):
        writes = {}
        for name, player, log in (("us", "p1", us), ("de", "p3", de)):
            (ledger := StoredLedger(name, core_of(name), log, ManualTime(), b"")).hold()
            ledger.decide(gift("one", 1, country=name, player=player))
            writes[log] = ledger.release()
        before_writing()
        with us._session.get_connection():
            stores = [threads.submit(log.store, write) for log, write in writes.items()]
            while len(us._session._waiting) < 2:
                time.sleep(0.001)
        return [type(store.exception()) for store in stores if store.exception()]


@pytest.fixture
def url(postgres):
    return stored(location_of(postgres.new_url()), TWO_TABLES)


def test_ledgers_that_wait_for_their_database_share_a_transaction(url):
    sql(url, "", "ALTER TABLE stored_events ADD COLUMN stored_by bigint")
    sql(url, "", "ALTER TABLE stored_events ALTER stored_by SET DEFAULT txid_current()")
    assert commit_side_by_side(url) == []
    counts = "count(DISTINCT originator_id), count(DISTINCT stored_by)"
    assert sql(url, "", f"SELECT {counts} FROM stored_events WHERE stored_by > 0") == [(2, 1)]


def test_one_ledgers_failure_does_not_fail_those_that_shared_its_transaction(url):
    sql(url, "", "ALTER TABLE stored_events ADD CONSTRAINT no_room CHECK (originator_id <> 'de') NOT VALID")
    assert commit_side_by_side(url) == [StoreFailed]
    assert (ids_in(url, "us"), ids_in(url, "de")) == (["one"], [])


@pytest.mark.parametrize("how", Break, ids=lambda how: how.name)
def test_a_shared_transaction_that_gets_no_answer_is_stored_once(postgres, url, how):
    with relay_to(postgres) as relay:
        assert commit_side_by_side(relay.to(url), lambda: relay.break_at(b"COMMIT", how)) == []
        assert relay.breaks == 1
    assert (ids_in(url, "us"), ids_in(url, "de"), verify(url).problems) == (["one"], ["one"], ())


@in_event_loop
async def test_a_ledger_decides_nothing_while_its_state_is_being_read_in_slices(stored_ledgers, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setattr("ledger.turns.LONGEST_PASS_SECONDS", 0.001)
    ledger, answers = stored_ledgers(TWO_TABLES)["us"], []

    def read_cash():
        seen = []
        for _ in range(5):
            seen.append(ledger.state.cash("p1"))
            asyncio.get_running_loop().call_soon(lambda: answers.append(us.decide(gift("one", 1))))
            time.sleep(0.002)
            yield
        return seen, bool(answers)

    async with served(ledger) as us:
        assert await us.commits.read_state(read_cash()) == ([1500] * 5, True)
        assert why(await answers[0]) == ""
    assert ledger.state.cash("p1") == 1501
