"""Each limit is met with a clear refusal, and none is met in real use."""

import asyncio
from contextlib import ExitStack
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from imonopoly.gateway import limits
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.updates.presence import Presence
from ledger.refusals import Refusal
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command
from tests.support.games import TWO_TABLES, lobby, stored, why
from tests.support.gateway_api import answer_on, api_of, socket_to
from tests.support.hosts import Host

GUEST, PLAYER = Identity(Role.GUEST), Identity(Role.PLAYER, "p1")
pingless_socket = partial(socket_to, ping_interval=None)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Host(stored(tmp_path_factory.mktemp("limits") / "game", TWO_TABLES + "reopen"), "--start") as host:
        yield host


def submit(key, **command):
    request = public.SubmitRequest(key=key, command=Command(id="id", **command))
    return public.RequestFrame(call=7, submit=request).SerializeToString()


def test_a_room_takes_64_countries_and_1000_players_and_no_more():
    game = lobby("classroom", "64", 0)
    assert why(game.submit(Command(enrol_roster={"lines": [{"name": "Same"}] * 1000}))) == ""
    assert why(game.submit(Command(join={"name": "One more"}))) == "room_full"
    assert why(game.submit(Command(start={}))) == ""
    assert game.problems() == []


def test_a_message_that_is_too_large_is_told_so_and_one_far_too_large_is_cut_off(host):
    with pingless_socket(host) as socket:
        socket.send(submit(host.room_code, join={"name": "x" * limits.LARGEST_MESSAGE}))
        assert why(answer_on(socket).submit.answer) == "message_too_large"
        socket.send(submit(host.room_code, join={"name": "x" * 61}))
        assert why(answer_on(socket).submit.answer) == "bad_name"
        with pytest.raises(ConnectionClosed):  # noqa: PT012 - the close may already interrupt the sending
            socket.send(bytes(limits.LARGEST_MESSAGE_READ + 1))
            answer_on(socket)


def test_a_flood_from_one_phone_is_refused_and_holds_up_nobody_else(host):
    with api_of(host) as api, pingless_socket(host) as socket:
        key = api.submit(api.code, Command(player="p4", join={})).player_key
        reasons = set()
        while "too_fast" not in reasons and reasons <= {"not_allowed"}:
            for _ in range(200):
                socket.send(submit(key, pause={}))
            reasons |= {why(answer_on(socket).submit.answer) for _ in range(200)}
        assert reasons == {"not_allowed", "too_fast"}
        assert api.order(set_bookmark={}) == ""


def test_a_phone_that_stops_reading_is_dropped_and_then_begins_with_a_whole_update(host):
    def is_absent(picture):
        return "p3" in {absence.player for absence in picture.console.absences}

    with api_of(host) as api:
        key = api.submit(api.code, Command(player="p3", join={})).player_key
        watch = public.RequestFrame(watch={"key": key}).SerializeToString()
        with pingless_socket(host, max_queue=1, close_timeout=0) as stalled:
            stalled.send(watch)
            api.picture(api.facilitator, lambda picture: not is_absent(picture))
            for amount in range(1, 31):
                correction = Command(player="p3", country="de", set_cash={"amount": amount})
                assert why(api.submit(api.facilitator, correction).answer) == ""
                api.picture(api.code)
            api.picture(api.facilitator, is_absent)
        with pingless_socket(host) as again:
            again.send(watch)
            picture = answer_on(again).watch.picture
    assert (len(picture.boards), len(picture.countries), picture.net_worth["p3"]) == (2, 2, 1)


def test_a_rate_limit_recovers_with_time_and_is_each_keys_own():
    now = 1000.0
    limiter = limits.RateLimiter(lambda: now)
    for _ in range(limits.ONE_SCREEN.at_once - 1):
        limiter.count(PLAYER)
    with pytest.raises(Refusal, match="too_fast"):
        [limiter.count(PLAYER) for _ in range(2)]
    limiter.count(Identity(Role.PLAYER, "p2"))
    now += 1
    for _ in range(limits.ONE_SCREEN.a_second - 1):
        limiter.count(PLAYER)


def test_wrong_codes_are_slowed_and_the_class_behind_the_same_address_still_gets_in(monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    def check(key, identity, address="school"):
        waits.clear()
        asyncio.run(guessing.check(address, key, identity))
        return sum(waits)

    monkeypatch.setattr(limits.asyncio, "sleep", sleep)
    guessing = limits.GuessLimiter(lambda: 1000.0)
    assert max(check("RIGHT", GUEST) for _ in range(600)) == 0
    assert max(check("player.p9.0.stale", None) for _ in range(120)) > 0
    assert check("RIGHT", GUEST) == 0
    assert max(check(f"WRONG{number}", None) for number in range(110)) == pytest.approx(2)
    assert check("RIGHT", GUEST) == pytest.approx(2.2)
    with pytest.raises(Refusal, match="too_many_tries"):
        [check(f"WRONG{number}", None) for number in range(40)]
    assert check("player.p1.0.signed", PLAYER) == check("RIGHT", GUEST, address="home") == 0


def test_the_right_code_still_joins_after_a_run_of_wrong_ones(host):
    with pingless_socket(host) as socket, api_of(host) as api:
        for number in range(limits.WRONG_TRIES.at_once + 5):
            socket.send(submit(f"W{number}", join={"name": "Guesser"}))
            assert why(answer_on(socket).submit.answer) == "wrong_key"
        assert api.join("Pupil")[1]


def test_one_key_opens_only_so_many_screens():
    presence = Presence()
    with ExitStack() as screens:
        for _ in range(limits.MOST_SCREENS_A_KEY):
            screens.enter_context(presence.of(PLAYER))
        with pytest.raises(Refusal, match="too_many_screens"):
            screens.enter_context(presence.of(PLAYER))
