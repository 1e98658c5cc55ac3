"""One writer over each real store: commit, then answer."""

from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import pytest

from board_node.core import BoardCore
from coordinator.core import WorldCore
from imonopoly.players.scripts.runner import Script
from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import seed_from
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.locations import open_game
from ledger.clock import ManualTime
from ledger.core import COORDINATOR
from ledger.log import StoreFailed
from ledger.store import StoreLost
from ledger.writer import Ledger
from protos.board_events_pb2 import DiceThrown
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Command
from protos.ledger_pb2 import Paper
from protos.orders_pb2 import Exchanged
from tests.support.games import TWO_TABLES, create_game, events, lobby, stored, why
from tests.support.stores import refusing_events, sql


@pytest.fixture
def reopen(location):
    game = open_game(stored(location, TWO_TABLES + "deed A us 39\nC exchange de us 2000"))
    logs = []

    def reopen(core=None):
        for log in logs:
            log.close()
        logs.append(game.open_log("us", writable=True))
        return Ledger("us", core or BoardCore(), logs[-1], ManualTime(), seed_from(0))

    reopen.game = game
    yield reopen
    logs[-1].close()


@pytest.fixture
def new_log(location):
    game = create_game(location, "test", seed_from(0))
    with ExitStack() as logs:
        yield lambda ledger: logs.enter_context(closing(game.create_log(ledger)))


@pytest.fixture
def script(new_log):
    (script := Script("test", new_log)).play(TWO_TABLES)
    return script


def do(ledger, id, **kind):
    return ledger.decide(DecideRequest(actor="p1", command=Command(id=id, player="p1", country="us", **kind)))


def mortgage(ledger, id):
    return do(ledger, id, mortgage={"square": 39})


def test_a_repeated_command_gets_its_first_answer_also_after_a_restart(reopen):
    ledger = reopen()
    first = mortgage(ledger, "one")
    assert mortgage(ledger, "one") == first
    ledger = reopen()
    assert mortgage(ledger, "one") == first
    assert why(mortgage(ledger, "two")) == "already_mortgaged"
    assert (ledger.state.position, ledger.state.cash("p1")) == (first.position, 1700)


def test_a_late_second_tap_does_not_throw_again(script):
    game = script.game
    tap = Command(
        player="p1", country="us", question=game.board("us").question.id, throw_dice={"dice": [5, 5]}
    )
    assert why(game.submit(tap)) == ""
    assert game.board("us").question.player == "p1"
    assert why(game.submit(tap)) == "stale"


def test_a_failed_write_refuses_the_command_and_leaves_memory_as_the_log_has_it(reopen):
    ledger = reopen()
    before = ledger.state.position
    with refusing_events(reopen.game.location, "us"):
        assert why(mortgage(ledger, "one")) == "not_stored"
        assert (ledger.state.position, ledger.state.cash("p1")) == (before, 1500)
    assert why(mortgage(ledger, "one")) == ""
    assert reopen().state.cash("p1") == 1700


def test_a_reaction_that_is_not_stored_is_not_counted_as_followed(reopen):
    ledger = reopen()
    before = ledger.followed(COORDINATOR)
    reaction = replace(next(ledger.log.commits()), first=ledger.state.position + 1, cause_position=before + 1)
    with refusing_events(reopen.game.location, "us"), pytest.raises(StoreFailed):
        ledger.log.append(reaction, {"note": Paper(text="lost")})
    assert (ledger.log.followed(COORDINATOR), ledger.log.personal_data()) == (before, {})


def test_a_writer_whose_next_position_is_taken_stops_for_good(reopen):
    ledger = reopen()
    taken = f"'us', {ledger.state.position + 1}, topic, state FROM stored_events WHERE originator_id = 'us'"
    columns = "originator_id, originator_version, topic, state"
    insert = f"INSERT INTO stored_events ({columns}) SELECT {taken} AND originator_version = 1"
    sql(reopen.game.location, "us", insert)
    with pytest.raises(StoreLost, match="another process has written the ledger of us"):
        mortgage(ledger, "one")
    with pytest.raises(StoreLost):
        ledger.log.keep({"note": Paper(text="late")})


def test_a_rule_that_fails_half_way_changes_nothing(reopen):
    class Faulty(BoardCore):
        def decide(self, decision, request):
            super().decide(decision, request)
            raise ZeroDivisionError

    ledger = reopen(Faulty())
    with pytest.raises(ZeroDivisionError):
        mortgage(ledger, "one")
    assert not ledger.state.deeds[39].mortgaged
    assert reopen().state == ledger.state


