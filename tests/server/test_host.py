"""The real command, over real sockets."""

import asyncio
import json
import queue
import shlex
import socket
import subprocess
import sys

import pytest

from imonopoly import export, verify
from imonopoly.cli.main import main
from imonopoly.server import sleep_detection
from tests.support.exports import assert_transactions_add_up_to_accounts, table
from tests.support.games import TWO_TABLES, create_game, stored
from tests.support.gateway_api import api_of, kinds
from tests.support.hosts import QUIET, ROOT, TIMEOUT, Host, imonopoly

pytestmark = pytest.mark.unforked

BOTS = shlex.split("--preset plain --countries us,uk,de --bots 9 --bot-delay 0 --set rounds=40 --start")


def test_bots_play_to_a_winner(tmp_path):
    game = tmp_path / "game"
    done = imonopoly("host", game, *BOTS, "--exit-when-over", *QUIET, "--port", 0)
    assert (done.returncode, done.stderr) == (0, "")
    assert verify(game).ok
    export(game, out=tmp_path)
    assert_transactions_add_up_to_accounts(tmp_path)
    standings = table(tmp_path, "standings")
    assert f"Winner: {standings[0]['name']}" in done.stdout
    assert all(row["name"] in done.stdout for row in standings)
    assert len(table(tmp_path, "moves")) >= 9 * 40

    log = (game / "host.log").read_text(encoding="utf-8")
    lines = [json.loads(line) for line in log.splitlines()]
    assert all({"game", "ledger", "player", "command_id"} <= line.keys() for line in lines)
    assert all(line["player"] and line["command_id"] for line in lines if line.get("command") == "throw_dice")
    assert not [line for line in lines if line["level"] == "error"]
    assert done.stdout.partition("/console#")[2].split()[0] not in log


@pytest.mark.parametrize("ending", [Host.stop, Host.kill])
def test_a_game_goes_on_after_a_restart_paused_and_with_the_same_keys(tmp_path, ending):
    with Host(tmp_path, "--preset", "plain", "--countries", "us") as host, api_of(host) as api:
        keys = dict(api.join(name) for name in ("One", "Two"))
        api.order(start={})
        throw = api.action(api.facilitator, "throw_dice")
        throw.id = "first"
        answer = api.submit(keys[throw.player], throw).answer
        before = api.picture(keys["p1"]).boards[0]
        ending(host)
    with Host(tmp_path) as again, api_of(again) as api:
        assert again.room_code == host.room_code
        after = api.picture(
            keys["p1"], lambda picture: picture.world.paused and len(kinds(picture) - {"choose_token"}) <= 1
        ).boards[0]
        assert after.seats == before.seats
        assert after.accounts == before.accounts
        assert after.last_dice == before.last_dice
        assert api.submit(keys[throw.player], throw).answer == answer
        assert api.give(host.facilitator_key, resume={}) == ""
        assert api.action(api.facilitator, "pause")
    assert again.process.returncode == 0
    assert verify(tmp_path).ok


def test_a_game_of_bots_that_is_killed_in_mid_play_reaches_its_end(tmp_path):
    with Host(tmp_path, *BOTS) as host, api_of(host) as api:
        api.picture(api.code, lambda picture: picture.world.moves > 60)
        assert verify(tmp_path).problems == ()
        host.kill()
    assert verify(tmp_path).problems == ()
    done = imonopoly("host", tmp_path, *BOTS, "--exit-when-over", *QUIET, "--port", 0)
    assert "already holds a game" in done.stdout
    assert "Winner: " in done.stdout
    assert verify(tmp_path).problems == ()


def test_after_a_crash_every_clock_goes_on_from_the_last_commit_anywhere(tmp_path):
    with Host(stored(tmp_path, TWO_TABLES + "wait 600\nA throw 4 6")) as host, api_of(host) as api:
        picture = api.picture(api.code)
    assert min(view.clock.game_ms for view in (picture.world, *picture.boards)) >= 600_000


def test_a_host_that_was_killed_as_it_made_its_first_ledger_starts_again(tmp_path):
    create_game(tmp_path, "new", b"seed").ledger_path("coordinator").touch()
    with Host(tmp_path) as host, api_of(host) as api:
        assert api.picture(api.code).world.phase == "lobby"


