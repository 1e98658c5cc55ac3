"""Who may do what, and what each is shown, at a running host."""

import json
import urllib.error
import urllib.request

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from websockets.sync.client import connect

from board_node.core import CORRECTIONS, OVERSIGHT, PLAYS
from coordinator.core import AFTER_INSPECTION, COMMANDS
from imonopoly.routing import ROUTES, Giver
from protos import commands_pb2 as commands
from protos import gateway_pb2 as public
from protos.cluster_pb2 import DecideRequest, ObserveRequest
from protos.cluster_pb2_grpc import LedgerServiceStub
from protos.commands_pb2 import Command
from protos.game_pb2 import Bundle, Cash, DeedRef
from tests.support.games import why
from tests.support.hosts import PATIENCE, Host
from tests.support.rooms import channel, door_to, kinds


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path, "--preset", "plain", "--countries", "us,de") as host:
        yield host


@pytest.fixture
def door(host):
    with door_to(host) as door:
        yield door


@pytest.fixture
def keys(door):
    """A started game: p1 and p2 in the United States, p3 in Germany."""
    keys = dict(door.join(name, country) for name, country in [("One", "us"), ("Two", "us"), ("Three", "de")])
    door.submit(door.facilitator, Command(start=commands.Start(as_listed=True)))
    tables = door.picture(door.facilitator, lambda picture: len(picture.boards) == 2).viewer.table_urls
    return keys | {country: url.partition("#")[2] for country, url in tables.items()}


def test_every_kind_of_command_has_one_route_and_one_rule():
    assert set(ROUTES) == {field.name for field in Command.DESCRIPTOR.oneofs_by_name["kind"].fields}
    assert {kind for kind, route in ROUTES.items() if route.to_board} == {*PLAYS, *CORRECTIONS, *OVERSIGHT}
    assert {kind for kind, route in ROUTES.items() if not route.to_board} == {*COMMANDS, *AFTER_INSPECTION}
    assert all(ROUTES[kind].giver is Giver.FACILITATOR for kind in CORRECTIONS)


def test_nobody_acts_for_another_or_as_the_facilitator(door, keys):
    for kind, route in ROUTES.items():
        command = Command(player="p1", country="us", **{kind: {}})
        shut_out = [] if route.giver is Giver.GUEST else [door.code, keys["p2"], keys["de"]]
        if route.giver is Giver.FACILITATOR:
            shut_out += [keys["p1"], keys["us"]]
        if kind == "rejoin":
            shut_out.remove(keys["de"])
        assert {why(door.submit(key, command).answer) for key in shut_out} <= {"not_allowed"}, kind
        assert why(door.submit(keys["p2"].replace("p2", "p1", 1), command).answer) == "wrong_key"
    for key in (door.code, keys["p1"], keys["us"]):
        assert why(door.stub.IssueKey(public.IssueKeyRequest(key=key, player="p2"))) == "not_allowed"
        assert why(door.stub.SetUp(public.SetUpRequest(key=key))) == "not_allowed"
        assert not door.picture(key).viewer.table_urls


def test_each_key_is_offered_its_own_actions(door, keys):
    def throwers(key):
        return {
            action.command.player
            for action in door.picture(key).actions
            if action.command.HasField("throw_dice")
        }

    assert [throwers(keys[name]) for name in ("p1", "p2", "us", "de")] == [{"p1"}, set(), {"p1"}, {"p3"}]
    assert throwers(door.facilitator) == {"p1", "p3"}
    assert kinds(door.picture(door.code)) == {"join"}
    assert why(door.submit(keys["us"], door.action(keys["us"], "throw_dice")).answer) == ""


def test_a_tables_screen_hears_its_answer_again_after_the_player_has_left_that_table(door, keys):
    throw = door.action(keys["us"], "throw_dice")
    throw.throw_dice.dice.extend([2, 3])
    door.submit(door.facilitator, throw)
    door.submit(keys["us"], door.action(keys["us"], "buy"))
    journey = door.action(keys["us"], "travel")
    journey.id, journey.travel.to_country = "once", "de"
    first = door.submit(keys["us"], journey).answer
    door.action(keys["de"], "buy")
    assert (why(first), door.submit(keys["us"], journey).answer) == ("", first)


def test_a_player_cannot_choose_the_dice(door, keys):
    throw = door.action(keys["p1"], "throw_dice")
    throw.throw_dice.dice.extend([6, 6])
    assert why(door.submit(keys["p1"], throw).answer) == "dice_not_typed"


def test_a_malformed_command_is_refused_and_changes_nothing(door, keys):
    before = [board.position for board in door.picture(door.code).boards]
    malformed = {
        "malformed": Command(player="p1"),
        "no_such_country": Command(player="p1", country="xx", buy=commands.Buy()),
        "no_such_square": Command(player="p1", country="us", build=commands.Build(square=4_000_000_000)),
        "bad_amount": Command(
            player="p1", country="us", exchange=commands.Exchange(to_country="de", amount=-5)
        ),
        "no_such_player": Command(player="p1", make_offer=commands.MakeOffer(partner="bank")),
    }
    for reason, command in malformed.items():
        assert why(door.submit(keys["p1"], command).answer) == reason
    assert [board.position for board in door.picture(door.code).boards] == before


