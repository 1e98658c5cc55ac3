"""A quick fixed set of `simulate --faults`."""

import json
import shlex
from collections import Counter
from random import Random

import pytest

from imonopoly import simulate, verify
from imonopoly.simulation.faults.fault_rates import Fault
from imonopoly.simulation.faults.invariant_checker import InvariantChecker
from imonopoly.simulation.faults.random_plan import random_plan
from imonopoly.simulation.faults.random_player import WEIGHTS
from imonopoly.simulation.faults.scheduler import FaultScheduler
from imonopoly.storage.folder import seed_from
from imonopoly.storage.reading import read_game
from ledger.commands import COMMANDS
from tests.support.hosts import imonopoly
from tests.support.random_games import RandomGame

PLAIN_SEEDS, MOST_SEEDS = 12, 60


def test_games_under_every_fault_take_every_action_keep_every_promise_and_end(monkeypatch):
    accepted, injected = Counter(), Counter()
    for seed in range(MOST_SEEDS):
        game = FaultScheduler(random_plan(Random(f"plan {seed}")).arrangement("test"), seed_from(seed))
        outcome = game.play()
        assert (outcome.finished, outcome.problems) == (True, []), f"seed {seed}"
        accepted += game.accepted
        injected += outcome.faults
        untaken = set(COMMANDS) - set(accepted)
        if seed + 1 >= PLAIN_SEEDS:
            if not untaken:
                break
            for kind in untaken:
                monkeypatch.setitem(WEIGHTS, kind, 10 * WEIGHTS[kind])  # or the rarest would take many games
    assert not untaken
    assert set(injected) == set(Fault)


def test_a_seed_gives_the_same_run_in_any_process_and_on_any_store(tmp_path, monkeypatch):
    tallies = []
    for hashing in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        done = imonopoly("simulate", "--faults", "--seed", 5, "--json", "--out", tmp_path / hashing)
        assert (done.returncode, done.stderr) == (0, "")
        tallies.append(json.loads(done.stdout) | {"cpu_seconds": 0})
    assert tallies[0] == tallies[1]
    assert read_game(tmp_path / "1") == read_game(tmp_path / "2")
    assert verify(tmp_path / "1").ok
    assert simulate(faults=True, seed=5).faults == tallies[0]["faults"]
    assert simulate(faults=True, seed=6).faults != tallies[0]["faults"]


def test_the_game_that_is_asked_for_is_played_and_a_failure_says_how_to_play_it_again(tmp_path, monkeypatch):
    monkeypatch.setattr(InvariantChecker, "verify", lambda checker: 1 / 0)
    wishes = {"preset": "faithful", "countries": ["fr", "uk:official"], "settings": {"rent": " notify"}}
    tally = simulate(faults=True, **wishes, players=3, seed=1, out=tmp_path / "game")
    (problem,) = tally.problems
    assert problem.startswith("seed 1: ZeroDivisionError: division by zero, in test_faults.py:")
    record = read_game(tmp_path / "game")
    assert list(record.logs) == ["coordinator", "fr", "uk"]
    program, *arguments = shlex.split(problem.partition("To see it again: ")[2])
    done = imonopoly(*arguments, "--out", tmp_path / "again")
    assert (program, done.returncode) == ("imonopoly", 0)
    assert read_game(tmp_path / "again") == record
    assert f"{tally.faults['answer_lost']}\n" in done.stdout.partition("fault: answer lost")[2]


@pytest.mark.parametrize("seed", [2, 5, 9, 11])
def test_a_game_that_is_cut_off_with_things_in_flight_verifies(tmp_path, seed):
    random_game = RandomGame.stored(tmp_path, seed)
    random_game.lag = 0.95
    random_game.play(200)
    assert verify(tmp_path).problems == ()
    random_game.game.close()
    assert verify(tmp_path).problems == ()
