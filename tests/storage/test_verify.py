"""`verify` passes what is whole, and names what is not."""

import json
import shutil

import pytest

from imonopoly import BadInput, export, verify
from imonopoly.storage.folder import GameFolder
from imonopoly.storage.locations import location_of
from imonopoly.storage.record import Record
from imonopoly.storage.verifying import problems_in
from protos import board_events_pb2 as board
from protos import reports_pb2 as reports
from protos.orders_pb2 import Estate
from tests.support.exports import contents
from tests.support.games import TWO_TABLES, stored
from tests.support.hosts import QUIET, imonopoly
from tests.support.stores import sql

GAME = f"""{TWO_TABLES}
A throw 2 3
A buy
A travel de 15
A buy
A offer B give us:5 get 100us
B accept
"""


@pytest.fixture
def game(tmp_path):
    return stored(tmp_path / "game", GAME)


def test_a_whole_game_passes_and_is_not_written_to(game):
    before = contents(game)
    done = imonopoly("verify", game, "--json")
    verdict = json.loads(done.stdout)
    assert (done.returncode, verdict["ok"]) == (0, True)
    assert verdict["events"] == len(export(game, out=game.parent / "out")[-1].read_bytes().splitlines())
    assert contents(game) == before


FIFTH = "WHERE originator_id = 'us' AND originator_version = 5"
EDITS = {
    "an edited event": f"UPDATE stored_events SET state = CAST(state || x'2001' AS BLOB) {FIFTH}",
    "an event as text": f"UPDATE stored_events SET state = 'text' {FIFTH}",
    "an edited topic": f"UPDATE stored_events SET topic = 'x' {FIFTH}",
    "a missing event": f"DELETE FROM stored_events {FIFTH}",
    "a missing end": "DELETE FROM stored_events WHERE originator_version > 9",
    "no events": "DELETE FROM stored_events",
}
DAMAGE = {
    **{name: lambda path, edit=edit: sql(path.parent, "us", edit) for name, edit in EDITS.items()},
    "a missing file": lambda path: path.unlink(),
    "an empty file": lambda path: path.write_bytes(b""),
    "half a file": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "no database": lambda path: path.write_bytes(b"not a database" * 100),
    "another table's": lambda path: shutil.copy(path.with_name("de.sqlite"), path),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_ledger_is_named_by_verify_and_refused_by_export_and_host(game, damage):
    DAMAGE[damage](game / "us.sqlite")
    verdict = verify(game)
    assert not verdict.ok
    assert " us" in verdict.problems[0]
    with pytest.raises(BadInput, match="damaged"):
        export(game, out=game.parent / "out")
    done = imonopoly("host", game, *QUIET, "--port", 0)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "the ledger of us is damaged" in done.stderr


@pytest.mark.parametrize(
    "damage",
    [
        f"UPDATE stored_events SET state = state || '\\x2001' {FIFTH}",
        f"UPDATE stored_events SET state = NULL {FIFTH}",
        f"UPDATE stored_events SET topic = 'x' {FIFTH}",
        f"DELETE FROM stored_events {FIFTH}",
        "DELETE FROM stored_events WHERE originator_id = 'us' AND originator_version > 9",
        "DELETE FROM stored_events WHERE originator_id = 'us'",
        "DELETE FROM ledgers WHERE ledger = 'us'",
        "INSERT INTO papers VALUES ('us', 'p1', '\\xff')",
    ],
    ids=range(8),
)
def test_a_damaged_ledger_in_a_database_is_named_too(postgres, tmp_path, damage):
    sql(url := stored(location_of(postgres.new_url()), GAME), "us", damage)
    assert " us" in verify(url).problems[0]
    with pytest.raises(BadInput, match="damaged"):
        export(url, out=tmp_path)


@pytest.mark.parametrize("kept", [0, 1])
def test_a_coordinator_that_has_lost_its_start_is_not_taken_for_a_new_game(game, kept):
    first = Record.read(GameFolder.open(game)).logs["coordinator"][0]
    sql(game, "coordinator", f"DELETE FROM stored_events WHERE originator_version > {first.last * kept}")
    done = imonopoly("host", game, *QUIET, "--port", 0)
    assert (done.returncode, "coordinator is damaged" in done.stderr) == (2, True)
    assert "coordinator is damaged" in verify(game).problems[0]


@pytest.mark.parametrize("manifest", ["", "[]", "[" * 100_000, '{"format": "1"}'], ids=range(4))
def test_a_manifest_that_cannot_be_read_is_bad_input(game, manifest):
    (game / "game.json").write_text(manifest)
    with pytest.raises(BadInput, match=r"game\.json"):
        verify(game)


def test_a_failed_check_is_exit_status_1(game):
    (game / "us.sqlite").unlink()
    done = imonopoly("verify", game)
    assert (done.returncode, done.stdout, "us.sqlite is missing" in done.stderr) == (1, "", True)


def test_a_ledger_of_another_game_is_named(game):
    (game / "game.json").write_text('{"format": 1, "game": "another"}')
    assert "belongs to another game" in verify(game).problems[0]


def find(record, ledger, kind):
    return next(event for commit in record.logs[ledger] for event in commit.events if isinstance(event, kind))


def overdraw(record):
    find(record, "us", board.MoneyMoved).amount = 1


def deposit_more(record):
    find(record, "de", board.Deposited).remittance.bought += 1


def withdraw_at_another_rate(record):
    find(record, "us", reports.Withdrawn).remittance.rate_numerator += 1


def drop_arrival(record):
    record.logs["de"][-1].events.append(board.SeatVacated(player="p1"))


def leave_a_deed_with_a_leaver(record):
    record.logs["us"][-1].events.append(board.EstateNoted(player="p2", estate=Estate()))


def release_a_settled_trade(record):
    find(record, "us", board.HoldReleased).settled = False


def ask_nothing(record):
    record.logs["us"][-1].events.append(board.QuestionClosed())


def invent_a_cause(record):
    record.logs["de"][-1].cause_ledger, record.logs["de"][-1].cause_position = "coordinator", 1


@pytest.mark.parametrize(
    ("invariant", "plant"),
    [
        (1, overdraw),
        (2, deposit_more),
        (2, withdraw_at_another_rate),
        (3, drop_arrival),
        (4, leave_a_deed_with_a_leaver),
        (5, release_a_settled_trade),
        (6, ask_nothing),
        (7, invent_a_cause),
    ],
)
def test_each_invariant_catches_a_fault_planted_in_the_events(game, invariant, plant):
    record = Record.read(GameFolder.open(game))
    assert problems_in(record) == []
    plant(record)
    assert any(f"(invariant {invariant})" in problem for problem in problems_in(record))


@pytest.mark.parametrize("command", [["verify"], ["export", "--out", "unused"], ["host", *QUIET]])
def test_a_newer_format_is_refused_by_name(game, command):
    (game / "game.json").write_text('{"format": 99, "game": "script"}')
    done = imonopoly(command[0], game, *command[1:])
    assert done.returncode == 2
    assert "format 99" in done.stderr
