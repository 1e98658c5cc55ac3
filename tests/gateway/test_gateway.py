"""Who may do what, and what each is shown, at a running host."""

import urllib.error
import urllib.request

import pytest

from ledger.commands import COMMANDS
from protos import commands_pb2 as commands
from protos import gateway_pb2 as public
from protos.commands_pb2 import SENDER_FACILITATOR, SENDER_GUEST, Command
from protos.game_pb2 import Bundle, Cash, DeedRef
from tests.support.games import why
from tests.support.gateway_api import answer_on, kinds, offered, socket_to
from tests.support.hosts import Host


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path, "--preset", "plain", "--countries", "us,de") as host:
        yield host


@pytest.fixture
def keys(api):
    """A started game: p1 and p2 in the United States, p3 in Germany."""
    keys = dict(api.join(name, country) for name, country in [("One", "us"), ("Two", "us"), ("Three", "de")])
    api.order(start={"as_listed": True})
    api.picture(api.facilitator, lambda picture: len(picture.boards) == 2)
    return keys | api.screen_keys()


def test_nobody_acts_for_another_or_as_the_facilitator(api, keys):
    for kind, route in COMMANDS.items():
        command = Command(player="p1", country="us", **{kind: {}})
        shut_out = [] if route.sender == SENDER_GUEST else [api.code, keys["p2"], keys["de"]]
        if route.sender == SENDER_FACILITATOR:
            shut_out += [keys["p1"], keys["us"]]
        if kind == "rejoin":
            shut_out.remove(keys["de"])
        assert {why(api.submit(key, command).answer) for key in shut_out} <= {"not_allowed"}, kind
        assert why(api.submit(keys["p2"].replace("p2", "p1", 1), command).answer) == "wrong_key"
    for key in (api.code, keys["p1"], keys["us"]):
        assert why(api.issue_key("p2", key)) == "not_allowed"
        assert why(api.stub.SetUp(public.SetUpRequest(key=key))) == "not_allowed"
        assert not api.picture(key).viewer.table_urls


def test_each_key_is_offered_its_own_actions(api, keys):
    def throwers(key):
        return {command.player for command in offered(api.picture(key), "throw_dice")}

    assert [throwers(keys[name]) for name in ("p1", "p2", "us", "de")] == [{"p1"}, set(), {"p1"}, {"p3"}]
    assert throwers(api.facilitator) == {"p1", "p3"}
    assert kinds(api.picture(api.code)) == {"join"}
    assert why(api.submit(keys["us"], api.action(keys["us"], "throw_dice")).answer) == ""


def test_a_tables_screen_hears_its_answer_again_after_the_player_has_left_that_table(api, keys):
    throw = api.action(keys["us"], "throw_dice")
    throw.throw_dice.dice.extend([2, 3])
    api.submit(api.facilitator, throw)
    api.submit(keys["us"], api.action(keys["us"], "buy"))
    journey = api.action(keys["us"], "travel")
    journey.id, journey.travel.to_country = "once", "de"
    first = api.submit(keys["us"], journey).answer
    api.action(keys["de"], "buy")
    assert (why(first), api.submit(keys["us"], journey).answer) == ("", first)


def test_a_player_cannot_choose_the_dice(api, keys):
    throw = api.action(keys["p1"], "throw_dice")
    throw.throw_dice.dice.extend([6, 6])
    assert why(api.submit(keys["p1"], throw).answer) == "dice_not_typed"


def test_a_malformed_command_is_refused_and_changes_nothing(api, keys):
    before = [board.position for board in api.picture(api.code).boards]
    malformed = {
        "malformed": {},
        "no_such_country": {"country": "xx", "buy": {}},
        "no_such_square": {"country": "us", "build": {"square": 4_000_000_000}},
        "bad_amount": {"country": "us", "exchange": {"to_country": "de", "amount": -5}},
        "no_such_player": {"make_offer": {"partner": "bank"}},
    }
    for reason, command in malformed.items():
        assert api.give(keys["p1"], player="p1", **command) == reason
    assert [board.position for board in api.picture(api.code).boards] == before


