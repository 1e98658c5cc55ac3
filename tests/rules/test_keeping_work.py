"""The console destroys no work, and doubles no money."""

import pytest

from imonopoly.room import cash_of
from imonopoly.setup.plan import Plan
from imonopoly.setup.settings import changes_in, resolve
from protos import gateway_pb2 as public
from protos.cluster_pb2 import DecideRequest
from protos.commands_pb2 import Command
from protos.debrief_pb2 import GetStatementResponse
from tests.gateway.test_joining import LINES
from tests.support.games import TWO_TABLES, do, last_steps, lobby, scripted, stored, why
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT
from tests.support.lobbies import ask, fetch, host_in


def steps(game, **wanted):
    return last_steps(game.ledgers["us"], **wanted)


def seats(game):
    return {player.name: player.home for player in game.world().players}


def id_of(game, name):
    return next(player.id for player in game.world().players if player.name == name)


def test_a_step_is_corrected_once_and_names_the_deeds_later_owner():
    script = scripted(TWO_TABLES + "A throw 1 2\nA buy\nA offer B give us:3\nB accept\nB throw 4 6")
    game = script.game
    (purchase,) = (step for step in steps(game).steps if step.news[0].sentence.key.endswith(".purchase"))
    refund, deed = purchase.corrections
    assert deed.set_deed.taken_from == "p2"
    assert [why(game.submit(refund)) for _ in range(2)] == ["", "already_corrected"]
    assert cash_of(game.board("us"), "p1") == 1500
    assert [list(step.corrections) for step in steps(game).steps if step.id == purchase.id] == [[deed]]

    script.play("deed C us 3")
    assert why(game.submit(deed)) == "owner_changed"
    deed.set_deed.taken_from = "p3"
    assert why(game.submit(deed)) == ""
    (done,) = (step for step in steps(game, player="p1").steps if step.id == purchase.id)
    assert (done.corrected, list(done.corrections)) == (True, [])


def test_a_step_that_was_undone_meanwhile_is_not_refunded_again():
    script = scripted(TWO_TABLES + "A throw 1 3\nB throw 4 6")
    refund = next(c for step in steps(script.game).steps for c in step.corrections if c.HasField("set_cash"))
    script.play("undo us\nundo us")
    assert why(script.game.submit(refund)) == "already_corrected"
    assert cash_of(script.game.board("us"), "p1") == 1500


def test_every_step_can_be_reached_and_one_players_alone():
    game = scripted(TWO_TABLES + "".join(f"cash {'AB'[n % 2]} us {n}\n" for n in range(1, 51))).game
    pages = [steps(game)]
    while pages[-1].has_earlier:
        pages.append(steps(game, before_step=pages[-1].steps[-1].id))
    ids = [step.id for page in pages for step in page.steps]
    assert ids == sorted(set(ids), reverse=True)
    assert len(ids) >= 50
    named = {fact for step in steps(game, player="p2").steps for fact in step.news[0].sentence.facts.values()}
    assert named & {"p1", "p2"} == {"p2"}


def test_a_corrected_class_list_keeps_every_move_and_rename():
    game = lobby("classroom", "us de uk", 0)
    do(game, enrol_roster={"lines": LINES})
    maya, liam, noor = (id_of(game, line["name"]) for line in LINES[:3])
    do(game, player=maya, rename={"name": "Mai Okafor"})
    do(game, player=maya, join={})
    for player in (maya, liam, noor):
        do(game, player=player, country="uk", reseat={})
    corrected = [LINES[0], LINES[1] | {"name": "Liam Brennen"}, LINES[2] | {"country": "de"}, {"name": "New"}]
    assert do(game, enrol_roster={"lines": corrected, "replace": True}) == ""
    assert seats(game) == {"Mai Okafor": "uk", "Liam Brennen": "uk", "Noor Haddad": "de", "New": "us"}
    assert id_of(game, "Liam Brennen") == liam

    do(game, player=noor, country="us", reseat={})
    before = seats(game)
    do(game, enrol_roster={"lines": corrected, "replace": True})
    assert seats(game) == before


