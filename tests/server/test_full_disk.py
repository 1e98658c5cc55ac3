"""A write that fails refuses its command and pauses the game, for all to see."""

import subprocess
import sys

import pytest

from imonopoly import verify
from protos.commands_pb2 import Command
from protos.gateway_pb2 import SetUpRequest
from tests.support.games import TWO_TABLES, stored, why
from tests.support.gateway_api import api_of
from tests.support.hosts import ROOT, TIMEOUT, Host
from tests.support.parts import parts

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file size")


def let_files_grow(host, may):
    import resource

    _, hard = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (hard if may else 0, hard))


def clocks(picture):
    return [view.clock for view in (picture.world, *picture.boards)]


def test_the_game_stands_still_while_nothing_can_be_written_and_then_waits_paused(tmp_path):
    with Host(stored(tmp_path, TWO_TABLES), "--start") as host, api_of(host) as api:
        before = api.picture(api.facilitator, lambda picture: all(clock.running for clock in clocks(picture)))
        exchange = Command(id="once", player="p1", country="us", exchange={"to_country": "de", "amount": 100})

        let_files_grow(host, may=False)
        assert why(api.submit(api.facilitator, exchange).answer) == "not_stored"
        during = api.picture(api.code, lambda picture: not any(clock.running for clock in clocks(picture)))
        assert during.world.clock.halted
        assert [board.accounts for board in during.boards] == [board.accounts for board in before.boards]
        assert "halted" in {trouble.kind for trouble in api.picture(api.facilitator).console.troubles}

        let_files_grow(host, may=True)
        api.picture(api.code, lambda p: p.world.paused and not any(clock.halted for clock in clocks(p)))
        assert api.order(resume={}) == ""
        api.picture(api.code, lambda picture: all(clock.running for clock in clocks(picture)))
        assert why(api.submit(api.facilitator, exchange).answer) == ""
        after = api.picture(
            api.code, lambda picture: sum(len(board.accounts) for board in picture.boards) == 5
        )
        assert after.net_worth == before.net_worth
    assert verify(tmp_path).problems == ()


def test_a_game_does_not_start_until_every_board_has_its_file(tmp_path):
    with Host(tmp_path, "--preset", "plain", "--countries", "us") as host, api_of(host) as api:
        (in_the_way := tmp_path / "de.sqlite").mkdir()
        set_up = SetUpRequest(key=api.facilitator, preset="plain", countries=["us", "de"], bots=4)
        assert why(api.stub.SetUp(set_up)) == ""
        assert api.order(start={}) == "not_stored"
        in_the_way.rmdir()
        assert api.order(start={}) == ""
        api.picture(api.code, lambda picture: len(picture.boards) == 2 and not picture.world.clock.halted)
    assert verify(tmp_path).problems == ()


def test_a_game_on_a_full_disk_is_not_called_damaged(tmp_path):
    host = [sys.executable, "-m", "imonopoly", "host", stored(tmp_path, TWO_TABLES), "--no-browser"]
    limited = ["sh", "-c", 'ulimit -f 0 && exec "$@"', "sh", *host, "--bind", "127.0.0.1", "--port", "0"]
    ended = subprocess.run(limited, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=TIMEOUT)
    assert ended.returncode == 2
    assert ended.stderr.endswith("Is the disk full, or the folder read-only?\n")
    assert verify(tmp_path).problems == ()


def test_a_coordinator_that_dies_of_a_full_disk_leaves_no_table_standing_in_a_running_game(tmp_path):
    with parts(stored(tmp_path, TWO_TABLES), ["us", "de"]) as running, api_of(running["gateway"]) as api:
        api.picture(api.code, lambda picture: len(picture.boards) == 2)
        let_files_grow(running["coordinator"], may=False)
        assert api.order(set_bookmark={}) == "not_stored"
        api.picture(api.code, lambda picture: not any(clock.running for clock in clocks(picture)))
        assert why(api.submit(api.facilitator, api.action(api.facilitator, "throw_dice")).answer) == "paused"
        running["coordinator"].kill()
        running["coordinator"].__enter__()
        api.picture(api.code, lambda picture: picture.world.paused)
        assert api.order(resume={}) == ""
        api.picture(api.code, lambda picture: all(clock.running for clock in clocks(picture)))
