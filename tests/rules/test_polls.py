"""Questions to the room: who may answer what, and what each screen is sent of it."""

import math

import pytest

from coordinator import view
from coordinator.features import poll_answers
from imonopoly.gateway.command_permissions import may_send
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.room_state.subscribers import Inbox
from imonopoly.gateway.updates.screen_updates import Screen
from protos.commands_pb2 import Command
from protos.gateway_pb2 import Picture
from tests.rules.test_observing import Gateway, Phone
from tests.support.games import TWO_TABLES, do, lobby, scripted, started

CHOICE = {"kind": "choice", "text": "Tea?", "choices": ["Yes", "No"]}


def result(game, poll=1):
    return poll_answers.result(game.coordinator.state, game.coordinator.personal_data, poll)


def listed(game):
    return view.console(game.coordinator.state, game.coordinator.personal_data).polls


def test_a_question_is_answered_in_play_in_a_pause_and_after_the_bell_and_the_last_answer_counts():
    game = scripted(
        TWO_TABLES
        + """
        ask choice Tea? / Yes / No
        A answer a
        A answer b
        B answer b
        expect answered A 1
        expect answered C 0
        pause
        ask prediction gini
        C answer 0.4
        refuse C answer 40
        collect
        refuse D answer 0.3
        ask 2
        D answer 0.3
        resume
        refuse worksheet open
        end
        refuse A answer 0.5
        ask text Why?
        A answer Luck
        worksheet open
        A write 8 It was the dice
        expect answered A 2
        worksheet close
        refuse B write 1 Too late
        """
    ).game
    assert (list(result(game).counts), result(game).answered, result(game).asked) == ([0, 2], 2, 4)
    assert list(result(game, 2).numbers) == [0.3, 0.4]
    assert [one.poll.when for one in listed(game)] == ["play", "play", "after", *["worksheet"] * 8]
    assert game.problems() == []


def test_the_start_closes_a_guess_and_gives_the_projector_back():
    game = lobby("plain", "us de", 4)
    assert not do(game, ask_poll={"poll": CHOICE})
    assert not do(game, player="p1", question=1, answer_poll={"choice": 0})
    assert not do(game, start={})
    assert do(game, player="p2", question=1, answer_poll={"choice": 0}) == "poll_closed"
    assert [(one.open, one.shown) for one in listed(game)] == [(False, False)]


@pytest.mark.parametrize(
    ("poll", "given", "refusal"),
    [
        (CHOICE, {}, "no_answer"),
        (CHOICE, {"choice": 2}, "no_answer"),
        ({"kind": "number", "text": "How many?"}, {"number": math.nan}, "answer_out_of_range"),
        ({"kind": "number", "text": "How many?", "least": 1}, {"number": 0}, "answer_out_of_range"),
        ({"kind": "text", "text": "Why?"}, {"text": " \u200b\n"}, "no_answer"),
        ({"kind": "text", "text": "Why?"}, {"text": "x" * 141}, "text_too_long"),
    ],
)
def test_an_answer_must_fit_its_question(poll, given, refusal):
    game = lobby("plain", "us de", 2)
    assert not do(game, ask_poll={"poll": poll})
    assert do(game, player="p1", question=1, answer_poll=given) == refusal


def test_planning_again_keeps_ids_erases_what_is_struck_out_and_repeats_nothing_that_was_asked():
    game, why = lobby("plain", "us de", 2), {"kind": "text", "text": "Why, Zebedee?"}
    do(game, plan_polls={"polls": [CHOICE, why]})
    do(game, question=1, ask_poll={})
    do(game, plan_polls={"polls": [CHOICE, why, {"kind": "text", "text": "How?"}]})
    assert [(one.poll.id, one.asked) for one in listed(game)] == [(1, True), (2, False), (3, False)]
    do(game, plan_polls={})
    assert do(game, question=2, ask_poll={}) == "no_such_poll"
    assert "Zebedee" not in str(dict(game.coordinator.personal_data))


def test_a_text_is_shown_only_as_it_was_approved():
    script = scripted(TWO_TABLES + "announce Hello\nask text Why?\nA answer Nice\nB answer Rude")
    assert list(result(script.game).notes) == []
    script.play("approve answer 1")
    assert list(result(script.game).notes) == ["Nice"]
    script.play("A answer Changed\nrefuse approve answer 1")
    assert list(result(script.game).notes) == []
    script.play("approve answer 2 3\nerase answer 2")
    assert (list(result(script.game).notes), result(script.game).answered) == (["Changed"], 1)
    stored = str(dict(script.game.coordinator.personal_data))
    assert ("Rude" in stored, "Nice" in stored, "Hello" in stored) == (False, False, True)


@pytest.mark.parametrize("role", [Role.PROJECTOR, Role.TABLE, Role.GUEST, Role.PLAYER, Role.ASSISTANT])
def test_no_screen_is_sent_an_unapproved_text_and_only_the_projector_any_answer(role):
    script = scripted(TWO_TABLES + "ask text Why?")
    gateway = Gateway(script.game)
    who = Identity(role, {Role.TABLE: "us", Role.PLAYER: "p2"}.get(role, ""))
    screen, sent = Screen(gateway.room, who, Inbox(narrow=False)), b""
    for step in ("A answer Unfit", "B answer Splendid", "approve answer 2", "pause"):
        script.play(step)
        gateway.observe()
        sent += screen.next_update(None)
    assert (b"Why?" in sent, b"Unfit" in sent, b"Splendid" in sent) == (True, False, role is Role.PROJECTOR)


def test_a_hall_s_answers_wake_each_phone_once_and_build_no_whole_view():
    game = started("plain", "12", 60)
    do(game, ask_poll={"poll": CHOICE})
    gateway = Gateway(game)
    phones = [Phone(gateway.room, id) for id in game.coordinator.state.players]
    for phone in phones[::2]:
        phone.inbox.set_width(narrow=False)
        phone.take()
    projector = Screen(gateway.room, Identity(Role.PROJECTOR), Inbox(narrow=False))
    for count, phone in enumerate(phones, 1):
        assert not do(game, player=phone.player, question=1, answer_poll={"choice": 1})
        gateway.observe()
        assert [other.player for other in phones if other.take()] == [phone.player]
        assert phone.shows.position("coordinator") == game.coordinator.state.position
        projected = Picture.FromString(projector.next_update(None))
        assert (projected.live_polls.shown.counts[1], projected.HasField("world")) == (count, count == 1)
    assert gateway.patches == len(phones)


def test_whoever_is_out_of_the_game_still_answers_at_their_last_table():
    game = scripted(TWO_TABLES + "A resign us us\nask text Why?").game
    room = Gateway(game).room
    answer = Command(player="p1", question=1, answer_poll={"text": "Luck"})
    assert [may_send(Identity(Role.TABLE, table), room, answer) for table in ("us", "de")] == [True, False]
    shown = Picture.FromString(
        Screen(room, Identity(Role.TABLE, "us"), Inbox(narrow=False)).next_update(None)
    )
    assert {a.command.player for a in shown.actions if a.command.HasField("answer_poll")} == {"p1", "p2"}
