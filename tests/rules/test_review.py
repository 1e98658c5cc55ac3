"""What an undo will take back, and the corrections that stand in where it cannot reach."""

import pytest

from protos.commands_pb2 import Command
from tests.support.games import TWO_TABLES, last_steps, scripted, why


def reviewed(game, country):
    return last_steps(game.boards[country])


def holdings(game):
    return {
        country: (
            {player: cash for player in ("p1", "p2", "p3", "p4") if (cash := board.state.cash(player))},
            {n: (d.owner, d.houses, d.mortgaged) for n, d in board.state.deeds.items() if d.owner},
            {player: (token.square, token.in_jail) for player, token in board.state.tokens.items()},
        )
        for country, board in game.boards.items()
    }


def test_the_step_that_is_shown_is_the_one_that_is_undone():
    script = scripted(TWO_TABLES + "A throw 1 2\nA buy\npause\nresume")
    game = script.game
    shown = reviewed(game, "us").steps[0]
    assert shown.undoable
    assert [game.translator().say(item.sentence) for item in shown.news] == ["A buys Baltic Avenue for $60."]
    script.play("B throw 4 6")
    undo = Command(country="us", question=shown.id, undo={})
    assert why(game.submit(undo)) == "stale"
    script.play("undo us")
    assert why(game.submit(undo)) == ""
    script.play("expect owner us 3 bank")


def test_a_step_that_is_no_news_is_still_shown():
    game = scripted(TWO_TABLES + "A throw 2 3\nA buy\nA stay").game
    latest = reviewed(game, "us").steps[:2]
    assert [(step.undoable, len(step.news)) for step in latest] == [(True, 1), (False, 1)]


@pytest.mark.parametrize(
    ("before", "slip"),
    [
        ("", "A exchange us de 100"),
        ("deed A us 5\nA throw 2 3", "A travel de 15\nhurry de\nhurry de"),
        ("deed A us 5\ncash A us 0\nA throw 2 3", "A travel de 15\nhurry de\nhurry de"),
        ("top us chance deport-de", "A throw 3 4"),
        ("deed A us 39 mortgaged\ndeed B us 1", "A offer B give us:39 20us get us:1 300us\nB accept"),
        ("deed C us 39 houses 2\ndeed C us 1", "A propose us\nB vote us yes"),
    ],
    ids=["exchange", "journey", "journey without cash", "summons", "trade", "nationalization"],
)
def test_where_undo_cannot_reach_the_corrections_put_everything_back(before, slip):
    script = scripted(TWO_TABLES + before)
    game, wanted = script.game, holdings(script.game)
    script.play(slip)
    found = reviewed(game, "us")
    assert found.no_undo.key == "refusal.undo_crosses_border"
    assert holdings(game) != wanted
    assert {why(game.submit(correction)) for correction in found.steps[0].corrections} == {""}
    assert holdings(game) == wanted


def test_a_slip_from_before_an_arrival_is_reversed_without_touching_what_came_since():
    script = scripted(TWO_TABLES + "A throw 1 2\nA buy\nreseat C us\ncash A us by 7")
    purchase = reviewed(script.game, "us").steps[2]
    assert [step.undoable for step in reviewed(script.game, "us").steps[:3]] == [True, False, False]
    for correction in purchase.corrections:
        script.game.submit(correction)
    script.play("expect owner us 3 bank\nexpect cash A us 1507\nexpect at C us 0")


def put_right(game, country, steps):
    for step in reviewed(game, country).steps[:steps]:
        assert {why(game.submit(correction)) for correction in step.corrections} <= {""}


def test_rent_that_was_paid_on_arriving_is_given_back_at_that_table():
    script = scripted(TWO_TABLES + "deed A us 5\ndeed C de 15\nA throw 2 3")
    wanted = holdings(script.game)
    script.play("A travel de 15\nexpect cash C de 32000")
    put_right(script.game, "de", steps=1)
    put_right(script.game, "us", steps=1)
    assert holdings(script.game) == wanted


def test_rent_that_was_paid_with_money_from_abroad_is_given_back():
    script = scripted(TWO_TABLES + "deed B us 3\ncash A us 0\ncash A de 1000\nA throw 1 2")
    script.play("expect cash B us 1504")
    put_right(script.game, "us", steps=2)
    script.play("expect at A us 0\nexpect cash B us 1500\nexpect worth A 50")