def test_a_trade_between_tables_is_inspected_lapses_and_settles(door, keys):
    def offer(amount):
        wish = commands.MakeOffer(
            partner="p3",
            give=Bundle(deeds=[DeedRef(country="us", square=39)]),
            get=Bundle(cash=[Cash(country="de", amount=amount)]),
        )
        return why(door.submit(keys["p1"], Command(player="p1", make_offer=wish)).answer)

    door.submit(door.facilitator, Command(player="p1", country="us", set_deed=commands.SetDeed(square=39)))
    assert [offer(30_001), offer(1)] == ["not_enough_cash", ""]
    door.submit(keys["p1"], door.action(keys["p1"], "mortgage"))
    assert "accept_offer" not in kinds(door.picture(keys["p3"], lambda picture: picture.lapsed_offers))
    assert offer(2000) == ""
    door.submit(keys["p3"], door.action(keys["p3"], "accept_offer"))
    settled = door.picture(
        door.code, lambda picture: dict(picture.net_worth) == {"p1": 1800, "p2": 1500, "p3": 1600}
    )
    assert not settled.world.offers


def test_the_console_sets_a_game_up_anew_and_keeps_who_has_joined(host, door):
    player, key = door.join("Early", "de")
    request = public.SetUpRequest(
        key=door.facilitator, preset="classroom", countries=["fr", "it:official"], bots=3
    )
    request.settings["rate.it"] = "zero"
    assert "rate.it" in door.stub.SetUp(request).refusal.facts["problem"]
    request.settings["rate.it"] = "3/2"
    assert why(door.stub.SetUp(request)) == ""
    picture = door.picture(key)
    assert [(country.id, country.rules) for country in picture.countries] == [
        ("fr", "imoc"),
        ("it", "official"),
    ]
    assert [(p.id == player, p.home) for p in picture.world.players] == [
        (True, "fr"),
        (False, "it"),
        (False, "fr"),
        (False, "it"),
    ]
    assert {path.stem for path in host.folder.glob("*.sqlite")} == {"coordinator", "fr", "it"}
    door.submit(door.facilitator, Command(start=commands.Start()))
    assert why(door.stub.SetUp(request)) == "already_started"


def test_a_name_on_the_roster_is_taken_once_and_a_repeated_join_gets_the_same_seat(door):
    door.submit(door.facilitator, Command(enrol=commands.Enrol(name="Listed")))
    take = Command(id="1", player="p1", join=commands.Join())
    assert door.submit(door.code.lower(), take).player_key == door.submit(door.code, take).player_key != ""
    take.id = "2"
    refused = door.submit(door.code, take)
    assert (why(refused.answer), refused.player_key) == ("seat_taken", "")
    assert door.submit(door.code, Command(id="1", join=commands.Join(name="Another"))).answer.player == "p2"


def test_the_websocket_answers_a_frame_that_it_cannot_read_and_goes_on(host):
    with connect(f"ws://127.0.0.1:{host.port}/ws", proxy=None) as socket:
        for frame in (b"\xff\xff\xff", "text", b""):
            socket.send(frame)
            assert public.ResponseFrame.FromString(socket.recv(PATIENCE)).malformed.key == "refusal.malformed"
        for key, refusal in (("WRONG", "wrong_key"), (host.room_code, "")):
            socket.send(public.RequestFrame(call=7, watch=public.WatchRequest(key=key)).SerializeToString())
            response = public.ResponseFrame.FromString(socket.recv(PATIENCE))
            assert (response.call, why(response.watch)) == (7, refusal)
        assert response.watch.picture.viewer.join_url == host.join_url


def test_the_qr_code_is_given_only_to_those_who_know_the_room(host):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"{host.url}/qr/{host.room_code}.svg") as response:
        assert b"<svg" in response.read()
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    with pytest.raises(urllib.error.HTTPError, match="404"):
        opener.open(f"{host.url}/qr/WRONG.svg")


def test_each_ledger_is_its_own_healthy_server_and_wants_the_cluster_key(host, keys):
    lines = map(json.loads, (host.folder / "host.log").read_text(encoding="utf-8").splitlines())
    addresses = {line["ledger"]: line["address"] for line in lines if line["event"] == "serving"}
    assert len(set(addresses.values())) == len(addresses) == 3
    for address in addresses.values():
        with channel(address) as opened:
            health = health_pb2_grpc.HealthStub(opened).Check(
                health_pb2.HealthCheckRequest(), timeout=PATIENCE
            )
            assert health.status == health_pb2.HealthCheckResponse.SERVING
            with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
                LedgerServiceStub(opened).Decide(DecideRequest(), timeout=PATIENCE)
            with pytest.raises(grpc.RpcError, match="UNAUTHENTICATED"):
                next(LedgerServiceStub(opened).Observe(ObserveRequest(), timeout=PATIENCE))
