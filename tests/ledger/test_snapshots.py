"""A snapshot is a cache: with it, without it or with a bad one, a ledger is what its log says."""

import asyncio
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
import structlog
from structlog.testing import CapturingLogger

from board_node.past_steps import review
from board_node.service import BoardNode
from imonopoly import verify
from imonopoly.storage.copying import copy
from imonopoly.storage.erasing import erase
from imonopoly.storage.folder import seed_from
from imonopoly.storage.forking import fork
from imonopoly.storage.locations import open_game
from imonopoly.storage.reading import read_game
from imonopoly.storage.record import core_of
from imonopoly.storage.saving import saved_afterwards
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.hash_chain import Damaged
from ledger.histories import history_of
from ledger.slices import at_once
from ledger.snapshots.plain_data import MISFITS, state_codec
from ledger.snapshots.snapshot import Snapshot, pack
from ledger.store import StoredLog
from ledger.stored_ledger import StoredLedger
from ledger.transport.local import LocalTransport
from ledger.writer import Ledger
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Command
from tests.support.event_loop import in_event_loop
from tests.support.games import TWO_TABLES, history, last_steps, stored, why
from tests.support.random_games import RandomGame
from tests.support.stores import sql

GIFTS = 30


@pytest.fixture(autouse=True)
def frequent_snapshots(monkeypatch):
    monkeypatch.setattr("ledger.stored_ledger.EVENTS_BETWEEN_SNAPSHOTS", 10)


@contextmanager
def opened(location, name="us", **options):
    """As a server does, which stores the snapshots that it has had to make."""
    with closing(open_game(location).open_log(name, writable=True)) as log:
        ledger = StoredLedger(name, core_of(name), log, ManualTime(), b"", **options)
        ledger.was_rebuilt = bool(ledger.past.unstored)
        ledger.take_snapshot()()
        yield ledger


def request(id, **kind):
    return DecideRequest(actor="facilitator", command=Command(id=id, player="p1", country="us", **kind))


def gift(number):
    return request(f"gift {number}", set_cash={"amount": 1, "relative": True})


def snapshots(location, name="us"):
    with closing(open_game(location).open_log(name, writable=False)) as log:
        return log.snapshots()


def with_snapshots(location):
    with opened(stored(location, TWO_TABLES)) as ledger:
        for number in range(GIFTS):
            ledger.decide(gift(number))
            ledger.take_snapshot()()
    with opened(location, COORDINATOR):
        assert len(snapshots(location)) > 2
    return location


