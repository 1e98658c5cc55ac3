"""A fork shares the past, has a future of its own, and leaves the original alone."""

from copy import copy
from random import Random

import pytest

from imonopoly import BadInput, export, fork, verify
from imonopoly.setup.plan import Plan
from imonopoly.storage.folder import GameFolder
from imonopoly.storage.in_memory_game import InMemoryGame
from imonopoly.storage.locations import require_free
from imonopoly.storage.reading import read_game
from imonopoly.storage.record import Replay
from imonopoly.storage.truncating import cut
from ledger.core import COORDINATOR
from ledger.log import StoreFailed
from protos.commands_pb2 import Command
from protos.orders_pb2 import Forked
from tests.support.exports import contents, events, found, table
from tests.support.games import TWO_TABLES, stored, stored_script, why
from tests.support.gateway_api import api_of
from tests.support.hosts import Host, imonopoly
from tests.support.personal_data import ERASABLE, do, personal_game
from tests.support.random_games import RandomGame


def reopened(path):
    """A stored game as an InMemoryGame, whose audit has seen its past."""
    folder, record, replay = GameFolder.open(path), read_game(path), Replay()
    arrangement = Plan("plain", [ledger for ledger in record.logs if ledger != COORDINATOR]).arrangement("")
    game = InMemoryGame(arrangement, folder.secrets().seed, lambda name: folder.open_log(name, writable=True))
    for commit in record.merged():
        game.audit.see_replayed(commit, replay)
        game.time.now_ms = commit.wall_ms + 1
    game._commands = 10**6  # a command with an id of the past would be a repeat
    return game


def forked_at_the_end(game, out):
    return fork(game, at=read_game(game).length, out=out)


@pytest.mark.parametrize("seed", [2, 5, 9])
def test_a_fork_at_any_moment_shares_the_past_and_plays_to_its_end(tmp_path, seed):
    random_game = RandomGame.stored(tmp_path / "game", seed)
    random_game.lag = 0.85
    random_game.play(250)
    random_game.game.close()
    original, before = read_game(tmp_path / "game"), contents(tmp_path / "game")
    past = list(original.merged())
    steps = [step for step in original.steps() if step.commit.ledger != COORDINATOR]
    for step in Random(seed).sample(steps, 5):
        out = fork(tmp_path / "game", at=step.entries[0].seq, out=tmp_path / f"at-{step.seq}")
        going_on = copy(random_game)
        going_on.game = reopened(out)
        assert why(going_on.game.submit(Command(resume={}))) in ("", "game_over")
        going_on.play(40)
        going_on.finish()
        going_on.game.close()
        assert verify(out).problems == ()
        merged = list(read_game(out).merged())
        shared = past.index(step.commit) + 1
        assert merged[:shared] == past[:shared]
        forked = Forked(game=GameFolder.open(out).game, parent="chaos", seq=step.seq)
        assert merged[shared].events[0] == forked
    assert contents(tmp_path / "game") == before


def test_a_report_that_did_nothing_does_not_take_effect_in_the_fork(tmp_path, location):
    passing_go_with_every_stamp = "A throw 2 3\nA buy\nA travel de 35\nA buy\nstamps A de 1\n"
    passing_go_with_every_stamp += "C throw 4 6\nD throw 4 6\nA throw 2 4\nA buy\n"
    game = stored(tmp_path / "original", TWO_TABLES + passing_go_with_every_stamp + "stamps A de 0")
    record = read_game(game)
    assert record.followed[COORDINATOR, "de"]
    assert "de" not in {commit.cause_ledger for commit in record.logs[COORDINATOR]}
    player = Replay.of(read_game(forked_at_the_end(game, location)).merged()).world.players["p1"]
    assert player.stamps["de"] == 0


def test_a_report_on_its_way_arrives_in_the_fork_though_it_came_too_late_in_the_original(tmp_path, location):
    script = TWO_TABLES.replace("start", "set carry_cash no\nstart") + "A throw 2 3\nA buy"
    game = stored_script(location, script).game
    journeys = (action.command for action in game.actions("us", "p1", "travel"))
    game.decide(next(journey for journey in journeys if journey.travel.to_country == "de"))
    departed = read_game(location).length
    game.decide(Command(player="p1", remove={}))
    game.catch_up()
    game.close()
    out = fork(location, at=departed, out=tmp_path / "fork")
    assert "p1" in Replay.of(read_game(out).merged()).boards["de"].tokens
    assert verify(out).problems == ()


