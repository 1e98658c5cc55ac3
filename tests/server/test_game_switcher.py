"""One host, and the games that it switches to."""

import json
import signal
import sys
import time
from pathlib import Path

import pytest

from imonopoly import verify
from imonopoly.gateway.identity import Identity, Role
from imonopoly.gateway.keys import Keys
from imonopoly.server.sleep_detection import LONGEST_GAP_MS
from imonopoly.storage.folder import GameFolder, locked
from protos.commands_pb2 import Command
from protos.gateway_pb2 import DrawCodeRequest
from tests.support.games import TWO_TABLES, stored
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, Host
from tests.support.lobbies import Refused, ask, host_in, status_of
from tests.support.stores import sql


def test_a_host_lists_its_games_switches_between_them_and_survives_those_that_cannot_be_opened(tmp_path):
    games = tmp_path / "games"
    stored(games / "monday", TWO_TABLES + "wait 600\nA throw 4 6")
    for name in ("lost", "newer", "busy", "edited", ".half-made"):
        stored(games / name, TWO_TABLES)
    stored(games / "over", TWO_TABLES + "end")
    (games / "exports").mkdir()
    (games / "lost/de.sqlite").unlink()
    (games / "newer/game.json").write_text(json.dumps({"format": 99, "game": "script"}))
    sql(games / "edited", "us", "DELETE FROM stored_events WHERE originator_version = 2")

    with locked(games / "busy"), host_in(tmp_path, tmp_path / "first") as host, api_of(host) as api:
        listed = {game.name: game for game in ask(host, "ListGames").games}
        assert {name: game.obstacle or game.phase for name, game in listed.items()} == {
            "first": "lobby",
            "monday": "playing",
            "over": "ended",
            "edited": "playing",
            "lost": "damaged",
            "newer": "newer",
            "busy": "in_use",
        }
        monday = listed["monday"]
        assert monday.preset == "plain"
        assert monday.countries == ["us", "de"]
        assert monday.players == 4
        assert monday.minutes == 10
        assert "de.sqlite is missing" in listed["lost"].cause

        (_, key), _ = api.join("One"), api.join("Two")
        api.order(start={})
        first = api.picture(api.facilitator)
        causes = {"lost": "damaged", "newer": "too_new", "busy": "in_use", "edited": "damaged"}
        for name, cause in (causes | {"../first": "no_such_game"}).items():
            with pytest.raises(Refused, match=rf"^refusal\.(game_)?{cause}$"):
                ask(host, "OpenGame", name=name)
        with pytest.raises(Refused, match="not_allowed"):
            ask(host, "OpenGame", key=key, name="monday")
        assert not api.picture(key).world.paused

        watching = api.watch(key)
        next(watching)
        ask(host, "OpenGame", name="monday")
        assert all(response.picture.world.game != "script" for response in watching)  # and it ends
        world = api.picture(api.facilitator).world
        assert (world.game, world.paused) == ("script", True)
        screens = (first.viewer.projector_url, first.viewer.all_tables_url, first.viewer.table_urls["us"])
        for stranger in (key, api.code, *(url.partition("#")[2] for url in screens)):
            assert api.give(stranger, resume={}) == "game_not_open"

        ask(host, "OpenGame", name="first", bots=True)
        api.picture(
            key,
            lambda picture: (
                picture.world.game == first.world.game and any(board.last_dice for board in picture.boards)
            ),
        )
    assert [verify(path).problems for path in (tmp_path / "first", games / "monday")] == [(), ()]


def test_an_owners_key_that_is_replaced_in_a_later_game_opens_neither(tmp_path):
    stored(tmp_path / "games/monday", TWO_TABLES)
    first = stored(tmp_path / "first", TWO_TABLES.replace("us", "uk"))
    with host_in(tmp_path, first) as host, api_of(host) as api:
        ask(host, "OpenGame", name="monday")
        old = api.facilitator
        new = api.submit(old, Command(replace_key={"screen": "facilitator"})).facilitator_key
        assert api.give(old, resume={}) == "game_not_open"
        ask(host, "OpenGame", key=new, name="first")
        assert api.picture(new).countries[0].id == "uk"
        assert api.give(old, resume={}) == "wrong_key"
    with host_in(tmp_path, first) as host, api_of(host) as api:
        assert api.give(old, resume={}) == "wrong_key"