@pytest.mark.parametrize("seed", range(4))
def test_a_ledger_resumed_from_snapshots_knows_what_one_that_read_everything_knows(tmp_path, seed):
    with saved_afterwards(tmp_path / "game", "chaos", seed_from(seed)) as log_for:
        (played := RandomGame(seed, log_for)).play(120)
    for name, whole in played.game.ledgers.items():
        with opened(tmp_path / "game", name) as rebuilt:
            assert rebuilt.state == whole.state
        with opened(tmp_path / "game", name) as resumed:
            assert (resumed.was_rebuilt, bool(resumed.past.closed)) == (False, True)
            for kept in ("state", "_accepted", "_undone", "_order", "_last_sent"):
                assert getattr(resumed, kept) == getattr(whole, kept), kept
            assert list(resumed.recent) == list(whole.recent)
            for follower in played.game.ledgers:
                for after in range(0, whole.state.position, 37):
                    assert resumed.border_events(follower, after) == whole.border_events(follower, after)
            for player in ("p1", "p2"):
                assert at_once(history_of(player, resumed.past, whole.personal_data)) == history(
                    whole, player
                )
            for wanted in ({}, {"player": "p1"}, {"before_step": whole.state.position // 2}):
                if name != COORDINATOR:
                    steps = at_once(review(resumed.past, whole.personal_data, **wanted))
                    assert steps == last_steps(whole, **wanted)
    assert verify(tmp_path / "game").problems == ()


def test_undo_goes_back_through_several_snapshots_and_a_repeat_is_known_from_before_them(location):
    with opened(with_snapshots(location)) as ledger:
        for number in range(GIFTS - 1):
            assert why(ledger.decide(request(f"undo {number}", undo={}))) == ""
            assert ledger.state.cash("p1") == 1500 + GIFTS - 1 - number
            ledger.take_snapshot()()
    with opened(location) as ledger:
        assert ledger.decide(gift(0)).position < ledger.state.position
        assert ledger.state == Ledger("us", ledger.core, ledger.log, ManualTime(), b"").state
        assert ledger.state.cash("p1") == 1501
    assert verify(location).problems == ()


def test_nothing_reads_the_start_of_a_long_log(tmp_path, monkeypatch):
    game, read_from, commits = with_snapshots(tmp_path), [], StoredLog.commits
    monkeypatch.setattr(
        StoredLog,
        "commits",
        lambda log, first=1, *last: read_from.append(first) or commits(log, first, *last),
    )
    with opened(game, recent=10) as ledger:
        assert len(at_once(review(ledger.past, {})).steps) == 6
        assert at_once(history_of("p3", ledger.past, {})) == []
        assert why(ledger.decide(request("undo", undo={}))) == ""
    assert min(read_from) > snapshots(game)[0].originator_version


SECOND = """originator_version = (
    SELECT originator_version FROM stored_snapshots WHERE originator_id = 'us' ORDER BY 1 LIMIT 1 OFFSET 1
)"""


@pytest.mark.parametrize(
    ("harm", "is_reported"),
    [
        ("DROP TABLE stored_snapshots", False),
        ("UPDATE stored_snapshots SET topic = 'other code'", False),
        (f"DELETE FROM stored_snapshots WHERE {SECOND}", True),
        (f"UPDATE stored_snapshots SET state = substr(state, 1, 100) WHERE {SECOND}", True),
        ("UPDATE stored_snapshots SET state = ''", True),
    ],
    ids=["missing", "old", "gap", "cut", "empty"],
)
def test_a_missing_old_or_damaged_snapshot_is_rebuilt(location, harm, is_reported):
    sql(with_snapshots(location), "us", harm)
    assert verify(location).ok is not is_reported
    with opened(location) as ledger:
        assert (ledger.was_rebuilt, ledger.state.cash("p1")) == (True, 1500 + GIFTS)
    with opened(location) as ledger, opened(location, COORDINATOR):
        assert not ledger.was_rebuilt
    assert verify(location).problems == ()


@pytest.mark.parametrize("part", ["state", "index"])
def test_verify_finds_a_snapshot_that_was_forged_with_its_checksum(tmp_path, part):
    with opened(with_snapshots(tmp_path)) as ledger:
        row = ledger.log.snapshots()[-1]
        snapshot, digest = Snapshot.from_bytes(row.state)
        if part == "state":
            (state := ledger.past.restore(snapshot.packed_state)).balances["p1"] += 1
            snapshot = replace(snapshot, packed_state=pack(state_codec(state).encode(state)))
        else:
            snapshot.section.naming.clear()
        ledger.log.replace_snapshots(row.originator_version, [replace(row, state=snapshot.to_bytes(digest))])
    [problem] = verify(tmp_path).problems
    assert f"the snapshot of us at event {row.originator_version} does not agree" in problem


@pytest.mark.parametrize("data", [None, [], "os.system", [[]] * 60, {"py/object": "os.system"}, [1e999] * 60])
def test_data_that_is_no_state_is_turned_down(data):
    with pytest.raises(MISFITS):
        state_codec(core_of("us").new_state()).decode(data)


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE stored_events SET topic = 'imonopoly.v1.Paused'",
        "UPDATE stored_events SET state = substr(state, 1, length(state) - 1)",
        "DELETE FROM stored_events",
    ],
)
def test_damage_to_the_log_is_noticed_although_a_snapshot_covers_it(location, harm):
    sql(with_snapshots(location), "us", f"{harm} WHERE originator_id = 'us' AND originator_version = 2")
    with pytest.raises(Damaged, match="event 2 "), opened(location):
        pass


def test_erasing_forking_and_copying_take_no_snapshot_along(location, tmp_path):
    copy(with_snapshots(location), tmp_path / "copy")
    fork(location, at=read_game(location).length, out=tmp_path / "fork")
    erase(location)
    for game in (location, tmp_path / "copy", tmp_path / "fork"):
        assert [snapshots(game, name) for name in (COORDINATOR, "us")] == [[], []]
    if isinstance(location, Path):
        assert not any(b"stored_snapshots" in file.read_bytes() for file in location.iterdir())


@in_event_loop
async def test_a_served_ledger_takes_snapshots_even_if_it_is_never_quiet(tmp_path, monkeypatch):
    monkeypatch.setattr("ledger.serving.group_commit.QUIET_BEFORE_CHECKPOINT_SECONDS", 3600)
    with opened(stored(tmp_path, TWO_TABLES)) as ledger:
        before, log = len(snapshots(tmp_path)), structlog.wrap_logger(CapturingLogger(), processors=[])
        node = BoardNode(ledger, LocalTransport().connect(COORDINATOR, ""), log)
        for first in range(0, 60, 3):
            await asyncio.gather(*(node.decide(gift(number)) for number in range(first, first + 3)))
        await node.stop()
    assert len(snapshots(tmp_path)) > before + 1
    assert verify(tmp_path).problems == ()


def test_a_row_whose_type_has_changed_is_noticed_too(tmp_path):
    sql(
        with_snapshots(tmp_path), "us", "UPDATE stored_events SET topic = CAST(topic AS BLOB) WHERE rowid = 2"
    )
    with pytest.raises(Damaged, match="event 2 has been changed"), opened(tmp_path):
        pass
