"""In a large room, whom a change reaches at once."""

import pytest

from imonopoly.gateway.room_state import affected_players
from ledger.core import COORDINATOR
from tests.support.games import TWO_TABLES, scripted


@pytest.mark.parametrize(
    ("step", "ledger", "concerned"),
    [
        ("A throw 4 6", "us", {"us", "p1", "p2"}),
        ("A throw 1 2", "us", {"us", "p1", "p2", "p3"}),
        ("A offer D give 5us", COORDINATOR, {"us", "de", "p1", "p4"}),
        ("stamps C us 1", COORDINATOR, {"de", "p3"}),
        ("pause", COORDINATOR, None),
        ("announce Listen", COORDINATOR, None),
        ("devalue de 40 in 60", COORDINATOR, None),
    ],
)
def test_a_change_concerns_those_at_the_table_and_those_whose_money_or_choices_it_changes(
    step, ledger, concerned
):
    script = scripted(TWO_TABLES + "deed C us 3")
    game = script.game

    def seen():
        view = game.world() if ledger == COORDINATOR else game.board(ledger)
        return view, {player.id: game.actions(ledger, player.id) for player in game.world().players}

    before, was_offered = seen()
    script.play(step)
    after, is_offered = seen()
    whom = affected_players.of_world if ledger == COORDINATOR else affected_players.of_board
    assert whom(before, after, was_offered, is_offered) == concerned
