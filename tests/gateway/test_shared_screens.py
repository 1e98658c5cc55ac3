"""What the gateway gives the projector, the tables and a player's history."""

import pytest

from protos import commands_pb2 as commands
from protos import gateway_pb2 as public
from protos.game_pb2 import Drawing
from tests.support.games import TWO_TABLES, scripted, stored, why
from tests.support.gateway_api import api_of, kinds, offered
from tests.support.hosts import Host

SCRIBBLE = Drawing(strokes=[bytes([1, 2, 30, 40])])
SIGN = commands.SignPassport(signature=SCRIBBLE, portrait=SCRIBBLE)


def test_in_a_classroom_nothing_typed_or_drawn_reaches_a_shared_screen_until_it_is_approved(tmp_path):
    with Host(tmp_path, "--preset", "classroom") as host, api_of(host) as api:
        player, key = api.join("Typed", "us")
        api.order(enrol={"name": "Listed"})
        api.give(key, player=player, sign_passport=SIGN)
        anthem = commands.ChooseAnthem(title="Title", lines="Lines")
        api.give(key, player=player, country="us", choose_anthem=anthem)

        def shown(key):
            world = api.picture(key).world
            passport = api.stub.ShowPassport(public.ShowPassportRequest(key=key, player=player)).passport
            names = [p.name for p in world.players]
            return names, world.nations[0].anthem_lines, passport.portrait == SCRIBBLE

        everything, screens = (["Typed", "Listed"], "Lines", True), api.screen_keys().values()
        assert shown(key) == shown(api.facilitator) == everything
        assert all(shown(screen) == (["#1", "Listed"], "", False) for screen in (*screens, api.code))

        seen = offered(api.picture(api.facilitator), "approve")
        api.give(key, player=player, sign_passport=SIGN)
        assert [why(api.submit(api.facilitator, command).answer) for command in seen] == ["", "stale", ""]
        api.submit(api.facilitator, api.action(api.facilitator, "approve"))
        assert all(shown(screen) == everything for screen in screens)


def test_the_projector_only_watches_and_the_every_table_screen_acts_for_all(tmp_path):
    with Host(stored(tmp_path, TWO_TABLES), "--start") as host, api_of(host) as api:
        keys = api.screen_keys()
        throw = api.action(keys["us"], "throw_dice")
        assert kinds(api.picture(keys["projector"])) == set()
        assert why(api.submit(keys["projector"], throw).answer) == "not_allowed"
        running = api.picture(keys["every"], lambda shown: all(board.clock.running for board in shown.boards))
        assert {command.player for command in offered(running, "throw_dice")} == {"p1", "p3"}
        assert why(api.submit(keys["every"], throw).answer) == ""
        assert api.give(keys["every"], ring_bell={}) == "not_allowed"


def test_a_history_follows_its_player_across_borders_and_is_theirs_alone(tmp_path):
    play = "A throw 1 3\nundo us\nA throw 2 3\nA buy\nA travel de 5\nB throw 4 6"
    with Host(stored(tmp_path, TWO_TABLES + play)) as host, api_of(host) as api:
        key = api.issue_key("p1").player_key
        history = api.stub.ShowHistory(public.ShowHistoryRequest(key=key, player="p1")).news
        at_tables = (item.sentence.key for item in history if item.ledger != "coordinator")
        assert [told.removeprefix("event.") for told in at_tables] == [
            "DiceThrown",
            "TokenMoved.throw",
            "MoneyMoved.purchase",
            "Withdrawn.carry",
            "Arrived.railroad",
        ]
        for other in (key, api.code):
            asked = public.ShowHistoryRequest(key=other, player="p2")
            assert why(api.stub.ShowHistory(asked)) == "not_allowed"


@pytest.mark.parametrize(
    ("play", "awards"),
    [
        ("", []),
        ("place A 37\nA throw 1 2\nA travel de 0", [("journeys", ["p1"], 1)]),
        (
            "stamps B de 1\nB sing de\nA offer C give 1us\nC accept",
            [("citizenships", ["p2"], 2), ("trades", ["p1", "p3"], 1)],
        ),
    ],
)
def test_awards_go_to_those_who_stand_out(play, awards):
    world = scripted(f"{TWO_TABLES}{play}\nend").game.world()
    assert [(award.kind, list(award.players), award.count) for award in world.awards] == awards