def test_a_trade_between_tables_is_inspected_lapses_and_settles(api, keys):
    def offer(amount):
        give = Bundle(deeds=[DeedRef(country="us", square=39)])
        get = Bundle(cash=[Cash(country="de", amount=amount)])
        return api.give(keys["p1"], player="p1", make_offer={"partner": "p3", "give": give, "get": get})

    api.order(player="p1", country="us", set_deed={"square": 39})
    assert [offer(30_001), offer(1)] == ["not_enough_cash", ""]
    api.submit(keys["p1"], api.action(keys["p1"], "mortgage"))
    assert "accept_offer" not in kinds(api.picture(keys["p3"], lambda picture: picture.lapsed_offers))
    assert offer(2000) == ""
    api.submit(keys["p3"], api.action(keys["p3"], "accept_offer"))
    # The boards carry a trade out before the coordinator hears of it and closes the offer.
    settled = {"p1": 1800, "p2": 1500, "p3": 1600}
    api.picture(api.code, lambda picture: dict(picture.net_worth) == settled)
    assert dict(api.picture(api.code, lambda picture: not picture.world.offers).net_worth) == settled


def test_the_console_sets_a_game_up_anew_and_keeps_who_has_joined(host, api):
    player, key = api.join("Early", "de")
    request = public.SetUpRequest(
        key=api.facilitator, preset="classroom", countries=["fr", "it:official"], bots=3
    )
    request.settings["rate.it"] = "zero"
    assert "rate.it" in api.stub.SetUp(request).refusal.facts["problem"]
    request.settings["rate.it"] = "3/2"
    assert why(api.stub.SetUp(request)) == ""
    picture = api.picture(key)
    assert [(each.id, each.rules) for each in picture.countries] == [("fr", "imoc"), ("it", "official")]
    assert [p.id == player for p in picture.world.players] == [True, False, False, False]
    assert [p.home for p in picture.world.players] == ["fr", "it", "fr", "it"]
    assert {path.stem for path in host.folder.glob("*.sqlite")} == {"coordinator", "fr", "it"}
    api.order(start={})
    assert why(api.stub.SetUp(request)) == "already_started"


def test_a_name_on_the_roster_is_taken_once_and_a_repeated_join_gets_the_same_seat(api):
    api.order(enrol={"name": "Listed"})
    take = Command(id="1", player="p1", join=commands.Join())
    assert api.submit(api.code.lower(), take).player_key == api.submit(api.code, take).player_key != ""
    take.id = "2"
    refused = api.submit(api.code, take)
    assert (why(refused.answer), refused.player_key) == ("seat_taken", "")
    assert api.submit(api.code, Command(id="1", join=commands.Join(name="Another"))).answer.player == "p2"


def test_the_websocket_answers_a_frame_that_it_cannot_read_and_goes_on(host):
    with socket_to(host) as socket:
        for frame in (b"\xff\xff\xff", "text", b""):
            socket.send(frame)
            assert answer_on(socket).malformed.key == "refusal.malformed"
        for key, refusal in (("WRONG", "wrong_key"), (host.room_code, "")):
            socket.send(public.RequestFrame(call=7, watch=public.WatchRequest(key=key)).SerializeToString())
            response = answer_on(socket)
            assert (response.call, why(response.watch)) == (7, refusal)
        assert response.watch.picture.viewer.join_url == host.join_url


def test_the_qr_code_is_given_only_to_those_who_know_the_room(host):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"{host.url}/qr/{host.room_code}.svg") as response:
        assert b"<svg" in response.read()
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    with pytest.raises(urllib.error.HTTPError, match="404"):
        opener.open(f"{host.url}/qr/WRONG.svg")
