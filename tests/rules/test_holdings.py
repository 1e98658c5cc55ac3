"""What a board keeps beside its deeds, to spare the rules a search, always agrees with them."""

import pytest

from board_node.state import HOTEL
from imonopoly.bot_games.bot_game import BotRun
from imonopoly.setup.plan import Plan
from imonopoly.storage.in_memory_game import InMemoryGame
from tests.support.games import TWO_TABLES, scripted


def kept(state):
    return (
        {owner: [deed.square for deed in deeds] for owner, deeds in state.owned.items() if deeds},
        {deed.square for deed in state.deeds.values() if state.has_whole_group(deed)},
        (state.houses_standing, state.hotels_standing),
    )


def searched(state):
    deeds = list(state.deeds.values())
    levels = [deed.houses for deed in deeds]
    return (
        {deed.owner: [other.square for other in deeds if other.owner == deed.owner] for deed in deeds},
        {deed.square for deed in deeds if {state.deeds[n].owner for n in deed.group} == {deed.owner}},
        (sum(level for level in levels if level != HOTEL), levels.count(HOTEL)),
    )


@pytest.mark.parametrize("rules", ["official", "quick", "bertonopoly", "sore-losers"])
def test_after_every_commit_of_a_bot_game(rules):
    plan = Plan("classic", [f"us:{rules}"], {"rounds": "60"}, bots=4)
    game = InMemoryGame(plan.arrangement("kept"), b"seed")
    board, seen = game.boards["us"], []
    board.listeners.append(lambda commit: seen.append((kept(board.state), searched(board.state))))
    assert BotRun(game, "seed").play().finished
    assert [pair for pair in seen if pair[0] != pair[1]] == []
    assert any(houses for (_, _, (houses, _)), _ in seen)


def test_after_corrections_that_break_up_a_built_group_and_after_their_undoing():
    script = scripted(TWO_TABLES + "deed A us 1 houses 5\ndeed A us 3 houses 4")
    board = script.game.boards["us"]
    assert kept(board.state)[2] == (4, 1)
    for line, whole in (("deed B us 1", False), ("undo us", True)):
        script.play(line)
        assert kept(board.state) == searched(board.state)
        assert board.state.has_whole_group(board.state.deeds[3]) is whole
