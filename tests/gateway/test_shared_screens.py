"""What the gateway gives the projector, the tables and a player's history."""

import pytest

from protos import commands_pb2 as commands
from protos import gateway_pb2 as public
from protos.game_pb2 import Drawing
from tests.support.games import TWO_TABLES, scripted, stored, why
from tests.support.gateway_api import api_of, key_in, kinds, offered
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


SIX_UNEQUAL = """
game plain us de
set private_ranks {private}
player A us
player B us
player C us
player D de
player E de
player F de
start
"""


@pytest.mark.parametrize("private", ["yes", "no"])
def test_private_ranks_show_the_leaders_to_the_room_and_a_player_their_own_place(tmp_path, private):
    with Host(stored(tmp_path, SIX_UNEQUAL.format(private=private))) as host, api_of(host) as api:
        for number in range(1, 7):
            assert api.order(player=f"p{number}", country="us", set_cash={"amount": 90_000 // number}) == ""
        api.order(add_assistant={"countries": ["de"]})
        api.order(ring_bell={})

        def shown(key):
            ranked = api.picture(key, lambda picture: picture.world.phase == "ended").world.standings
            return [row.rank for row in ranked.players], ranked.unlisted, len(ranked.countries)

        everything = [1, 2, 3, 4, 5, 6], 0, 2
        leaders, fifth = (([1, 2, 3], 3, 1), ([1, 2, 3, 5], 2, 1)) if private == "yes" else [everything] * 2
        assistant = key_in(api.picture(api.facilitator).viewer.assistant_urls["a1"])
        assert shown(api.facilitator) == shown(assistant) == everything
        assert all(shown(key) == leaders for key in (*api.screen_keys().values(), api.code))
        assert shown(api.issue_key("p2").player_key) == leaders
        assert shown(api.issue_key("p5").player_key) == fifth
