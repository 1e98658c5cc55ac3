"""Seeded games of random actions under lag: every invariant holds, and every game reaches its end."""

import pytest

from client.routes import ROUTES
from imonopoly import verify
from imonopoly.history.folder import GameFolder, seed_from
from ledger import undo
from tests.chaos import Chaos


@pytest.mark.parametrize("seed", range(30))
def test_a_random_game_keeps_every_invariant_and_replays_to_the_same_state(seed):
    chaos = Chaos(seed)
    chaos.play(400)
    chaos.finish()
    for ledger in chaos.game.ledgers.values():
        commits = list(ledger.log.commits())
        assert undo.fold(ledger.core, commits) == ledger.state


def test_random_games_take_every_action_of_a_running_game():
    untaken = set(ROUTES) - {
        "approve",
        "start",
        "spread_seats",
        "join",
        "admit",
        "validate_passport",
        "choose",
    }
    for seed in range(80):
        chaos = Chaos(seed)
        chaos.play(400)
        if not (untaken := untaken - chaos.accepted):
            break
    assert not untaken


@pytest.mark.parametrize("seed", [2, 5, 9, 11])
def test_a_game_that_is_cut_off_with_things_in_flight_verifies(tmp_path, seed):
    chaos = Chaos(seed, GameFolder.create(tmp_path, "chaos", seed_from(seed)).create_log)
    chaos.lag = 0.95
    chaos.play(200)
    assert verify(tmp_path).problems == ()
    chaos.game.close()
    assert verify(tmp_path).problems == ()
