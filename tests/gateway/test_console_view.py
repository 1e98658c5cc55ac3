"""What the gateway tells the facilitator, and what becomes of keys."""

import pytest

from imonopoly.gateway.updates.health import troubles_between, with_halted
from protos.cluster_pb2 import ReadProgressResponse
from protos.commands_pb2 import Command
from protos.views_pb2 import Trouble
from tests.support.games import why
from tests.support.gateway_api import api_of, kinds
from tests.support.hosts import Host

JOIN = Command(id="first", country="us", join={"name": "One"})


@pytest.fixture
def api(tmp_path):
    options = ("--preset", "plain", "--countries", "us,de", "--bot-delay", 0)
    with Host(tmp_path, *options) as host, api_of(host) as api:
        api.one = api.submit(api.code, JOIN).player_key
        api.two = api.join("Two", "us")[1]
        api.order(start={"as_listed": True})
        yield api


def opens(api, key):
    return api.give(key, player="p1", rejoin={}) != "wrong_key"


def test_a_lost_phone_is_shut_out_at_once_and_cannot_repeat_its_way_back_in(api):
    lost = api.watch(api.one)
    next(lost)
    api.order(player="p1", revoke_key={})
    assert why(list(lost)[-1]) == "wrong_key"
    new = api.issue_key("p1").player_key
    again = api.submit(api.code, JOIN).player_key
    assert [opens(api, key) for key in (api.one, again, new, api.two)] == [False, False, True, True]
    api.order(player="p1", remove={})
    assert not opens(api, new)
    assert why(api.issue_key("p1")) == "not_playing"


def test_a_reopened_name_keeps_its_old_key_until_somebody_takes_it(api):
    api.order(reopen_names={})
    assert opens(api, api.one)
    new = api.submit(api.code, Command(player="p1", join={})).player_key
    assert [opens(api, key) for key in (api.one, new)] == [False, True]


def test_a_bot_stands_in_even_after_the_key_was_revoked(api):
    api.order(player="p1", revoke_key={})
    api.order(player="p1", hand_to_bot={})
    api.picture(api.code, lambda picture: any(board.last_thrower == "p1" for board in picture.boards))
    assert why(api.submit(api.facilitator, api.action(api.facilitator, "take_seat_back")).answer) == ""


def test_a_correction_that_was_stored_is_not_refused_when_repeated_after_its_player_has_left(api):
    correction = Command(id="once", player="p1", country="us", set_cash={"amount": 7})
    first = api.submit(api.facilitator, correction).answer
    api.order(player="p1", remove={})
    assert (why(first), api.submit(api.facilitator, correction).answer) == ("", first)
    correction.id = "twice"
    assert why(api.submit(api.facilitator, correction).answer) == "not_playing"


def test_the_gateway_forgets_the_reasons_that_were_erased_and_no_others(api):
    def reasons(picture):
        return [item.sentence.facts["text"] for item in picture.news if "text" in item.sentence.facts]

    def correct(reason):
        api.order(player="p1", country="us", set_cash={"amount": 7, "relative": True}, reason=reason)

    correct("Secret")
    api.order(erase={"paper": "everything"})
    # The board has the erasure behind it once it shows a pause that came later.
    api.order(pause={})
    api.picture(api.code, lambda picture: not any(board.clock.running for board in picture.boards))
    correct("Later")
    assert reasons(api.picture(api.code)) == ["", "Later"]


def test_only_the_console_sees_who_is_offline_and_the_bookmarks(api):
    def first(key, **wishes):
        stream = api.watch(key, **wishes)
        return stream, next(stream).picture

    api.order(set_bookmark={"note": "Ask about this"})
    phone, seen = first(api.one, acting_for="p2")
    assert b"Ask about" not in seen.SerializeToString()
    assert {action.command.player for action in seen.actions} == {"p1"}
    console, seen = first(api.facilitator, acting_for="p2")
    assert [note.text for note in seen.console.bookmarks] == ["Ask about this"]
    assert [absence.player for absence in seen.console.absences] == ["p2"]
    assert "resign" in kinds(seen)
    phone.cancel()
    gone = next(r.picture.console.absences for r in console if len(r.picture.console.absences) == 2)
    assert gone[0].since_wall_ms > 0
    console.cancel()


def test_a_ledger_is_behind_only_if_it_has_not_caught_up_with_the_round_before():
    def rounds(sent, followed, **others):
        coordinator = ReadProgressResponse(sent={"us": sent}, followed={"us": 0})
        board = ReadProgressResponse(followed={"coordinator": followed})
        return {"coordinator": coordinator, "us": board, **others}

    def found(earlier, later):
        return [(trouble.ledger, trouble.kind) for trouble in troubles_between(earlier, later)]

    assert found(rounds(5, 3), rounds(9, 5, de=None)) == []
    assert found(rounds(5, 3, de=None), rounds(9, 4, de=None)) == [("us", "behind"), ("de", "down")]


def test_a_ledger_that_cannot_write_hides_none_that_is_down():
    found = [Trouble(ledger="us", kind="behind"), Trouble(ledger="de", kind="down")]
    assert with_halted(found, ["us", "de"]) == [Trouble(ledger="us", kind="halted"), found[1]]
