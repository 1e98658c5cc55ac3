import json
from operator import attrgetter

import pytest

from board_node.view import view as board_view
from imonopoly import export, simulate, verify
from imonopoly.bot_games.bot_game import BotRun
from imonopoly.bot_games.lazy_board_view import LazyBoardView
from imonopoly.players.bots import voting
from imonopoly.players.bots.bot import Bot, BotView, SharedKnowledge
from imonopoly.setup.plan import Plan
from imonopoly.setup.settings import PRESETS
from imonopoly.storage.in_memory_game import InMemoryGame
from tests.support.exports import events
from tests.support.games import TWO_TABLES, scripted
from tests.support.hosts import imonopoly


def test_party_games_finish_with_journeys_citizenships_nationalizations_and_trades():
    options = "--preset party --countries 4 --players 16 --games 6 --seed 1 --json"
    done = imonopoly("simulate", *options.split())
    tally = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tally["games"], tally["finished"], tally["violations"]) == (6, 6, 0)
    for name in ("throws", "journeys", "citizenships", "nationalizations", "trades", "cpu_seconds"):
        assert tally[name] > 0, name


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_play_every_preset_to_its_end(preset):
    tally = simulate(preset=preset, settings={"rounds": "30"}, seed=3, audit_every_commit=True)
    assert (tally.finished, tally.problems) == (1, ())


def test_bots_sing_where_no_stamp_is_needed():
    tally = simulate(countries=2, settings={"rounds": 1, "stamps_needed": 0}, players=4, seed=1)
    assert tally.citizenships == 4


def test_a_move_takes_fifteen_seconds():
    tally = simulate(preset="classic", settings={"minutes": "10"}, seed=1)
    assert 40 <= tally.throws < 60  # forty moves, and some doubles


@pytest.mark.unforked  # two forks would hash alike
def test_the_same_seed_gives_the_same_game_in_another_process_and_another_seed_does_not(tmp_path):
    logs = []
    for run, seed in enumerate([7, 7, 8]):
        game = tmp_path / f"game{run}"
        imonopoly("simulate", "--preset", "classroom", "--seed", seed, "--out", game)
        assert verify(game).ok
        logs.append(export(game, out=tmp_path / f"out{run}")[-1].read_bytes())
    assert logs[0] == logs[1] != logs[2]


def test_bots_bid_build_and_trade(tmp_path):
    simulate(preset="plain", settings={"rounds": "60", "start_cash": "700"}, seed=2, out=tmp_path / "game")
    export(tmp_path / "game", out=tmp_path)
    reasons = {line["data"]["reason"] for line in events(tmp_path) if line["type"] == "MoneyMoved"}
    assert {"purchase", "auction", "building", "trade", "exchange", "mortgage", "unmortgage"} <= reasons


@pytest.mark.parametrize(("own_deed", "yes"), [(1, True), (39, False)])
def test_a_bot_votes_for_nationalizing_only_if_an_even_share_beats_what_it_has(own_deed, yes):
    game = scripted(TWO_TABLES + f"deed C us 21\ndeed B us {own_deed}\nA propose us").game
    shared = SharedKnowledge()
    shared.update(game, game.world())
    view, ballot = BotView(game, Bot.create("p2", "seed"), shared), game.world().nations[0].ballot
    assert voting.vote(view, "us", ballot).vote.yes is yes


@pytest.mark.parametrize(
    ("countries", "pace"),
    [
        (("us",), "free"),
        (("us",), "together"),
        (("us:bertonopoly", "de:sore-losers"), "free"),
        (("uk:newopoly",), "free"),
    ],
)
def test_a_lazy_view_of_a_board_has_what_the_built_one_has(countries, pace):
    plan = Plan("plain", countries, {"rounds": "12", "pace": pace}, bots=4)
    game = InMemoryGame(plan.arrangement("lazy"), b"seed")
    differences, seen = [], set()

    def compare(commit):
        shown, lazy = board_view(game.boards[commit.ledger].state), game.board(commit.ledger)
        assert isinstance(lazy, LazyBoardView)
        for field in shown.DESCRIPTOR.fields:
            real, read = getattr(shown, field.name), getattr(lazy, field.name)
            if field.name in ("seats", "deeds", "accounts"):
                parts = [part.name for part in field.message_type.fields]
                real, read = ([attrgetter(*parts)(row) for row in rows] for rows in (real, read))
            elif field.is_repeated and field.name != "counters":
                real, read = list(real), list(read)
            if real != read or lazy.HasField("trader") != shown.HasField("trader"):
                differences.append((commit.first, field.name, real, read))
            if real:
                seen.add(field.name)

    for board in game.boards.values():
        board.listeners.append(compare)
    assert BotRun(game, "seed").play().finished
    assert differences == []
    assert {"seats", "deeds", "accounts", "questions" if pace == "together" else "mover"} <= seen
