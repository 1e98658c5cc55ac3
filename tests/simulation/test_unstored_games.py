"""A game that nobody stores takes short cuts, and must be the same game all the same."""

from dataclasses import replace

import pytest

from board_node.rules import buying
from coordinator import view as world_view
from imonopoly import simulate
from imonopoly.bot_games import bot_game
from imonopoly.bot_games.bot_game import BotRun
from imonopoly.bot_games.unstored_game import UnstoredGame
from imonopoly.players.bots.lookups import IN_VIEWS
from imonopoly.setup.plan import Plan
from imonopoly.storage.in_memory_game import InMemoryGame
from ledger.commands import kind_of
from protos.board_events_pb2 import MoneyMoved
from tests.support.random_games import RandomGame

ROOMS = {
    "classic": Plan("classic", (), {"rounds": "40", "start_cash": "900"}, bots=4),
    "market": Plan("market", ["3"], {"minutes": "5", "start_cash": "2000", "stamps_needed": "1"}, bots=9),
    "baton": Plan("faithful", ["us:bertonopoly", "de:sore-losers"], {"minutes": "10"}, bots=4),
}


def logs_of(game):
    """A move's id is only for sending it again, so an unstored game gives it none."""
    assert BotRun(game, "seed").play().problems == []
    return {name: [replace(c, command_id="") for c in log] for name, log in game.record().logs.items()}


@pytest.mark.parametrize("room", ROOMS)
def test_the_same_seed_gives_the_same_commits_with_and_without_the_short_cuts(room, monkeypatch):
    arrangement = ROOMS[room].arrangement("test")
    unstored = logs_of(UnstoredGame(arrangement, b"seed"))
    monkeypatch.setattr(bot_game, "IN_STATE", IN_VIEWS)
    assert unstored == logs_of(InMemoryGame(arrangement, b"seed"))
    assert sum(map(len, unstored.values())) > 100


@pytest.mark.parametrize(
    ("at_every_commit", "where"), [(False, "at the end of the logs"), (True, "us, event")]
)
def test_an_overdraft_is_found_at_the_end_or_where_it_happens(at_every_commit, where, monkeypatch):
    def overdraw(table, payer, payee, amount, reason, square):
        table.emit(MoneyMoved(payer="pot", payee=payee, amount=amount, reason=reason))

    monkeypatch.setattr(buying, "pay", overdraw)
    tally = simulate(preset="classic", settings={"rounds": 3}, seed=1, audit_every_commit=at_every_commit)
    assert tally.problems[0].startswith(f"seed 1: {where}")
    assert tally.problems[0].endswith("(invariant 1)")


@pytest.mark.parametrize("seed", range(4))
def test_asking_the_coordinator_for_one_kind_of_action_gives_all_of_that_kind(seed):
    random_game = RandomGame(seed)
    for _ in range(10):
        random_game.play(15)
        state = random_game.game.coordinator.state
        for player in state.players:
            offered = list(world_view.actions(state, player))
            for kind in {kind_of(action.command) for action in offered}:
                of_kind = [action for action in offered if kind_of(action.command) == kind]
                assert list(world_view.actions(state, player, kind)) == of_kind