def test_saving_the_set_up_keeps_the_bots_and_the_offices():
    game = lobby("plain", "us de", 3)
    do(game, country="de", enrol={"name": "Marvin", "bot": True})
    do(game, fill_tables={"seats": 4})
    do(game, player=id_of(game, "Bot 1"), country="de", reseat={})
    do(game, country="us", appoint={"office": "banker"})
    before = seats(game)
    for bots, gained in ((5, set()), (6, {"Bot 5"})):
        arrangement = Plan("plain", ["us", "de"], {"minutes": "30"}, bots).arrangement("test")
        game.coordinator.decide(DecideRequest(actor="facilitator", arrangement=arrangement))
        assert seats(game).items() >= before.items()
        assert seats(game).keys() - before.keys() == gained
    assert game.world().nations[0].banker == ""


def test_seating_at_random_can_be_put_back():
    game = lobby("plain", "us de uk", 12)
    assert do(game, spread_seats={"undo": True}) == "nothing_to_undo"
    do(game, player="p1", country="uk", reseat={})
    by_hand = seats(game)
    do(game, spread_seats={"shuffle": True})
    at_random = seats(game)
    do(game, spread_seats={"shuffle": True})
    assert by_hand != at_random != seats(game)
    for earlier in (at_random, by_hand):
        do(game, spread_seats={"undo": True})
        assert seats(game) == earlier
    assert do(game, spread_seats={"undo": True}) == "nothing_to_undo"


def test_a_warning_gives_no_time():
    game = scripted(TWO_TABLES.replace("player A", "set minutes 2\nplayer A") + "wait 71").game
    assert do(game, give_warning={}) == ""
    assert game.world().bell_ms == 120_000


@pytest.mark.parametrize(
    ("changes", "minute"),
    [({"minutes": "15"}, 3), ({"minutes": "none"}, 20), ({"minutes": "15", "ballots_from_minute": "20"}, 20)],
)
def test_ballots_open_after_the_same_share_of_a_shorter_game(changes, minute):
    settings = resolve("party", changes)
    assert (settings.ballots_from_minute, changes_in(settings)) == (minute, changes)


def test_a_host_keeps_the_old_phone_the_signs_and_the_statements(tmp_path):
    def refusal(key):
        return why(next(api.stub.Watch(public.WatchRequest(key=key), timeout=TIMEOUT)))

    def issue(player, **how):
        return api.stub.IssueKey(public.IssueKeyRequest(key=api.facilitator, player=player, **how)).player_key

    over = stored(tmp_path / "games/over", TWO_TABLES + "A throw 1 2\nA buy\nend")
    with host_in(tmp_path, over) as host, api_of(host) as api:
        old, new = issue("p1"), issue("p1", replacing=True)
        assert [refusal(key) for key in (old, new, old, new)] == ["", "", "wrong_key", ""]

        ask(host, "NewGame")
        assert [refusal(key) for key in (new, api.code, "BCDFG")] == ["game_not_open"] * 2 + ["wrong_key"]
        own, refused = (fetch(host, "/desk/StatementService/GetStatement", b"", key=k) for k in (new, old))
        assert (GetStatementResponse.FromString(own[1]).names["p1"], refused[0]) == ("A", 401)

        for lines in (LINES, [{"name": "One"}, {"name": "Two"}]):
            api.submit(api.facilitator, Command(enrol_roster={"lines": lines, "replace": True}))
        assert [game.players for game in ask(host, "ListGames").games if game.current] == [2]

        real = api.picture(api.facilitator).viewer.room_code
        ask(host, "Rehearse")
        viewer = api.picture(api.facilitator).viewer
        assert viewer.printed_code == real != viewer.room_code
