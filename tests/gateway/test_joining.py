"""What the room code gives: one seat, a wait beyond the head count, and in a closed room nothing."""

import secrets

import pytest

from coordinator.features.joining import MOST_WAITING
from imonopoly import verify
from protos import gateway_pb2 as public
from protos.commands_pb2 import Command
from tests.support.games import TWO_TABLES, lobby, scripted, why
from tests.support.gateway_api import answer_on, kinds, socket_to
from tests.support.hosts import Host, imonopoly

CLASS = [("Maya", "Okafor"), ("Liam", "Brennan"), ("Noor", "Haddad"), ("Tomas", "Vlasic")]
LINES = [
    {
        "name": f"{first} {last}",
        "short_name": f"{first} {last[0]}.",
        "details": [{"heading": "Student id", "value": f"S-77{number}"}],
    }
    for number, (first, last) in enumerate(CLASS)
]


def do(game, actor="facilitator", **command):
    return why(game.submit(Command(**command), actor))


def statuses(game):
    return [player.status for player in game.world().players]


def test_joins_beyond_the_head_count_wait_and_the_queue_has_an_end():
    game = lobby("plain", "us de", 0, head_count=3)
    refusals = [do(game, "guest", join={"name": f"N{number}"}) for number in range(MOST_WAITING + 4)]
    assert statuses(game) == ["playing"] * 3 + ["waiting"] * MOST_WAITING
    assert refusals[-2:] == ["", "too_many_waiting"]
    assert do(game, admit={"players": ["p4", "p5", "p1"]}) == "not_waiting"
    assert do(game, admit={"players": ["p4", "p5"]}) == ""
    assert do(game, turn_away={"players": [f"p{number}" for number in range(6, MOST_WAITING + 4)]}) == ""
    assert statuses(game) == ["playing"] * 5


def test_a_class_list_is_the_head_count_and_its_own_names_never_wait():
    game = lobby("plain", "us de", 0)
    do(game, enrol_roster={"lines": LINES})
    for name in ("Maya Okafor", "liam b.", "Visitor", "Noor Haddad", "Extra", "Tomas Vlasic"):
        assert do(game, "guest", join={"name": name}) == ""
    assert statuses(game) == ["playing"] * 4 + ["waiting"] * 2
    assert all(player.joined for player in game.world().players)


def test_with_no_list_and_no_head_count_eight_come_to_a_table():
    game = lobby("plain", "us de", 0)
    for number in range(17):
        do(game, "guest", join={"name": f"N{number}"})
    assert statuses(game) == ["playing"] * 16 + ["waiting"]


def test_whoever_still_waits_at_the_start_is_a_latecomer():
    game = lobby("plain", "us de", 0, head_count=4)
    for number in range(5):
        do(game, "guest", join={"name": f"N{number}"})
    assert do(game, start={}) == ""
    assert statuses(game)[-1] == "waiting"
    assert do(game, player="p5", admit={}) == ""
    assert statuses(game) == ["playing"] * 5


def test_many_are_removed_at_once_or_none():
    game = scripted(TWO_TABLES).game
    assert do(game, remove={"players": ["p1", "p9"]}) == "no_such_player"
    assert do(game, remove={"players": ["p1", "p2", "p3", "p4"]}) == "last_player"
    assert statuses(game) == ["playing"] * 4
    assert do(game, remove={"players": ["p1", "p3"]}) == ""
    assert [player.id for player in game.world().players if player.removed] == ["p1", "p3"]


def test_reopening_one_name_leaves_the_room_locked():
    game = scripted(TWO_TABLES + "lock").game
    do(game, player="p1", reopen_names={})
    assert game.world().locked
    assert do(game, "guest", join={"name": "New"}) == "room_locked"
    assert {do(game, "guest", player=id, join={}) for id in ("p2", "p99")} == {"room_locked"}
    assert do(game, "guest", player="p1", join={}) == ""


@pytest.fixture
def host(tmp_path):
    with Host(tmp_path / "game", "--preset", "classroom", "--countries", "us,de") as host:
        yield host


@pytest.fixture
def api(api):
    assert api.order(enrol_roster={"lines": LINES}) == ""
    return api


def id_of(api, first_name):
    return next(p.id for p in api.picture(api.facilitator).world.players if p.name.startswith(first_name))


