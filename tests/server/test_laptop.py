"""What a teacher who has never seen a terminal needs of her own computer."""

import os
import sys
from pathlib import Path

import pytest

from tests.support.games import TWO_TABLES, stored
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, WITH_THE_CHECKOUT, WebServer, imonopoly
from tests.support.lobbies import ask, host_in, status_of
from tests.support.monitors import eventually
from tests.support.ports import free_ports

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses the folders and programs of Linux")
ON_LOOPBACK = {"IMONOPOLY_BIND": "127.0.0.1", "IMONOPOLY_PORT": "0", "IMONOPOLY_NO_BROWSER": "yes"}


@pytest.fixture
def laptop(tmp_path):
    """Its file manager notes what it is asked to open."""
    (tmp_path / "here").mkdir()
    (opener := tmp_path / "xdg-open").write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/opened"\n')
    opener.chmod(0o755)
    env = {"XDG_DATA_HOME": str(tmp_path / "Données à moi"), "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    return {"cwd": tmp_path / "here", "env": env | ON_LOOPBACK | WITH_THE_CHECKOUT}


def test_games_go_to_the_users_folder_which_the_console_shows_and_it_quits(laptop, tmp_path):
    stored(tmp_path / "here/games/monday", TWO_TABLES)
    games = tmp_path / "Données à moi/imonopoly/games"
    stored(games / "monday", TWO_TABLES + "end")
    with WebServer(**laptop) as host, api_of(host) as api:
        assert api.order(enrol={"name": "Ann"}) == ""
        listed = {game.name: game.phase for game in ask(host, "ListGames").games}
        assert (listed["monday"], listed["monday (2)"]) == ("ended", "playing")
        assert ask(host, "DescribeHost").games_folder == str(games)
        ask(host, "ShowGamesFolder")
        assert eventually(
            lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text()
        ) == str(games)

        again = imonopoly(**laptop)
        assert (again.returncode, again.stdout.splitlines()[-1]) == (0, f"Console: {host.console_url}")

        ask(host, "OpenGame", name="monday (2)")
        ask(host, "Quit")
        assert host.process.wait(TIMEOUT) == 0
    assert len(list(games.iterdir())) == 2
    assert [path.relative_to(tmp_path) for path in tmp_path.glob("here/*/*")] == [Path("here/games/monday")]
    assert not list(games.parent.glob("*.txt"))


def test_a_host_that_others_use_from_afar_shows_none_of_the_accounts_games_and_cannot_be_quit(
    laptop, tmp_path
):
    stored(tmp_path / "Données à moi/imonopoly/games/private", TWO_TABLES)
    (port,) = free_ports(1)
    with WebServer("host", "--port", port, "--public-url", f"http://127.0.0.1:{port}", **laptop) as host:
        assert [game.name for game in ask(host, "ListGames").games] == [
            path.name for path in tmp_path.glob("here/games/*")
        ]
        assert [status_of(host, call) for call in ("Quit", "ShowGamesFolder")] == [404, 404]


DESKTOP = """
import pathlib, wakepy
from imonopoly.server.host import keep_awake

class Desktop(wakepy.Method):
    name, mode_name = "this test's", wakepy.ModeName.KEEP_PRESENTING
    def enter_mode(self): pathlib.Path("awake").touch()
    def exit_mode(self): pathlib.Path("awake").unlink()

wakepy.keep.presenting = __import__("functools").partial(wakepy.keep.presenting, methods=[Desktop.name])
keep_awake.QUIET_SECONDS = 1
"""


def test_the_laptop_stays_awake_while_the_game_is_used_and_no_longer(tmp_path):
    with host_in(tmp_path, "game", before=DESKTOP) as host, api_of(host) as api:
        for is_awake in (True, False):
            eventually(lambda: (tmp_path / "awake").exists() == is_awake, host)  # noqa: B023
        assert api.order(enrol={"name": "Ann"}) == ""
        eventually((tmp_path / "awake").exists, host)
    assert not (tmp_path / "awake").exists()
