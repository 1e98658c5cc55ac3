"""A write that fails refuses its command and pauses the game, for all to see."""

import sys

import pytest

from imonopoly import verify
from protos.commands_pb2 import Command
from tests.games import TWO_TABLES, stored, why
from tests.hosts import Host
from tests.rooms import door_to

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's file size")


def let_files_grow(host, may):
    import resource

    _, hard = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (hard if may else 0, hard))


def clocks(picture):
    return [view.clock for view in (picture.world, *picture.boards)]


def test_the_game_stands_still_while_nothing_can_be_written_and_then_waits_paused(tmp_path):
    with Host(stored(tmp_path, TWO_TABLES), "--start") as host, door_to(host) as door:
        before = door.picture(
            door.facilitator, lambda picture: all(clock.running for clock in clocks(picture))
        )
        exchange = Command(id="once", player="p1", country="us", exchange={"to_country": "de", "amount": 100})

        let_files_grow(host, may=False)
        assert why(door.submit(door.facilitator, exchange).answer) == "not_stored"
        during = door.picture(door.code, lambda picture: not any(clock.running for clock in clocks(picture)))
        assert during.world.clock.halted
        assert [board.accounts for board in during.boards] == [board.accounts for board in before.boards]
        assert "halted" in {trouble.kind for trouble in door.picture(door.facilitator).console.troubles}

        let_files_grow(host, may=True)
        door.picture(door.code, lambda p: p.world.paused and not any(clock.halted for clock in clocks(p)))
        assert why(door.submit(door.facilitator, Command(resume={})).answer) == ""
        door.picture(door.code, lambda picture: all(clock.running for clock in clocks(picture)))
        assert why(door.submit(door.facilitator, exchange).answer) == ""
        after = door.picture(
            door.code, lambda picture: sum(len(board.accounts) for board in picture.boards) == 5
        )
        assert after.net_worth == before.net_worth
    assert verify(tmp_path).problems == ()