def test_a_fork_has_its_own_secrets_and_cards_and_never_exports_those_of_the_original(tmp_path):
    game = stored(tmp_path / "game", TWO_TABLES + "A throw 4 6")
    out = forked_at_the_end(game, tmp_path / "fork")
    old, new = (GameFolder.open(folder).secrets() for folder in (game, out))
    assert {old.keys, old.seed}.isdisjoint({new.keys, new.seed})

    playing = reopened(out)
    playing.submit(Command(country="us", undo={}))
    old, new = Replay.of(read_game(game).merged()).boards["us"].decks, playing.boards["us"].state.decks
    assert all(list(old[deck]) != list(new[deck]) for deck in ("chance", "chest"))
    do(playing, resume={})
    do(playing, ring_bell={})
    playing.close()
    export(out, out=tmp_path / "out")
    shuffles = [event["data"] for event in events(tmp_path / "out") if event["type"] == "DeckShuffled"]
    assert ["cards" in data for data in shuffles] == [False] * 4 + [True] * 4


def test_a_fork_has_the_personal_data_of_its_past_and_no_others(tmp_path):
    game = personal_game(tmp_path / "game")
    personal_data, moment = read_game(tmp_path / "game").personal_data, read_game(tmp_path / "game").length
    do(game, enrol={"name": "Later Comer"})
    do(game, announce={"text": "Later words"})
    do(game, country="us", choose_anthem={"title": "Later anthem"})
    out = fork(tmp_path / "game", at=moment, out=tmp_path / "fork")
    game.close()
    del personal_data["anthem/us"]  # made anew
    del personal_data["passport/p4"]  # erased without ever having been signed
    assert read_game(out).personal_data == personal_data
    assert found(["Later"], out) == set()
    assert ("Card of cabbages", "us.sqlite") in found(ERASABLE, out)


def test_a_game_is_forked_at_every_moment_of_its_start_and_a_fork_is_forked_again(tmp_path):
    game = stored(tmp_path / "game", TWO_TABLES)
    steps = list(read_game(game).steps())
    for step in (steps[0], *steps[4:8]):
        out = fork(game, at=step.seq, out=tmp_path / f"at-{step.seq}", bots=True)
        assert verify(out).problems == ()
    again = forked_at_the_end(out, tmp_path / "again")
    assert verify(again).problems == ()
    assert cut(read_game(again), read_game(out).length).logs == read_game(out).logs


def test_bots_play_a_fork_to_its_end_in_a_host(tmp_path):
    game = stored(tmp_path / "game", TWO_TABLES.replace("start", "set rounds 3\nstart"))
    out = tmp_path / "fork"
    assert imonopoly("fork", game, "--at", read_game(game).length, "--out", out, "--bots").returncode == 0
    with Host(out, "--start", "--bot-delay", 0) as host, api_of(host) as api:
        world = api.picture(api.facilitator, lambda picture: picture.world.standings.players).world
    assert world.game == GameFolder.open(out).game
    assert verify(out).problems == ()
    export(out, out=tmp_path / "out")
    assert {row["player"] for row in table(tmp_path / "out", "moves")} == {"p1", "p2", "p3", "p4"}


@pytest.mark.parametrize(
    ("at", "out", "problem"),
    [
        (0, "fork", "no moment 0"),
        (10**9, "fork", "no moment"),
        (None, "fork", "the game is over"),
        (5, "game/fork", "inside the game's own folder"),
        (5, ".", "needs an empty folder"),
    ],
)
def test_a_fork_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path, at, out, problem):
    before = contents(game := stored(tmp_path / "game", TWO_TABLES + "end"))
    with pytest.raises(BadInput, match=problem):
        fork(game, at=read_game(game).length if at is None else at, out=tmp_path / out)
    assert (list(tmp_path.iterdir()), contents(game)) == ([game], before)


def test_a_full_disk_leaves_no_half_made_fork(tmp_path, location, monkeypatch):
    def full(log, commit, personal_data):
        raise StoreFailed("database or disk is full")

    game = stored(tmp_path / "original", TWO_TABLES)
    monkeypatch.setattr("ledger.store.StoredLog.append", full)
    with pytest.raises(BadInput, match="disk is full"):
        forked_at_the_end(game, location)
    require_free(location)
    assert list(tmp_path.iterdir()) == [game]