def is_shown_nothing(picture):
    sent = picture.SerializeToString()
    has_game = picture.countries or picture.boards or picture.news or picture.steady_worth
    return not has_game and not any(first.encode() in sent for first, _ in CLASS)


def test_one_connection_takes_one_seat(host, api):
    def join(socket, key, **command):
        asked = public.SubmitRequest(key=key, command=Command(id=secrets.token_hex(8), **command))
        socket.send(public.RequestFrame(submit=asked).SerializeToString())
        return answer_on(socket).submit

    with socket_to(host) as socket:
        assert why(join(socket, api.code, join={"name": "\u3164"}).answer) == "bad_name"
        key = join(socket, api.code, player="p1", join={}).player_key
        assert why(join(socket, api.code, player="p2", join={}).answer) == "one_seat"
        assert why(join(socket, api.code, join={"name": "Another"}).answer) == "one_seat"
    with socket_to(host) as socket:
        assert why(join(socket, key, player="p2", join={}).answer) == "one_seat"
    assert [p.id for p in api.picture(api.facilitator).world.players if p.joined] == ["p1"]


def test_a_locked_room_shows_a_stranger_nothing_even_one_who_was_watching(api):
    watching = api.watch(api.code)
    assert not is_shown_nothing(next(watching).picture)
    api.order(lock_room={"locked": True})
    assert is_shown_nothing(next(each.picture for each in watching if each.picture.world.locked))
    watching.cancel()
    assert is_shown_nothing(api.picture(api.code))

    api.order(player=id_of(api, "Maya"), reopen_names={})
    picture = api.picture(api.code)
    assert [player.name for player in picture.world.players] == ["Maya O."]
    assert not picture.boards


def test_a_started_classroom_shows_nothing_until_one_is_admitted(api, host):
    api.order(start={"waive_passports": True})
    assert is_shown_nothing(api.picture(api.code))
    late, key = api.join("Latecomer")
    assert is_shown_nothing(api.picture(key))
    assert why(api.stub.ShowPassport(public.ShowPassportRequest(key=key, player="p1"))) == "not_allowed"
    assert why(api.stub.ShowHistory(public.ShowHistoryRequest(key=key, player=late))) == "not_admitted"
    api.order(player=late, admit={})
    assert len(api.picture(key, lambda picture: picture.boards).world.players) == 5

    # Knowing a name of the class is not enough.
    maya, key = api.join("Maya Okafor")
    assert is_shown_nothing(api.picture(key))
    assert api.give(key, player=maya, resign={}) == "not_admitted"
    api.order(player=maya, turn_away={})
    assert api.give(key, player=maya, resign={}) == "wrong_key"
    again, key = api.join("Maya O.")
    api.order(player=again, admit={})
    assert again == maya
    assert "resign" in kinds(api.picture(key, lambda picture: picture.boards))

    api.order(ring_bell={})
    api.picture(api.facilitator, lambda picture: picture.world.phase == "ended")
    assert is_shown_nothing(api.picture(api.code))
    assert not verify(host.folder).problems
    exported = imonopoly("export", host.folder, "--anonymous", "--out", host.folder.parent / "out")
    assert exported.returncode == 0


def test_only_the_facilitator_is_sent_last_names_and_the_other_columns(api):
    maya, key = api.join("Maya Okafor")
    api.order(player=maya, rename={"name": "Maia Okafor"})
    api.order(add_assistant={})
    viewer = api.picture(api.facilitator).viewer
    links = [viewer.projector_url, viewer.table_urls["us"], viewer.assistant_urls["a1"]]
    others = [key, *(link.partition("#")[2] for link in links)]

    def sent_to(key):
        passport = api.stub.ShowPassport(public.ShowPassportRequest(key=key, player=maya))
        history = api.stub.ShowHistory(public.ShowHistoryRequest(key=key, player=maya))
        return b"".join(each.SerializeToString() for each in (api.picture(key), passport, history))

    in_lobby = [sent_to(key) for key in [api.code, *others]]
    api.order(start={"waive_passports": True})
    for sent in [*in_lobby, *map(sent_to, others)]:
        assert b"Maia O." in sent
        assert not [secret for secret in ["S-77", *(last for _, last in CLASS)] if secret.encode() in sent]
    assert b"Maia Okafor" in (sent := sent_to(api.facilitator))
    assert b"S-770" in sent
    api.order(player=maya, erase={"paper": "name"})
    assert not [word for word in (b"Maia", b"S-770") if word in sent_to(api.facilitator)]