def test_a_border_event_takes_effect_once_however_often_it_comes(reopen):
    with closing(reopen.game.open_log(COORDINATOR, writable=False)) as log:
        border_events = Ledger(COORDINATOR, WorldCore(), log, ManualTime(), b"").border_events("us", 0)
    assert any(isinstance(border_event.event, Exchanged) for border_event in border_events)
    ledger = reopen()
    for border_event in border_events * 2:
        ledger.follow(border_event)
    assert ledger.state.cash("p3") == 100


def test_an_undo_is_still_in_force_after_a_restart(reopen):
    ledger = reopen()
    do(ledger, "one", set_cash={"amount": 7})
    assert why(do(ledger, "two", undo={})) == ""
    assert reopen().state == ledger.state
    assert ledger.state.cash("p1") == 1500


def test_an_undone_throw_falls_the_same_again_under_a_new_question(script):
    asked = script.game.board("us").question.id
    script.play("A throw\nundo us")
    assert script.game.board("us").question.id > asked
    script.play("A throw")
    first, second = events(script.game, "us", DiceThrown)
    assert first.dice == second.dice


def test_every_clock_stands_still_during_a_pause(script):
    game = script.game
    game.wait(5000)
    game.submit(Command(pause={}))
    game.wait(60_000)
    game.submit(Command(resume={}))
    game.wait(1000)
    assert {game.now_ms(ledger) for ledger in game.ledgers} == {6000}


def test_the_process_environment_cannot_send_a_ledger_elsewhere(location, monkeypatch):
    monkeypatch.setenv("PERSISTENCE_MODULE", "eventsourcing.popo")
    for name in ("SQLITE_DBNAME", "_APPLICATION_SQLITE_DBNAME", "POSTGRES_DBNAME", "POSTGRES_SCHEMA"):
        monkeypatch.setenv(name, ":memory:")
    stored(location := location / "a game? 100% #1 é" if isinstance(location, Path) else location, TWO_TABLES)
    monkeypatch.undo()
    with closing(open_game(location).open_log("us", writable=False)) as log:
        assert len(list(log.commits())) == 1


def test_every_commit_waits_for_the_disk(reopen):
    log = reopen().log
    if isinstance(reopen.game.location, Path):
        with log._transaction(commit=False) as cursor:
            cursor.execute("PRAGMA synchronous")
            assert cursor.fetchone()[0] == 2  # FULL
    else:  # on a server whose own setting is off
        assert log._session.query("SHOW synchronous_commit") == [{"synchronous_commit": "on"}]


def test_a_command_that_changed_nothing_changes_nothing_when_it_is_repeated_later(reopen):
    ledger = reopen()
    first = do(ledger, "one", set_cash={"amount": 1500})
    mortgage(ledger, "two")
    ledger = reopen()
    assert do(ledger, "one", set_cash={"amount": 1500}) == first
    assert ledger.state.cash("p1") == 1700


def test_a_command_that_is_not_stored_leaves_no_personal_data(location):
    with closing(open_game(stored(location, TWO_TABLES)).open_log(COORDINATOR, writable=True)) as log:
        ledger = Ledger(COORDINATOR, WorldCore(), log, ManualTime(), b"")
        with refusing_events(location, COORDINATOR):
            assert why(do(ledger, "one", rename={"name": "Other"})) == "not_stored"
        assert ledger.personal_data["p1"].name == log.personal_data()["p1"].name == "A"


def test_a_board_writes_nothing_before_it_opens(new_log):
    game = InMemoryGame(Plan("plain", ["us", "de"]).arrangement("test"), seed_from(0), new_log)
    for name in ("Ann", "Bo"):
        game.submit(Command(enrol={"name": name}))
    game.submit(Command(country="de", set_rate={"rate": "3"}))
    assert game.boards["de"].state.position == 0
    game.submit(Command(start={}))
    assert game.boards["de"].state.rates["de"] == 3


def test_the_last_position_sent_counts_what_went_to_every_board():
    game = lobby("plain", "us uk", 4)
    world = game.coordinator
    assert world.last_sent("us") == 0
    game.submit(Command(start={"waive_passports": True}))
    assert 0 < world.last_sent("us") < world.last_sent("uk") == world.border_events("uk", 0)[-1].position
    game.submit(Command(pause={}))
    assert world.last_sent("us") == world.last_sent("uk") == world.state.position