def test_a_fault_in_a_board_is_said_in_the_terminal_and_the_host_can_still_be_stopped(tmp_path):
    faulty = "import board_node.core as core, imonopoly.cli.main as cli; core.BoardCore.react = 0; cli.main()"
    command = [sys.executable, "-c", faulty, "host", tmp_path, *BOTS, *QUIET, "--port", 0]
    with subprocess.Popen(list(map(str, command)), cwd=ROOT, stdout=subprocess.PIPE, text=True) as host:
        try:
            assert "host.log" in host.stdout.readline()
            host.terminate()
            assert host.wait(TIMEOUT) == 0
        finally:
            host.kill()


def test_deadlines_move_a_game_on_that_nobody_plays(tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("name,country\nOne,de\nTwo,de\n")
    settings = ("--set", "decision_seconds=1", "--set", "auction_seconds=1", "--set", "rounds=1")
    options = ("--preset", "plain", "--roster", roster, *settings, "--seed", 1, "--start", "--exit-when-over")
    done = imonopoly("host", tmp_path / "game", *options, *QUIET, "--port", 0)
    assert "Winner: " in done.stdout


def test_a_port_in_use_is_said_so_and_leaves_no_folder(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = imonopoly("host", tmp_path / "game", *QUIET, "--port", port)
    assert done.returncode == 2
    assert f"port {port} is already in use" in done.stderr
    assert not (tmp_path / "game").exists()


def test_a_folder_that_another_host_has_open_is_said_so(tmp_path):
    with Host(tmp_path):
        done = imonopoly("host", tmp_path, *QUIET, "--port", 0)
    assert done.returncode == 2
    assert "another host already has this game open" in done.stderr


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "essay.txt").touch()
    done = imonopoly("host", tmp_path, *QUIET, "--port", 0)
    assert (done.returncode, [path.name for path in tmp_path.iterdir()]) == (2, ["essay.txt"])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--preset clasroom", 'did you mean "classroom"'),
        ("--set minuts=3", 'did you mean "minutes"'),
        ("--set minutes", "KEY=VALUE"),
        ("--countries us,xx", '"xx"'),
        ("--bots many", "--bots"),
        ("--bots -1", "not -1"),
        ("--bot-delay -1", "--bot-delay"),
        ("--port 70000", "70000"),
        ("--start", "at least 2 players"),
        ("--config nowhere.toml", "nowhere.toml"),
        ("--public-url example", "--public-url"),
        ("--frobnicate", "--frobnicate"),
    ],
)
def test_a_bad_option_gets_one_plain_message_and_status_2(tmp_path, monkeypatch, capfd, options, said):
    monkeypatch.setattr(sys, "argv", ["imonopoly", "host", str(tmp_path / "game"), *QUIET, *options.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    out, err = capfd.readouterr()
    assert (ended.value.code, out, len(err.splitlines())) == (2, "", 1)
    assert said in err
    assert not (tmp_path / "game").exists()


def test_no_game_time_passes_while_the_laptop_sleeps(monkeypatch):
    readings = iter([(0, 0), (1000, 1000), (1001, 3_600_000), (2001, 3_601_000)])
    monkeypatch.setattr(sleep_detection, "_clocks", lambda: next(readings))
    time = sleep_detection.AwakeTime()
    assert [time.steady_ms() for _ in range(3)] == [1000, 1000, 2000]


def test_a_host_that_is_only_busy_is_not_taken_to_have_slept(monkeypatch):
    now_ms, readings = 0, queue.Queue()

    def clocks():
        readings.put(read := now_ms)
        return read, read

    async def wakings_after(*gaps_ms):
        nonlocal now_ms
        wakings = []
        with sleep_detection.on_waking(lambda: wakings.append(now_ms)):
            for gap_ms in gaps_ms:  # the loop gets no turn
                now_ms += gap_ms
                for _ in range(2):  # by its second look the watcher has acted on the first
                    while readings.get(timeout=TIMEOUT) != now_ms:
                        pass
            await asyncio.sleep(0)
        return len(wakings)

    monkeypatch.setattr(sleep_detection, "_clocks", clocks)
    monkeypatch.setattr(sleep_detection, "TICK_SECONDS", 0.001)
    assert asyncio.run(wakings_after(*[1000] * 20)) == 0
    assert asyncio.run(wakings_after(1000, 20_000)) == 1