def test_another_games_facilitator_reaches_only_that_game(tmp_path):
    monday = stored(tmp_path / "games/monday", TWO_TABLES)
    theirs = Keys(GameFolder.open(monday).secrets().keys).issue(Identity(Role.FACILITATOR))
    with host_in(tmp_path, stored(tmp_path / "games/first", TWO_TABLES)) as host, api_of(host) as api:
        ask(host, "OpenGame", name="monday")
        for call in ("ListGames", "OpenGame", "NewGame"):
            with pytest.raises(Refused, match="not_allowed"):
                ask(host, call, key=theirs)
        assert status_of(host, "ReadRecording", game="first", key=theirs) == 403
        assert status_of(host, "ReadRecording", game="monday", key=theirs) == 200
        assert status_of(host, "EraseGame", game="first", key=theirs) != 200
        api.give(theirs, replace_key={"screen": "facilitator"})
        ask(host, "OpenGame", name="first")
        assert api.picture(api.facilitator).world.players[0].name == "A"


def test_a_new_game_is_kept_only_once_it_is_touched_or_printed(tmp_path):
    def folders():
        return len(list((tmp_path / "games").iterdir()))

    with host_in(tmp_path, tmp_path / "first") as host, api_of(host) as api:
        ask(host, "NewGame")
        ask(host, "NewGame")
        assert folders() == 1
        api.order(enrol={"name": "One"})
        ask(host, "NewGame")
        api.stub.DrawCode(DrawCodeRequest(key=api.facilitator, text="a sign"), timeout=TIMEOUT)
        ask(host, "NewGame")
        assert folders() == 3
        host.kill()
    with host_in(tmp_path, "--bot-delay=1") as host:  # with no folder
        assert len(ask(host, "ListGames").games) == 3
    assert folders() == 2
    assert not any(line.startswith("Stopped") for line in host.lines)


def test_an_untouched_game_that_is_named_after_a_crash_is_the_same_game(tmp_path):
    with host_in(tmp_path, "--bot-delay=1") as host:
        host.kill()
    with host_in(tmp_path, host.lines[0].removeprefix("Game: ")) as again:
        assert again.room_code == host.room_code


def test_a_rehearsal_has_the_screens_while_phones_stay_with_the_real_game(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    before = f"import tempfile; tempfile.tempdir = {str(scratch)!r}"
    options = ("--preset", "classroom", "--countries", "us,de", "--bot-delay", 0)
    with host_in(tmp_path, tmp_path / "real", *options, before=before) as host, api_of(host) as api:
        player, key = api.join("Unmistakable", "de")
        api.join("Two", "de")
        ask(host, "MatchBox", country="de", names={1: "Am Markt"})
        ask(host, "SetPosition", content=b"deed Unmistakable de 1 mortgaged")
        real = api.picture(api.facilitator)

        ask(host, "Rehearse", head_count=5)
        played = api.picture(api.facilitator, lambda picture: any(b.last_dice for b in picture.boards))
        assert played.world.game.startswith("rehearsal-")
        assert [player.bot for player in played.world.players] == [True] * 5
        assert played.countries == real.countries
        assert any(deed.owner == player and deed.square == 1 for b in played.boards for deed in b.deeds)
        assert played.viewer.projector_url == real.viewer.projector_url
        assert api.picture(real.viewer.projector_url.partition("#")[2]).world.game == played.world.game
        files = [path for path in Path(scratch).rglob("*") if path.is_file()]
        assert files
        assert not any(b"Unmistakable" in path.read_bytes() for path in files)
        assert api.picture(key).world == real.world
        api.join("Three")

        ask(host, "EndRehearsal")
        back = api.picture(api.facilitator)
        assert (back.viewer, back.world.players[:2]) == (real.viewer, real.world.players[:2])
        assert (back.world.phase, back.world.players[2].name) == ("lobby", "Three")
        assert list(scratch.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process with a signal")
def test_no_deadline_runs_while_the_host_is_asleep_or_dead(tmp_path):
    asleep_seconds = LONGEST_GAP_MS // 1000 + 1
    options = ("--preset", "plain", "--countries", "us", "--set", f"decision_seconds={asleep_seconds}")
    with Host(tmp_path, *options) as host, api_of(host) as api:
        api.join("One"), api.join("Two")
        api.order(start={})
        asked = api.picture(api.code, lambda picture: picture.boards).boards[0].question
        host.process.send_signal(signal.SIGSTOP)
        time.sleep(asleep_seconds)
        host.process.send_signal(signal.SIGCONT)
        woken = api.picture(api.code, lambda shown: shown.world.paused and not shown.boards[0].clock.running)
        assert woken.boards[0].question == asked
        api.order(resume={})
        api.picture(api.code, lambda picture: picture.boards[0].clock.running)
        host.kill()
    with Host(tmp_path) as host, api_of(host) as api:
        back = api.picture(api.code, lambda picture: picture.world.paused)
        assert (back.boards[0].question, back.boards[0].clock.running) == (asked, False)
        assert back.boards[0].clock.game_ms < asked.deadline_ms
