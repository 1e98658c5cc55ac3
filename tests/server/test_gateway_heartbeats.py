"""What the coordinator tells several gateways of each other."""

import pytest

from imonopoly.server.parts.gateway_heartbeats import GONE_AFTER_SECONDS, Heartbeats
from protos.parts_pb2 import AttendRequest


@pytest.fixture
def call():
    clock = [0]
    heartbeats = Heartbeats(lambda: clock[0])

    def call(gateway, *players, at=0, offers_bots=True):
        clock[0] = at
        connected = [{"role": "player", "id": player} for player in players]
        return heartbeats.take(AttendRequest(gateway=gateway, connected=connected, offers_bots=offers_bots))

    return call


def test_the_bots_stay_with_one_gateway_for_as_long_as_it_calls(call):
    assert not call("unwilling", offers_bots=False).runs_bots
    told = {(gateway, call(gateway, at=second).runs_bots) for second in range(20) for gateway in "ab"}
    assert told == {("a", True), ("b", False)}


def test_the_bots_pass_from_a_silent_gateway_and_do_not_go_back(call):
    call("a")
    assert not call("b", at=GONE_AFTER_SECONDS - 1).runs_bots
    assert call("b", at=GONE_AFTER_SECONDS).runs_bots
    assert not call("a", at=GONE_AFTER_SECONDS).runs_bots


def test_the_bots_pass_at_once_from_a_gateway_that_takes_its_leave(call):
    call("a")
    call("a", offers_bots=False)
    assert call("b").runs_bots


def test_a_gateway_hears_of_the_screens_at_those_that_are_still_there(call):
    call("a", "p1")
    call("b", "p2", at=1)
    assert [who.id for who in call("c", "p3", at=1).connected_elsewhere] == ["p1", "p2"]
    assert [who.id for who in call("c", "p3", at=GONE_AFTER_SECONDS).connected_elsewhere] == ["p2"]
